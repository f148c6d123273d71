/// What was done in a set. Which parts are present depends on the exercise's kind.
public struct Effort: Hashable, Codable, Sendable {
    public var weight: Weight?
    public var reps: Reps?

    public init(weight: Weight?, reps: Reps?) {
        self.weight = weight
        self.reps = reps
    }
}

/// One set in the log.
public struct LoggedSet: Equatable, Sendable {
    public let id: SetID
    public let effort: Effort

    public init(id: SetID, effort: Effort) {
        self.id = id
        self.effort = effort
    }
}
