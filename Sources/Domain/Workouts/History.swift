/// A row in the list of dates.
public struct DaySummary: Equatable, Sendable {
    public let day: Day
    public var workouts: [WorkoutSummary]

    public init(day: Day, workouts: [WorkoutSummary]) {
        self.day = day
        self.workouts = workouts
    }
}

public struct WorkoutSummary: Equatable, Sendable {
    public let title: Name?
    public let line: String

    public init(title: Name?, line: String) {
        self.title = title
        self.line = line
    }
}

/// Everything logged on a day, and the nearest days on either side that have a workout.
public struct DayLog: Sendable {
    public let day: Day
    public let workouts: [WrittenWorkout]
    public let previous: Day?
    public let next: Day?

    public init(day: Day, workouts: [WrittenWorkout], previous: Day?, next: Day?) {
        self.day = day
        self.workouts = workouts
        self.previous = previous
        self.next = next
    }
}
