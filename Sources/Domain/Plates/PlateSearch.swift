/// Chooses the plates for one end of a bar.
struct PlateSearch {
    /// Heaviest first.
    private let stock: [PlateStock]
    /// The largest weight that divides every plate, in thousandths. Counting in it makes the search
    /// about ten times smaller.
    private let grain: Int

    init(in stock: [PlateStock]) {
        self.stock = stock
        let divisor = stock.reduce(0) { Self.greatestCommonDivisor($0, $1.weight.thousandths) }
        grain = max(divisor, PlateStock.grain)
    }

    /// Of two loads as near, the lighter. Of two ways to make it, the one with the heavier plates.
    ///
    /// - Parameter wanted: for both ends together, in thousandths.
    func side(nearest wanted: Int) -> [Weight] {
        let nearestGrains = (max(wanted, 0) + grain - 1) / (2 * grain)
        return heaviestFirst(making: nearestGrains) ?? searchingEverySum(nearest: wanted)
    }

    /// Takes the heaviest plate that fits, again and again. That makes most loads, but not all: with
    /// a 25 and two 20s, it misses 40.
    private func heaviestFirst(making sum: Int) -> [Weight]? {
        var rest = sum
        var side: [Weight] = []
        for plates in stock {
            let count = min(plates.pairs, rest / grains(of: plates))
            side += repeatElement(plates.weight, count: count)
            rest -= count * grains(of: plates)
        }
        return rest == 0 ? side : nil
    }

    private func searchingEverySum(nearest wanted: Int) -> [Weight] {
        let bothEnds = 2 * grain
        let most = min(
            max(wanted, 0) / bothEnds + (stock.first.map(grains) ?? 0),
            stock.reduce(0) { $0 + grains(of: $1) * $1.pairs })
        let possible = possibleSums(upTo: most)
        let sums = (0...most).lazy.filter { possible[0][$0] }
        var rest = sums.min { abs($0 * bothEnds - wanted) < abs($1 * bothEnds - wanted) } ?? 0
        var side: [Weight] = []
        for (index, plates) in stock.enumerated() {
            let size = grains(of: plates)
            let counts = 0...min(plates.pairs, rest / size)
            let count = counts.last { possible[index + 1][rest - $0 * size] } ?? 0
            side += repeatElement(plates.weight, count: count)
            rest -= count * size
        }
        return side
    }

    /// For each size of plate, and then for none, the sums that it and the lighter ones can make.
    private func possibleSums(upTo most: Int) -> [[Bool]] {
        var possible = [[true] + Array(repeating: false, count: most)]
        for plates in stock.reversed() {
            let size = grains(of: plates)
            var used = possible[0].map { $0 ? 0 : Int.max }
            for sum in stride(from: size, through: most, by: 1)
            where used[sum] > 0 && used[sum - size] < plates.pairs {
                used[sum] = used[sum - size] + 1
            }
            possible.insert(used.map { $0 < .max }, at: 0)
        }
        return possible
    }

    private func grains(of plates: PlateStock) -> Int { plates.weight.thousandths / grain }

    private static func greatestCommonDivisor(_ one: Int, _ other: Int) -> Int {
        other == 0 ? one : greatestCommonDivisor(other, one % other)
    }
}
