/// All that a phone needs to run workouts without the server.
public struct TrainingKit: Sendable {
    public struct Item: Sendable {
        public let exercise: Exercise
        public let lastTime: LastTime?

        public init(_ exercise: Exercise, lastTime: LastTime?) {
            self.exercise = exercise

            self.lastTime = lastTime
        }
    }

    /// A workout, and what each of its exercises was last done with before it.
    public struct Session: Sendable {
        public let workout: Workout
        public let lastTimes: [ExerciseID: LastTime]

        public init(_ workout: Workout, lastTimes: [ExerciseID: LastTime]) {
            self.workout = workout
            self.lastTimes = lastTimes
        }
    }

    public let sessions: [Session]
    /// Most recent first.
    public let exercises: [Item]
    public let inventories: [PlateInventory]
    /// Seconds ahead of UTC, where the lifter lives.
    public let offset: Int

    public init(sessions: [Session], exercises: [Item], inventories: [PlateInventory], offset: Int) {
        self.sessions = sessions
        self.exercises = exercises
        self.inventories = inventories
        self.offset = offset
    }
}

/// An exercise's sets in the latest workout that had any.
public struct LastTime: Sendable {
    public let workoutID: WorkoutID
    public let day: Day
    public let sets: [SetContent]

    public init(workoutID: WorkoutID, day: Day, sets: [SetContent]) {
        self.workoutID = workoutID
        self.day = day
        self.sets = sets
    }
}
