import Domain

public protocol ImportRepository {
    /// Adds it, or replaces the one with its ID.
    func save(_ file: Import, at now: Instant) throws
    /// Shows that it is still being worked on. Returns false if it has gone, or someone else has taken it up.
    func touch(_ file: Import, at now: Instant) throws -> Bool
    func remove(_ id: ImportID) throws
    func find(_ id: ImportID) throws -> Import?
    /// Newest first.
    func all(limit: Int) throws -> [Import]

    func addPart(_ bytes: [UInt8], at position: Int, to id: ImportID) throws
    func hasParts(_ id: ImportID) throws -> Bool
    /// All of its parts, joined.
    func file(of id: ImportID) throws -> [UInt8]
    /// Returns how many there were.
    func removeParts(of id: ImportID, limit: Int) throws -> Int
}

/// Which workouts came from which import.
public protocol ImportedWorkoutRepository {
    func add(_ workout: ImportedWorkout, to id: ImportID) throws
    /// The workouts of imports that have been published. Some may have been deleted since.
    func published() throws -> [ImportedWorkout]
    func publishedCount() throws -> Int
    func key(of workout: WorkoutID) throws -> String?
    func workouts(in id: ImportID) throws -> [ImportedWorkout]

    /// Takes the tombstones off all of an import's workouts, in one statement.
    func publish(_ id: ImportID) throws
    /// Puts tombstones on them again, except on those that are to be kept.
    func withdraw(_ id: ImportID, keeping kept: [WorkoutID], at now: Instant) throws
    /// Removes some of those that aren't kept, for good. Returns how many.
    func purge(_ id: ImportID, limit: Int) throws -> Int
    /// Each exercise that its workouts have, with the day of the first of them.
    func exercises(in id: ImportID) throws -> [(exercise: ExerciseID, from: Day)]
}

/// The exercises whose records and tallies are behind their sets.
public protocol RecountRepository {
    /// An earlier day that is noted already stays.
    func add(_ exercise: ExerciseID, from day: Day) throws
    func remove(_ exercise: ExerciseID) throws
    /// The next stretch of days to count, which has about that many entries.
    func next(entries limit: Int) throws -> (exercise: ExerciseID, days: ClosedRange<Day>)?
}

public protocol AliasRepository {
    func save(_ alias: ExerciseAlias) throws
    /// Each names the exercise that its own has been merged into, if it has.
    func all() throws -> [ExerciseAlias]
}

/// The one look-up of imports that goes across lifters.
public protocol UnfinishedImportRepository {
    func imports(untouchedSince cutoff: Instant) throws -> [(owner: LifterID, id: ImportID, touched: Instant)]
}
