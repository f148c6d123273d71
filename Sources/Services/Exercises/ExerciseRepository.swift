import Domain

public protocol ExerciseRepository {
    func add(_ exercise: Exercise) throws
    func rename(_ id: ExerciseID, to name: Name) throws
    func exercise(key: String) throws -> Exercise?
    /// Those that have an entry, so a typo that was corrected isn't among them.
    func recentlyUsed(limit: Int) throws -> [Name]
    func workouts(using id: ExerciseID) throws -> [WorkoutID]
}
