import Domain

public protocol LoginRepository {
    /// - Parameter noted: it is shown what admins have done to the account after this.
    func add(_ token: Digest, as device: Device, for id: LifterID, noted: Instant) throws
    func login(_ token: Digest) throws -> StoredLogin?
    /// The most lately used first.
    func devices(of id: LifterID, usedSince cutoff: Instant, limit: Int) throws -> [Device]
    func markUsed(_ token: Digest, at now: Instant) throws
    func markNoted(_ token: Digest, until time: Instant) throws
    func markProved(_ token: Digest, at now: Instant) throws
    /// When the lifter last logged in again at a provider, in this login.
    func proved(_ token: Digest) throws -> Instant?
    func device(_ token: Digest) throws -> DeviceID?

    func remove(_ token: Digest) throws
    func remove(_ device: DeviceID, of id: LifterID) throws
    func removeAll(for id: LifterID, but token: Digest) throws
    /// Also forgets the lifter's browsers.
    func removeAll(for id: LifterID) throws

    /// Notes that the lifter has logged in with this browser, which outlasts the login itself.
    /// Only the latest `limit` are kept.
    func remember(browser: Digest, for id: LifterID, at now: Instant, limit: Int) throws
    func knows(browser: Digest, for id: LifterID) throws -> Bool
    /// Whether anyone has logged in with it.
    func knows(browser: Digest) throws -> Bool
}

public struct StoredLogin: Sendable {
    public let lifter: Lifter
    public let lastUsed: Instant
    /// One that this login hasn't taken note of.
    public let adminReset: AdminReset?

    public init(lifter: Lifter, lastUsed: Instant, adminReset: AdminReset?) {
        self.lifter = lifter
        self.lastUsed = lastUsed
        self.adminReset = adminReset
    }
}
