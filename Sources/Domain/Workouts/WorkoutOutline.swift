/// As much of a workout as its line in the list of dates needs, so that a save costs the same however long it is.
public struct WorkoutOutline: Sendable {
    public static let entriesShown = 3
    /// Wider than any screen shows, and with a title still small enough for an index in any engine.
    private static let longestSummary = 300

    public let details: WorkoutDetails
    public let hasRecord: Bool
    private let wasWrittenIn: Bool
    private let firstEntries: [EntryLine]
    private let entryCount: Int

    public init(
        details: WorkoutDetails, wasWrittenIn: Bool, firstEntries: [EntryLine], entryCount: Int, hasRecord: Bool
    ) {
        self.details = details
        self.wasWrittenIn = wasWrittenIn
        self.firstEntries = firstEntries
        self.entryCount = entryCount
        self.hasRecord = hasRecord
    }

    /// Nil for a workout with nothing in it, which isn't shown anywhere. One that was started from a routine has that
    /// one's name before anything is done, so only a title that was written in counts as something.
    public var summary: String? {
        guard entryCount > 0 || details.activity != nil else {
            return details.note != nil || (details.title != nil && wasWrittenIn) ? "No sets" : nil
        }
        let hidden = entryCount - firstEntries.count
        let timed = details.activity.map { [$0.words] } ?? []
        let line = (timed + firstEntries.map(\.headline) + (hidden > 0 ? ["\(hidden) more"] : [])).joined(
            separator: " · ")
        return line.hasAtMost(Self.longestSummary)
            ? line : String(line.unicodeScalars.prefix(Self.longestSummary)) + "…"
    }
}
