/// An entry as history writes it down. It follows from the sets, and is stored beside them so that a day can be shown
/// without reading any.
public struct EntryLine: Equatable, Sendable {
    public struct Run: Equatable, Sendable {
        /// "102.5 kg × 5 × 3"
        public let notation: String
        public let remarks: String?
        public let isRecord: Bool

        public init(notation: String, remarks: String? = nil, isRecord: Bool = false) {
            self.notation = notation
            self.remarks = remarks
            self.isRecord = isRecord
        }
    }

    public let id: EntryID
    public let exercise: Name
    public let comment: Note?
    public let runs: [Run]
    /// The notation of the hardest run. Nil while there are no sets.
    public let top: String?
    public let superset: Int?

    public init(id: EntryID, exercise: Name, comment: Note?, runs: [Run], top: String?, superset: Int? = nil) {
        self.id = id
        self.exercise = exercise
        self.comment = comment
        self.runs = runs
        self.top = top
        self.superset = superset
    }

    public init(_ entry: Entry) {
        let (runs, kind) = (entry.runs, entry.exercise.kind)
        let working = runs.filter { $0.content.kind != .warmUp }
        let top = (working.isEmpty ? runs : working).max { $0.effort.load(for: kind) < $1.effort.load(for: kind) }
        self.init(
            id: entry.id, exercise: entry.exercise.name, comment: entry.comment,
            runs: runs.map {
                Run(notation: $0.notation(for: kind), remarks: $0.content.remarks, isRecord: $0.isRecord)
            },
            top: top?.notation(for: kind), superset: entry.standing.superset)
    }

    public var hasRecord: Bool { runs.contains(where: \.isRecord) }

    /// The exercise and its hardest run: "Squat 102.5 kg × 5 × 3".
    public var headline: String { top.map { String(joining: [exercise.rawValue, " ", $0]) } ?? exercise.rawValue }
}

/// A workout as history shows it: without its entries that have no sets.
public struct WrittenWorkout: Equatable, Sendable {
    public let id: WorkoutID
    public let details: WorkoutDetails
    public let timing: WorkoutTiming
    public let lines: [EntryLine]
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
