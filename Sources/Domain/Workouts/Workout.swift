/// One session of training. A day can hold several.
public struct Workout: Equatable, Sendable {
    private static let entriesInSummary = 3

    public let id: WorkoutID
    public let details: WorkoutDetails
    public var entries: [Entry]

    public init(id: WorkoutID, details: WorkoutDetails, entries: [Entry]) {
        self.id = id
        self.details = details
        self.entries = entries
    }

    /// A workout with nothing in it isn't shown anywhere.
    public var isBlank: Bool { entries.isEmpty && details.title == nil && details.note == nil }

    /// The line that stands for this workout in the list of dates.
    public var summary: String {
        guard !entries.isEmpty else { return "No sets" }
        let hidden = entries.count - Self.entriesInSummary
        let parts = entries.prefix(Self.entriesInSummary).map(\.headline) + (hidden > 0 ? ["\(hidden) more"] : [])
        return parts.joined(separator: " · ")
    }
}

/// What a lifter can say about a workout as a whole.
public struct WorkoutDetails: Equatable, Codable, Sendable {
    public static let earliestYear = 1950

    /// The lifter's own calendar day. It never passes through a time zone.
    public let day: Day
    public let title: Name?
    public let note: Note?

    public init(day: Day, title: Name? = nil, note: Note? = nil) {
        self.day = day
        self.title = title
        self.note = note
    }

    public var version: Version { Version(of: [day.description, title?.rawValue, note?.rawValue]) }

    /// Tomorrow is allowed, since a travelling lifter can be a day ahead of their time zone setting.
    public static func check(_ day: Day, today: Day) throws(InputProblem) {
        guard day.year >= earliestYear, day <= today.adding(days: 1) else {
            throw InputProblem("must be between \(earliestYear) and tomorrow")
        }
    }
}
