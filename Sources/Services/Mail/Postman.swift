import Domain

public protocol Mailer: Sendable {
    /// Throws `Undelivered` unless the mail server has taken it.
    func send(_ text: MailText, to recipient: EmailAddress) async throws
}

public struct Undelivered: Error, CustomStringConvertible {
    /// For the admins.
    public let description: String
    /// True if the server has refused the recipient for good.
    public let isFinal: Bool

    public init(_ description: String, isFinal: Bool = false) {
        self.description = description
        self.isFinal = isFinal
    }

    /// For the log. A mail server's answer may quote the recipient.
    public var withoutAddresses: String {
        description.split(separator: " ").map { $0.contains("@") ? "(address)" : $0 }.joined(separator: " ")
    }
}

/// Sends what is queued, and tries again what fails. If it dies while sending, that letter may arrive twice.
public struct Postman: Sendable {
    /// Longer than an attempt can take.
    private static let claimTime = Duration.minutes(2)
    private static let (firstPause, longestPause) = (Duration.seconds(5), Duration.minutes(5))
    private static let patience = Duration.days(3)
    /// How long admins are shown mail that was given up.
    static let failureMemory = Duration.days(14)

    let store: any Store
    let links: AccountLinks
    let clock: any WallClock

    /// - Parameter complain: hears of each attempt that fails.
    public func deliverWhatIsDue(
        by mailer: any Mailer, wording: (Letter) -> MailText, complain: (Undelivered) -> Void
    ) async throws {
        while !Task.isCancelled, let mail = try await store.read({ try $0.mail.next(dueBy: clock.now) }) {
            guard let letter = try await store.write({ try take(mail, from: $0) }) else { continue }
            do {
                try await mailer.send(wording(letter), to: mail.recipient)
                try await store.write { try $0.mail.remove(mail) }
            } catch let failure as Undelivered {
                complain(failure)
                let retry = failure.isFinal ? nil : nextAttempt(at: mail)
                try await store.write { records in
                    try records.mail.fail(mail, because: failure.description, retryingAt: retry)
                    if let token = letter.token { try links.withdraw(token, in: records) }
                }
            }
        }
    }

    private func take(_ mail: QueuedMail, from records: any Records) throws -> Letter? {
        guard try records.mail.claim(mail, until: clock.now + Self.claimTime) else { return nil }
        let letter = try records.lifters.account(mail.lifterID).flatMap { try write(mail, about: $0, in: records) }
        if letter == nil { try records.mail.remove(mail) }
        return letter
    }

    /// Nil if the account has changed while it waited, so that it no longer should be sent.
    private func write(_ mail: QueuedMail, about account: Account, in records: any Records) throws -> Letter? {
        switch mail.kind {
        case .confirmation:
            guard account.awaitsConfirmation(of: mail.recipient) else { return nil }
            return .confirmation(try links.issue(.confirmation, of: mail.recipient, for: account.id, in: records))
        case .reset:
            guard account.recoveryAddress == mail.recipient else { return nil }
            return .reset(try links.issue(.reset, for: account.id, in: records), account.username)
        case .changeAsked: return .changeAsked(account.recoveryAddress == mail.recipient ? account : nil)
        case .changed: return .changed(account.username)
        case .linked: return account.recoveryAddress == mail.recipient ? .linked(account.username) : nil
        case .test: return .test
        }
    }

    private func nextAttempt(at mail: QueuedMail) -> Instant? {
        guard clock.now - mail.queued < Self.patience else { return nil }
        return clock.now + min(Self.firstPause * (1 << min(mail.attempts, 10)), Self.longestPause)
    }
}
