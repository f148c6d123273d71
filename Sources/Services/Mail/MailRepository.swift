import Domain

/// A letter that has yet to be written. Its link is made as it is sent, so the queue holds no secret.
public struct QueuedMail: Sendable {
    public enum Kind: String, Choice {
        case confirmation, reset, changed, linked, test
        case changeAsked = "change-asked"
    }

    public let id: Identifier<QueuedMail>
    public let lifterID: LifterID
    public let kind: Kind
    public let recipient: EmailAddress
    public let queued: Instant
    public let attempts: Int

    public init(
        id: Identifier<QueuedMail>, lifterID: LifterID, kind: Kind, recipient: EmailAddress, queued: Instant,
        attempts: Int = 0
    ) {
        self.id = id
        self.lifterID = lifterID
        self.kind = kind
        self.recipient = recipient
        self.queued = queued
        self.attempts = attempts
    }
}

public protocol MailRepository {
    /// It takes the place of one of the same kind to the same address that is still there.
    func add(_ mail: QueuedMail) throws
    /// The one that has been due for longest.
    func next(dueBy now: Instant) throws -> QueuedMail?
    /// Counts an attempt, and keeps others from it until `end`. Returns false if another sender was quicker.
    func claim(_ mail: QueuedMail, until end: Instant) throws -> Bool
    /// With no time to retry at, it is given up.
    func fail(_ mail: QueuedMail, because reason: String, retryingAt time: Instant?) throws
    func remove(_ mail: QueuedMail) throws
    func removeAll(_ kind: QueuedMail.Kind, of lifter: LifterID) throws
    func report(failures limit: Int) throws -> MailReport
}

/// Queues mail in the transaction that gives cause for it, so that no page waits for the mail server.
struct MailQueue: Sendable {
    let identifiers: IdentifierSource
    let clock: any WallClock

    func add(_ kind: QueuedMail.Kind, to recipient: EmailAddress, about id: LifterID, in records: any Records) throws {
        try records.mail.add(
            QueuedMail(id: identifiers.next(), lifterID: id, kind: kind, recipient: recipient, queued: clock.now))
    }
}
