/// What was prescribed for an exercise in one workout, beside what was then done.
public struct Attempt: Sendable {
    enum Shortfall {
        case sets(done: Int, of: Int)
        case weight, reps
    }

    public let day: Day
    let standing: Standing
    private let targets: [SetTarget]
    private let sets: [Effort]

    /// Nil if nothing was done that a target could be held against.
    public init?(on day: Day, from standing: Standing, targets: [SetTarget], sets: [SetContent], kind: ExerciseKind) {
        self.day = day
        self.standing = standing
        self.targets = targets.spelledOut
        var efforts = sets.filter(\.fillsTarget).map(\.effort)[...]
        guard !efforts.isEmpty else { return nil }
        // Lighter sets that come first, besides all those that were asked for, are warm-ups that weren't marked so.
        while efforts.count > self.targets.count, let first = efforts.first, let weight = targets.first?.weight,
            first.falls(below: weight, kind: kind)
        {
            efforts.removeFirst()
        }
        self.sets = Array(efforts)
    }

    public var isComplete: Bool { sets.count >= targets.count }
    var setCount: Int { targets.count }

    /// Nil for a success: every set reached its reps and its weight.
    func shortfall(_ loading: Loading) -> Shortfall? {
        for (index, (target, set)) in zip(targets, sets).enumerated() {
            var weight = target.weight
            if case .ofTop(let share) = target.load {
                weight = sets.prefix(index).compactMap(\.weight).heaviest.map { loading.nearest(to: share.of($0)) }
            }
            if let weight, set.falls(below: weight, kind: loading.exercise.traits.kind) { return .weight }
            if Self.spareReps(set, target) < 0 { return .reps }
        }
        return isComplete ? nil : .sets(done: sets.count, of: targets.count)
    }

    /// The easiest of the sets that were meant to have the progression's weight.
    func lifted(_ loading: Loading) -> Weight? {
        let kind = loading.exercise.traits.kind
        let own = zip(targets, sets).filter { $0.0.load == standing.weight.map(SetTarget.Load.weight) }.map(\.1)
        return own.min { $0.load(for: kind) < $1.load(for: kind) }.map {
            $0.weight ?? Weight(clamping: 0, unit: loading.unit)
        }
    }

    /// The fewest reps by which a set passed its target, of those that have yet to reach the top of their range.
    /// Nil once all of them have.
    var spareRepsBelowTop: Int? {
        zip(targets, sets).filter { target, set in target.upTo.map { set.reps?.rawValue ?? 0 < $0.rawValue } ?? false }
            .map { Self.spareReps($1, $0) }.min()
    }

    /// Whether every set had at least the bottom of its range, and all its reps if it has no range.
    var reachedBottom: Bool {
        isComplete
            && zip(targets, sets).allSatisfy { Self.spareReps($1, $0) + ($0.climbs ? standing.extraReps : 0) >= 0 }
    }

    private static func spareReps(_ set: Effort, _ target: SetTarget) -> Int {
        (set.reps?.rawValue ?? 0) - (target.reps?.rawValue ?? 0)
    }
}

extension SetTarget {
    /// Whether a double progression asks for a rep more each time. An open-ended set asks for all that there are.
    var climbs: Bool { upTo != nil && !isOpenEnded }
}

extension Effort {
    func falls(below weight: Weight, kind: ExerciseKind) -> Bool {
        Effort(weight: weight).load(for: kind) - load(for: kind) > Weight.toleranceInKilograms
    }
}
