import Domain

public protocol ExerciseRepository {
    /// Adds it, or replaces the one with its ID.
    func save(_ exercise: Exercise) throws
    /// Returns false, and does nothing, if any entry or routine refers to it, even a removed one.
    func removeIfUnused(_ id: ExerciseID) throws -> Bool

    func exercise(_ id: ExerciseID) throws -> Exercise?
    func exercise(key: String) throws -> Exercise?
    /// The most recently used first, and then those that have no entry.
    func uses(limit: Int) throws -> [ExerciseUse]
    /// In the order of their IDs.
    func page(after id: ExerciseID?, limit: Int) throws -> [Exercise]
    func workouts(using id: ExerciseID) throws -> [WorkoutID]

    func isInAnyWorkout(_ id: ExerciseID) throws -> Bool

    /// What an exercise was merged into. A phone that was offline may still name the one that has gone.
    func survivor(of id: ExerciseID) throws -> ExerciseID?
    /// The same for all of those that have gone.
    func survivors() throws -> [ExerciseID: ExerciseID]
    func setSurvivor(_ survivor: ExerciseID?, of id: ExerciseID) throws
    /// Removed entries too.
    func entries(using id: ExerciseID) throws -> [EntryID]
    func assign(_ entries: [EntryID], to id: ExerciseID) throws
}
