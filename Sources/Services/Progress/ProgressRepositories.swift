import Domain

// Records and tallies follow from the sets. Only `Scorekeeper` writes them.

public protocol RecordRepository {
    func save(_ record: Record, of exercise: ExerciseID) throws
    func remove(_ record: Record, of exercise: ExerciseID) throws

    /// Those that stood as the day began, and those set on it or later. Oldest first, here and below.
    func records(of exercise: ExerciseID, heldOn day: Day) throws -> [Record]
    /// Those that stand, of every exercise.
    func standing() throws -> [ExerciseID: [Feat]]
    /// Every record that a weighted exercise with that role has had.
    func history(of lift: CompetitionLift) throws -> [Feat]
}

public protocol TallyRepository {
    func save(_ tally: DayTally, of exercise: ExerciseID) throws
    func remove(of exercise: ExerciseID, on days: ClosedRange<Day>) throws

    /// Oldest first.
    func tallies(of exercise: ExerciseID, from start: Day) throws -> [DayTally]
    func latest(of exercise: ExerciseID) throws -> DayTally?
    /// Of equal ones, the first.
    func withBestEstimate(of exercise: ExerciseID) throws -> DayTally?
    /// The bodyweight and assisted exercises that were done on any of the days.
    func exercisesMovingTheBody(on days: ClosedRange<Day>) throws -> [ExerciseLabel]
    func setCounts(on days: ClosedRange<Day>) throws -> [SetCountOfDay]
    func hasAny(before day: Day) throws -> Bool
}

public struct SetCountOfDay: Sendable {
    public let day: Day
    public let muscleGroup: MuscleGroup?
    public let sets: Int

    public init(day: Day, muscleGroup: MuscleGroup?, sets: Int) {
        self.day = day
        self.muscleGroup = muscleGroup
        self.sets = sets
    }
}

public protocol BodyweightRepository {
    /// With nil, the day's is removed.
    func set(_ weight: Weight?, on day: Day) throws
    func latest(until day: Day) throws -> Weighing?
    func first(after day: Day) throws -> Weighing?
    /// Oldest first.
    func weighings(from start: Day) throws -> [Weighing]
    /// Newest first.
    func weighings(before day: Day, limit: Int) throws -> [Weighing]
}

extension BodyweightRepository {
    func latest() throws -> Weighing? { try latest(until: .distantFuture) }

    /// The latest by then. For the time before the first, that one is the best guess.
    func weight(on day: Day) throws -> Weight? { try (latest(until: day) ?? first(after: day))?.weight }
}
