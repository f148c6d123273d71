import Domain

/// Removes expired rows, for all lifters. A method that takes a limit returns how many rows it
/// changed.
public protocol ExpiryRepository {
    func removeTombstones(before cutoff: Instant, limit: Int) throws -> Int
    /// The operations' keys stay, so that a late retry still acts once.
    func removeReceipts(before cutoff: Instant, limit: Int) throws -> Int
    /// Removes keys whose receipts have gone.
    func removeKeys(before cutoff: Instant, limit: Int) throws -> Int
    func removeLogins(unusedSince cutoff: Instant) throws
    func removeBrowsers(unusedSince cutoff: Instant) throws
    func removeAttempts(before cutoff: Instant) throws
    /// Removes expired one-use links, invitations, OpenID handshakes and steps of logins.
    func removeLinks(expiredBy now: Instant) throws
    func removeJobs(_ kind: Job.Kind, queuedBefore cutoff: Instant) throws
}

/// Removes expired data, finishes backlogs, and checks that the database answers.
public struct DatabaseMaintenance: Sendable {
    /// How long something that was deleted can still be brought back.
    public static let tombstoneLifetime = Duration.days(30)
    /// The longest that browsers keep a cookie.
    public static let browserLifetime = Duration.days(400)

    private static let batch = 200

    let store: any Store
    let jobs: JobQueue
    let clock: any WallClock

    public func removeExpired() async throws {
        let now = clock.now
        let cutoff = now - Self.tombstoneLifetime
        // Tombstones, receipts and keys pile up with every set, so they go in batches: saves must
        // not wait behind an hour's worth.
        while try await store.write({
            try $0.expired.removeTombstones(before: cutoff, limit: Self.batch)
        }) > 0 {}
        while try await store.write({
            try $0.expired.removeReceipts(before: cutoff, limit: Self.batch)
        }) > 0 {}
        while try await store.write({
            try $0.expired.removeKeys(before: now - Logbook.keyLifetime, limit: Self.batch)
        }) > 0 {}
        try await store.write { repositories in
            try repositories.expired.removeLogins(unusedSince: now - Logins.lifetime)
            try repositories.expired.removeBrowsers(unusedSince: now - Self.browserLifetime)
            try repositories.expired.removeAttempts(before: now - ThrottleCounter.window)
            try repositories.expired.removeLinks(expiredBy: now)
            try repositories.removeLooseClips(of: nil, at: now)
            try repositories.expired.removeJobs(
                .mail, queuedBefore: now - MailSender.failureRetention)
        }
    }

    /// Finishes the merges and recounts that a crashed process left.
    public func clearBacklogs() async throws {
        try await jobs.run(.backlog) { claim in
            if let owner = claim.job.owner { try await store.clearBacklog(of: owner) }
        }
    }

    /// Throws unless the database answers.
    public func checkHealth() async throws {
        _ = try await store.read { try $0.lifters.hasAdmin() }
    }
}
