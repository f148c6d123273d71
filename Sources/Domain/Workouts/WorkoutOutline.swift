/// As much of a workout as its line in the list of dates needs, so that a save costs the same however long it is.
public struct WorkoutOutline: Sendable {
    public static let entriesShown = 3
    /// Wider than any screen shows, and with a title still small enough for an index in any engine.
    private static let longestSummary = 300

    public let details: WorkoutDetails
    private let firstEntries: [EntryLine]
    private let entryCount: Int

    public init(details: WorkoutDetails, firstEntries: [EntryLine], entryCount: Int) {
        self.details = details
        self.firstEntries = firstEntries
        self.entryCount = entryCount
    }

    /// Nil for a workout with nothing in it, which isn't shown anywhere.
    public var summary: String? {
        guard entryCount > 0 else { return details.title == nil && details.note == nil ? nil : "No sets" }
        let hidden = entryCount - firstEntries.count
        let line = (firstEntries.map(\.headline) + (hidden > 0 ? ["\(hidden) more"] : [])).joined(separator: " · ")
        return line.hasAtMost(Self.longestSummary)
            ? line : String(line.unicodeScalars.prefix(Self.longestSummary)) + "…"
    }
}
