/// One or more identical sets, as a routine asks for them. What it leaves out is prefilled from last time.
public struct SetTarget: Equatable, Codable, Sendable {
    public static let mostRows = 36
    public static let mostStages = 12

    public enum Load: Equatable, Codable, Sendable {
        case weight(Weight)
        /// Of the training max, or of whatever weight the exercise's progression has reached.
        case ofMax(Percent)
        /// Of the heaviest set that the exercise has had so far that day.
        case ofTop(Percent)
    }

    /// The week of a wave or the stage of a staged progression that it belongs to, from 0.
    public var stage = 0
    public var count: SetCount
    /// With nil it is the progression's weight.
    public var load: Load?
    public var reps: Reps?
    /// The top of a range of reps.
    public var upTo: Reps?
    /// As many reps as possible, and at least `reps`.
    public var isOpenEnded = false
    public var rpe: RPE?
    public var time: Seconds?
    public var distance: Distance?

    public init(_ count: SetCount, of reps: Reps? = nil, upTo: Reps? = nil, load: Load? = nil) {
        self.count = count
        self.reps = reps
        self.upTo = upTo
        self.load = load
    }

    /// Sets that were done, to be done again. A miss is tried again as a single.
    init(repeating run: SetRun) {
        let effort = run.effort.again
        self.init(SetCount(clamping: run.count), of: effort.reps, load: effort.weight.map(Load.weight))
        (time, distance) = (effort.time, effort.distance)
    }

    public var weight: Weight? { if case .weight(let weight) = load { weight } else { nil } }
    var isOfMax: Bool { if case .ofMax = load { true } else { false } }

    /// As the log writes sets: "102.5 kg × 5 × 5", "85% × 5+", "8–12 reps × 3".
    public func run(for kind: ExerciseKind) -> EntryLine.Run {
        let range = reps.map { isOpenEnded ? "\($0)+" : $0.description + (upTo.map { "–\($0)" } ?? "") }
        let (amount, basis): (String?, String?) =
            switch load {
            case .weight(let weight): (Effort(weight: weight).notation(for: kind), nil)
            case .ofMax(let share): (share.description, "of the training max")
            case .ofTop(let share): (share.description, "of the top set")
            case nil: (nil, nil)
            }
        let isBare = amount?.isEmpty ?? true
        let parts = [
            amount, range.map { isBare ? $0 + ($0 == "1" ? " rep" : " reps") : $0 },
            Effort(time: time, distance: distance).notation(for: kind),
        ].compactMap(\.self).filter { !$0.isEmpty }
        let sets =
            parts.isEmpty || range == nil && time == nil && distance == nil
            ? [count.rawValue == 1 ? "1 set" : "\(count) sets"] : count.rawValue > 1 ? [count.description] : []
        let remarks = [basis, isOpenEnded ? upTo.map { "aim for \($0)" } : nil, rpe.map { "RPE \($0)" }].compactMap(
            \.self)
        return EntryLine.Run(
            notation: (parts + sets).joined(separator: " × "),
            remarks: remarks.isEmpty ? nil : remarks.joined(separator: " · "))
    }

    /// What the numbers in the dock don't say: "as many as possible", "up to 12 reps · RPE 8".
    public var aim: String? {
        let reps = isOpenEnded ? "as many as possible" : upTo.flatMap { $0 == self.reps ? nil : "up to \($0) reps" }
        let share: String? = if case .ofTop(let share) = load { "\(share) of the top set" } else { nil }
        let parts = [reps, share, rpe.map { "at RPE \($0)" }].compactMap(\.self)
        return parts.isEmpty ? nil : parts.joined(separator: " · ")
    }
}

extension [SetTarget] {
    public var stageCount: Int { (map(\.stage).max() ?? 0) + 1 }
    public var setCount: Int { reduce(0) { $0 + $1.count.rawValue } }

    /// One for each set.
    var spelledOut: [SetTarget] { flatMap { repeatElement($0, count: $0.count.rawValue) } }

    /// The sets of an entry that a plan would count.
    fileprivate init(repeating entry: Entry) {
        let sets = entry.sets.filter(\.content.fillsTarget).prefix(SetCount.allowed.upperBound).map {
            LoggedSet(id: $0.id, content: SetContent($0.effort), loggedAt: nil)
        }
        self = SetRun.folding(sets).prefix(SetTarget.mostRows).map(SetTarget.init(repeating:))
    }
}

extension SetContent {
    /// Warm-ups and drop sets are extras, which take the place of no planned set.
    var fillsTarget: Bool { kind != .warmUp && kind != .drop }
}

extension Workout {
    /// The entries that have working sets, with those as targets.
    public var repeatable: [(entry: Entry, targets: [SetTarget])] {
        entries.map { ($0, [SetTarget](repeating: $0)) }.filter { !$0.1.isEmpty }
    }
}
