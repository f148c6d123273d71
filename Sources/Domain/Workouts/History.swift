/// A row in the list of dates.
public struct DaySummary: Equatable, Sendable {
    public let day: Day
    public var workouts: [WorkoutSummary]

    public init(day: Day, workouts: [WorkoutSummary]) {
        self.day = day
        self.workouts = workouts
    }
}

/// The parts of a workout that its line in the list of dates needs.
public struct WorkoutSummary: Equatable, Sendable {
    public static let entriesShown = 3

    public let title: Name?
    public let minutes: Int?
    public let activity: TimedActivity?
    /// The first few of the entries that have sets.
    public var firstEntries: [EntryHeadline] = []
    public let entryCount: Int
    public let hasRecord: Bool

    public init(
        title: Name?, minutes: Int?, activity: TimedActivity?, entryCount: Int, hasRecord: Bool
    ) {
        self.title = title
        self.minutes = minutes
        self.activity = activity
        self.entryCount = entryCount
        self.hasRecord = hasRecord
        firstEntries.reserveCapacity(Self.entriesShown)
    }

    /// "Squat 100 kg × 5 · Dip 8 reps · Plank 1:00 · 2 more"
    public var line: Message {
        guard entryCount > 0 || activity != nil else { return "No sets" }
        let unshown = entryCount - firstEntries.count
        var parts: [Message] = []
        parts.reserveCapacity(Self.entriesShown + 2)
        if let activity { parts.append(activity.words) }
        for entry in firstEntries { parts.append(entry.words) }
        if unshown > 0 { parts.append("\(unshown) more") }
        return parts.joined(separator: " · ")
    }
}

/// The days of a month on which the lifter trained.
public struct TrainingMonth: Sendable {
    public let month: Month
    public let days: [Day]
    public let hasEarlier: Bool

    public init(_ month: Month, days: [Day], hasEarlier: Bool) {
        self.month = month
        self.days = days
        self.hasEarlier = hasEarlier
    }
}

/// Everything logged on a day, and the nearest days on either side that have a workout.
public struct DayLog: Sendable {
    public let day: Day
    public let workouts: [WrittenWorkout]
    public let previous: Day?
    public let next: Day?
    /// Loaded only if a workout has a duration, for estimating its calories.
    public var bodyweight: Weight?

    public init(day: Day, workouts: [WrittenWorkout], previous: Day?, next: Day?) {
        self.day = day
        self.workouts = workouts
        self.previous = previous
        self.next = next
    }
}

/// A day's search results: the matching entries, and the titles and notes of their workouts.
public struct DayMatches: Sendable {
    public let day: Day
    public var lines: [EntryLine]
    public var workouts: [WorkoutDetails]

    public init(day: Day, lines: [EntryLine], workouts: [WorkoutDetails] = []) {
        self.day = day
        self.lines = lines
        self.workouts = workouts
    }
}
