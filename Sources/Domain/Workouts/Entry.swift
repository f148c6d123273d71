/// An exercise within a workout, with its sets in order. The same exercise can have several entries.
public struct Entry: Equatable, Sendable {
    public let id: EntryID
    public let position: Int
    public let exercise: Name
    public let comment: Note?
    public var sets: [LoggedSet]

    public init(id: EntryID, position: Int, exercise: Name, comment: Note?, sets: [LoggedSet]) {
        self.id = id
        self.position = position
        self.exercise = exercise
        self.comment = comment
        self.sets = sets
    }

    public var runs: [SetRun] { SetRun.folding(sets) }

    public var heaviestWeight: Weight? { sets.compactMap(\.effort.weight).heaviest }

    /// The exercise and its heaviest run: "Squat 102.5 kg × 5 × 3".
    public var headline: String {
        let heaviest = heaviestWeight
        let top = runs.first { $0.effort.weight == heaviest }
        return top.map { "\(exercise) \($0.notation)" } ?? exercise.rawValue
    }
}

/// An entry, and where in the log it stands.
public struct PlacedEntry: Sendable {
    public let entry: Entry
    public let workoutID: WorkoutID
    public let day: Day

    public init(_ entry: Entry, workoutID: WorkoutID, day: Day) {
        self.entry = entry
        self.workoutID = workoutID
        self.day = day
    }

    public var version: Version {
        let sets = entry.sets.flatMap { [$0.id.rawValue, $0.effort.weight?.description, $0.effort.reps?.description] }
        return Version(of: [day.description, entry.exercise.rawValue, entry.comment?.rawValue] + sets)
    }
}
