/// An entry as history shows it. Its runs are stored beside the sets, so that a day can be shown
/// without reading any sets.
public struct EntryLine: Equatable, Sendable {
    /// Identical sets in a row.
    public struct Run: Equatable, Sendable {
        public let content: SetContent
        public let count: Int
        public let record: RecordMark?

        public init(_ content: SetContent, count: Int, record: RecordMark? = nil) {
            self.content = content
            self.count = count
            self.record = record
        }

        public init(_ run: SetRun) {
            self.init(run.content, count: run.count, record: run.record)
        }

        public var effort: Effort { content.effort }

        /// "102.5 kg × 5 × 3" is weight, reps and sets.
        public func notation(for kind: ExerciseKind) -> Message {
            let one = content.effort.notation(for: kind)
            return count > 1 ? .notation("\(one) × \(count)") : one
        }
    }

    public let id: EntryID
    public let exercise: Name
    public let kind: ExerciseKind
    public let comment: Note?
    public let runs: [Run]
    public let superset: Int?
    /// Nil in what other members see.
    public var exerciseID: ExerciseID?

    public init(
        id: EntryID, exercise: Name, kind: ExerciseKind, comment: Note?, runs: [Run], superset: Int?
    ) {
        self.id = id
        self.exercise = exercise
        self.kind = kind
        self.comment = comment
        self.runs = runs
        self.superset = superset
    }

    public init(_ entry: Entry) {
        self.init(
            id: entry.id, exercise: entry.exercise.name, kind: entry.exercise.kind,
            comment: entry.comment,
            runs: entry.runs.map(Run.init), superset: entry.state.superset)
        exerciseID = entry.exercise.id
    }

    public var title: Message { .exercise(exercise) }
    public var headline: EntryHeadline { EntryHeadline(exercise, kind: kind, hardestOf: runs) }
}

/// An exercise and its hardest run.
public struct EntryHeadline: Equatable, Sendable {
    public let exercise: Name
    public let kind: ExerciseKind
    /// The hardest effort, and how many sets had it. Nil for an entry that has no sets.
    public let top: EntryLine.Run?

    /// Warm-ups count only if there is nothing else.
    public init(_ exercise: Name, kind: ExerciseKind, hardestOf runs: [EntryLine.Run]) {
        let hasWorkingSets = runs.contains { $0.content.kind != .warmUp }
        var hardest: Effort?
        var count = 0
        for index in runs.indices where !hasWorkingSets || runs[index].content.kind != .warmUp {
            let effort = runs[index].effort
            if effort == hardest {
                count += runs[index].count
            } else if hardest.map({ Self.hardness(of: $0, kind) < Self.hardness(of: effort, kind) })
                ?? true
            {
                hardest = effort
                count = runs[index].count
            }
        }
        self.exercise = exercise
        self.kind = kind
        top = hardest.map { EntryLine.Run(SetContent($0), count: count) }
    }

    /// At the same load, the set with more reps is the harder one.
    private static func hardness(of effort: Effort, _ kind: ExerciseKind) -> (Double, Int) {
        (effort.load(for: kind), effort.reps?.rawValue ?? 0)
    }

    /// "Squat 102.5 kg × 5 × 3"
    public var words: Message {
        top.map { "\(.exercise(exercise)) \($0.notation(for: kind))" } ?? .exercise(exercise)
    }
}

/// A workout as history shows it: without its entries that have no sets.
public struct WrittenWorkout: Equatable, Sendable {
    public let id: WorkoutID
    public let details: WorkoutDetails
    public let timing: WorkoutTiming
    public var lines: [EntryLine]
    public var isHidden = false

    public init(id: WorkoutID, details: WorkoutDetails, timing: WorkoutTiming, lines: [EntryLine]) {
        self.id = id
        self.details = details
        self.timing = timing
        self.lines = lines
    }

    public init(_ workout: Workout) {
        self.init(
            id: workout.id, details: workout.details, timing: workout.timing,
            lines: workout.performed.map(EntryLine.init))
        isHidden = workout.isHidden
    }
}
