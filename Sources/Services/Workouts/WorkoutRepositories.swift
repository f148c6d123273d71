import Domain

// Unless a method says otherwise, a removed row is invisible, and so is everything inside it.

public protocol WorkoutRepository {
    func add(_ id: WorkoutID, on day: Day, at now: Instant) throws
    func update(_ id: WorkoutID, to details: WorkoutDetails) throws
    /// Stores the line for the list of dates. With nil, the workout is left off that list.
    func setSummary(_ summary: String?, of id: WorkoutID) throws
    /// A date leaves a tombstone, and nil takes it away.
    func setRemoved(_ removed: Instant?, of id: WorkoutID) throws

    func workout(_ id: WorkoutID) throws -> Workout?
    func outline(of id: WorkoutID) throws -> WorkoutOutline?
    /// In the order in which they began, without the blank ones.
    func workouts(on day: Day) throws -> [Workout]
    /// The day's open workout, or else its latest.
    func current(on day: Day) throws -> WorkoutID?
    /// Newest first.
    func summaries(before day: Day?, days limit: Int) throws -> [DaySummary]
    func lastDay(before day: Day) throws -> Day?
    func firstDay(after day: Day) throws -> Day?
}

/// An entry's own row, without its sets.
public struct EntryRecord: Sendable {
    public let id: EntryID
    public let workoutID: WorkoutID
    public let position: Int
    public let exerciseID: ExerciseID
    public let comment: Note?
}

public protocol EntryRepository {
    func add(_ entry: EntryRecord) throws
    func update(_ entry: EntryRecord) throws
    func setRemoved(_ removed: Instant?, of id: EntryID) throws

    func entry(_ id: EntryID) throws -> PlacedEntry?
    /// Counts removed entries too, so that one that is brought back finds its place free.
    func nextPosition(in workout: WorkoutID) throws -> Int
}

public protocol SetRepository {
    func add(_ set: LoggedSet, to entry: EntryID, position: Int, at now: Instant) throws
    /// Also brings back a removed set. Returns false if the entry has no such set.
    func update(_ set: LoggedSet, in entry: EntryID, position: Int) throws -> Bool
    func remove(_ id: SetID, at now: Instant) throws

    /// The weights in the exercise's latest entries.
    func recentWeights(of exercise: ExerciseID, entries limit: Int) throws -> [Weight]
    /// Misses and warm-ups don't count.
    func heaviestCompetitionLifts() throws -> [CompetitionLift: Weight]
}

public protocol OperationRepository {
    /// Makes the lifter's other operations wait until this transaction ends. Returns false if the account is gone.
    func takeTurn() throws -> Bool
    func operation(_ key: OperationKey) throws -> AppliedOperation?
    func add(_ operation: AppliedOperation, under key: OperationKey, at now: Instant) throws
    func markUndone(_ key: OperationKey) throws
}

public struct AppliedOperation: Sendable {
    /// Tells a repeat of the same operation from another one under the same key.
    public let fingerprint: Digest
    /// Nil once it has expired.
    public let receipt: Receipt?
    public let isUndone: Bool

    public init(fingerprint: Digest, receipt: Receipt?, isUndone: Bool) {
        self.fingerprint = fingerprint
        self.receipt = receipt
        self.isUndone = isUndone
    }
}
