/// A way for a set to be the best. `Public/scripts/rules/records.js` has the same rules.
public enum RecordKind: Equatable, Sendable {
    /// The best weight for at least this many reps. With one, it is the heaviest weight or the least assistance.
    case weight(reps: Int)
    case estimatedMax, mostReps, longestHold, farthest

    /// The first is the one by which a day's top set is chosen.
    static func all(for kind: ExerciseKind) -> [RecordKind] {
        let weights = (1...EstimatedMax.mostReps).map(RecordKind.weight)
        return switch kind {
        case .weighted: weights + [.estimatedMax]
        case .bodyweight: weights + [.mostReps]
        case .assisted: weights
        case .timed: [.longestHold]
        case .distance: [.farthest]
        }
    }

    /// Nil for a set that doesn't compete for it.
    func rank(of merits: Merits) -> Rank? {
        switch self {
        case .weight(let reps): merits.reps >= Double(reps) ? Rank(merits.load, then: merits.reps) : nil
        case .estimatedMax: merits.estimate > 0 ? Rank(merits.estimate, then: 0) : nil
        case .mostReps: merits.reps > 0 ? Rank(merits.reps, then: merits.load) : nil
        case .longestHold: merits.seconds > 0 ? Rank(merits.seconds, then: merits.load) : nil
        case .farthest: merits.metres > 0 ? Rank(merits.metres, then: merits.load) : nil
        }
    }
}

/// A measure, and the one that breaks a tie in it.
struct Rank: Sendable {
    private let first: Double
    private let second: Double

    init(_ first: Double, then second: Double) {
        self.first = first
        self.second = second
    }

    func beats(_ other: Rank) -> Bool {
        let isTie = abs(first - other.first) <= Weight.toleranceInKilograms
        return isTie ? second - other.second > Weight.toleranceInKilograms : first > other.first
    }
}

/// The set that holds each record of one exercise. Of equal sets, the first keeps it.
public struct RecordBoard: Sendable {
    public let exerciseKind: ExerciseKind
    private let kinds: [RecordKind]
    private var places: [(holder: Feat, rank: Rank)?]

    /// - Parameter feats: in the order in which they were done.
    public init(for kind: ExerciseKind, of feats: [Feat] = []) {
        exerciseKind = kind
        kinds = RecordKind.all(for: kind)
        places = kinds.map { _ in nil }
        for feat in feats { _ = enter(feat) }
    }

    public subscript(kind: RecordKind) -> Feat? { kinds.firstIndex(of: kind).flatMap { places[$0]?.holder } }

    /// The heaviest set, the longest hold or the farthest distance.
    public var top: Feat? { places.first??.holder }

    /// Each set that is the best for some rep counts, with those counts.
    public var byReps: [(reps: ClosedRange<Int>, holder: Feat)] {
        var rows: [(reps: ClosedRange<Int>, holder: Feat)] = []
        for reps in 1...EstimatedMax.mostReps {
            guard let holder = self[.weight(reps: reps)] else { break }
            let from = rows.last?.holder == holder ? rows.removeLast().reps.lowerBound : reps
            rows.append((from...reps, holder))
        }
        return rows
    }

    func isHolder(_ feat: Feat) -> Bool { places.contains { $0?.holder == feat } }

    /// Returns the sets that it took a record from, or nil if it holds none.
    mutating func enter(_ feat: Feat) -> [Feat]? {
        let merits = Merits(of: feat.set, kind: exerciseKind)
        var beaten: [Feat]?
        for (index, kind) in kinds.enumerated() {
            guard let rank = kind.rank(of: merits), places[index].map({ rank.beats($0.rank) }) ?? true else { continue }
            beaten = (beaten ?? []) + (places[index].map { [$0.holder] } ?? [])
            places[index] = (feat, rank)
        }
        return beaten
    }
}
