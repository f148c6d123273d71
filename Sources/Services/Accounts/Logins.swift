import Domain

/// Starts, recognises and ends logins.
public struct Logins: Sendable {
    /// Counted from the last use: nobody wants to log in between sets.
    public static let lifetime = Duration.days(90)
    /// Use is recorded at most this often, so that looking at a page doesn't write.
    static let useResolution = Duration.hours(1)

    /// Each known browser has an allowance of wrong passwords, so there can't be any number of them.
    private static let mostBrowsers = 10

    public struct Recognised: Sendable {
        public let lifter: Lifter
        /// True when it is time to call `renew`.
        public let isDueForRenewal: Bool
    }

    let store: any Store
    let passwords: PasswordCheck
    let clock: any WallClock
    let cryptography: any Cryptography

    /// Returns the new login's token.
    public func logIn(as login: LoginName, password: Password, from origin: Origin, replacing old: Secret?) async throws
        -> Secret
    {
        try await passwords.verify(password, of: .login(login), from: origin) { id, records in
            if let old { try records.logins.remove(cryptography.digest(old)) }
            return try start(for: id, from: origin, in: records)
        }
    }

    public func recognise(_ token: Secret) async throws -> Recognised? {
        let digest = cryptography.digest(token)
        guard let login = try await store.read({ try $0.logins.login(digest) }) else { return nil }
        let unused = clock.now - login.lastUsed
        guard unused < Self.lifetime else { return nil }
        return Recognised(lifter: login.lifter, isDueForRenewal: unused >= Self.useResolution)
    }

    public func renew(_ token: Secret) async throws {
        try await store.write { try $0.logins.markUsed(cryptography.digest(token), at: clock.now) }
    }

    public func logOut(_ token: Secret) async throws {
        try await store.write { try $0.logins.remove(cryptography.digest(token)) }
    }

    func start(for id: LifterID, from origin: Origin, in records: any Records) throws -> Secret {
        let token = cryptography.newSecret()
        try records.logins.add(cryptography.digest(token), for: id, at: clock.now)
        try records.logins.remember(
            browser: cryptography.digest(origin.browser), for: id, at: clock.now, limit: Self.mostBrowsers)
        return token
    }
}
