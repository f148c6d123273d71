/// All that a lifter owns besides workouts.
public struct Belongings: Equatable, Sendable {
    public var person = Person()
    public var bestLifts: [CompetitionLift: Weight] = [:]
    public var preferences = Preferences()
    /// Only those that the lifter has saved.
    public var inventories: [PlateInventory] = []
    public var exercises: [Exercise] = []
    public var aliases: [ExerciseAlias] = []
    public var weighings: [Weighing] = []
    /// In the lifter's order, and then any draft.
    public var routines: [Routine] = []
    public var programs: [Program] = []
    public var followed: ProgramID?
    /// The turns that have no workout.
    public var skips: [TakenTurn] = []
    public var adjustments: [Adjustment] = []

    public init() {}
}

/// What the JSON export has, and an import doesn't take: joining is for the lifter to do, on each server.
public struct Keepsakes: Sendable {
    public let membership: Membership?
    public let timer: ExerciseTimer?

    public init(membership: Membership?, timer: ExerciseTimer?) {
        self.membership = membership
        self.timer = timer
    }
}

/// A name from an imported file, and the exercise that it was taken to mean.
public struct ExerciseAlias: Equatable, Sendable {
    public let alias: Name
    public let exerciseID: ExerciseID
    /// For if that exercise has gone, as after Undo.
    public let exerciseName: Name

    public init(_ alias: Name, of exerciseID: ExerciseID, named exerciseName: Name) {
        self.alias = alias
        self.exerciseID = exerciseID
        self.exerciseName = exerciseName
    }
}

/// A routine that was started or skipped, and where in a program that was.
public struct TakenTurn: Equatable, Sendable {
    public let id: TurnID
    public let routine: RoutineID
    public let program: ProgramID?
    public let day: ProgramDayID?
    public let time: Instant

    public init(id: TurnID, routine: RoutineID, program: ProgramID?, day: ProgramDayID?, time: Instant) {
        self.id = id
        self.routine = routine
        self.program = program
        self.day = day
        self.time = time
    }
}

/// A weight that the lifter named for a progression, or with none a week of it that a skip used up.
public struct Adjustment: Equatable, Sendable {
    public let id: AdjustmentID
    public let progression: ProgressionID
    public let weight: Weight?
    public let turn: TurnID?
    public let day: Day
    public let time: Instant

    public init(id: AdjustmentID, progression: ProgressionID, weight: Weight?, turn: TurnID?, day: Day, time: Instant) {
        self.id = id
        self.progression = progression
        self.weight = weight
        self.turn = turn
        self.day = day
        self.time = time
    }
}

/// A workout, and where it came from.
public struct KeptWorkout: Sendable {
    public let workout: Workout
    public let turn: TakenTurn?
    /// Its source key, if it was imported.
    public let source: String?

    public init(_ workout: Workout, turn: TakenTurn?, source: String?) {
        self.workout = workout
        self.turn = turn
        self.source = source
    }
}
