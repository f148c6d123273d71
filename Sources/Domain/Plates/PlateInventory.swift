/// Plates of one weight, counted in pairs since both ends of a bar need one.
public struct PlateStock: Equatable, Sendable {
    /// Plates come in eighths of a kilogram or a pound. That keeps the search for a load small.
    public static let grain = 125
    public static let heaviest = 100
    public static let allowedPairs = 0...10

    public let weight: Weight
    public let pairs: Int

    public init?(weight: Weight, pairs: Int) {
        guard (1...Self.heaviest * 1000).contains(weight.thousandths),
            weight.thousandths % Self.grain == 0,
            Self.allowedPairs.contains(pairs)
        else { return nil }
        self.weight = weight
        self.pairs = pairs
    }
}

/// A lifter's bar and plates, all in one unit.
public struct PlateInventory: Equatable, Sendable {
    public static let mostSizes = 12
    private static let usualInKilograms = PlateInventory(
        in: .kg, bar: 20_000,
        pairs: [25_000: 6, 20_000: 2, 15_000: 1, 10_000: 2, 5000: 2, 2500: 2, 1250: 1])
    private static let usualInPounds = PlateInventory(
        in: .lb, bar: 45_000,
        pairs: [45_000: 8, 35_000: 1, 25_000: 2, 10_000: 2, 5000: 2, 2500: 1])

    public let bar: Weight
    /// Heaviest first.
    public let stock: [PlateStock]

    public init(bar: Weight, stock: [PlateStock]) {
        self.bar = bar
        self.stock = stock.sorted { $0.weight.thousandths > $1.weight.thousandths }
    }

    /// What most gyms have.
    public init(usualIn unit: WeightUnit) {
        self = unit == .kg ? Self.usualInKilograms : Self.usualInPounds
    }

    /// - Parameter pairs: for each weight of plate. All weights are in thousandths.
    private init(in unit: WeightUnit, bar: Int, pairs: [Int: Int]) {
        self.init(
            bar: Weight(clamping: bar, unit: unit),
            stock: pairs.compactMap {
                PlateStock(weight: Weight(clamping: $0, unit: unit), pairs: $1)
            })
    }

    public var unit: WeightUnit { bar.unit }
}

extension Weight {
    /// How large a plate of this weight is drawn, from 0 to 6. The upper sizes are the competition
    /// colours in both units.
    public var plateSize: Int { [2, 4, 9, 14, 19, 24].count { kilograms >= $0 } }
}
