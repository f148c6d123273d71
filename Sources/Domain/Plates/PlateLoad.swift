/// How to load a bar. `Public/scripts/rules/plates.js` does the same.
public struct PlateLoad: Equatable, Sendable {
    /// The plates for each end, heaviest first.
    public let side: [Weight]
    public let total: Weight
    public let isExact: Bool

    /// Finds the nearest load that the plates can make, and the lighter one in a tie.
    ///
    /// - Parameter target: in the inventory's unit.
    public init(for target: Weight, from inventory: PlateInventory) {
        let wanted = target.thousandths - inventory.bar.thousandths
        side = PlateSearch(in: inventory.stock).side(nearest: wanted)
        let loaded = side.reduce(0) { $0 + 2 * $1.thousandths }
        total = Weight(clamping: inventory.bar.thousandths + loaded, unit: inventory.unit)
        isExact = loaded == wanted
    }

    /// "25 + 15 + 1.25 a side", "2×45 + 10 a side", or "Nearest 100 kg: 25 + 15 a side".
    public var words: Message {
        var parts: [String] = []
        var rest = side[...]
        while let plate = rest.first {
            let count = rest.prefix { $0 == plate }.count
            parts.append(count > 1 ? "\(count)×\(plate.number)" : plate.number)
            rest = rest.dropFirst(count)
        }
        let plates: Message =
            side.isEmpty ? "just the bar" : "\(.decimal(parts.joined(separator: " + "))) a side"
        return isExact ? plates : "Nearest \(total): \(plates)"
    }
}
