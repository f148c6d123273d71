import Domain

/// Opens accounts.
public struct Signups: Sendable {
    public let mode: SignupMode

    let store: any Store
    let hasher: any PasswordHasher
    let logins: Logins
    let identifiers: IdentifierSource
    let clock: any WallClock
    let cryptography: any Cryptography

    /// Opens a visitor's account, and returns the token of its first login. Nobody becomes an admin this way.
    public func signUp(_ registration: Registration, from origin: Origin) async throws -> Secret {
        guard mode == .open else { throw AccountRefusal.signupClosed }
        let counter = Counter(key: cryptography.digest("signups \(origin.network)"), limit: .signupsFromAddress)
        try await store.read { try counter.check(in: $0, at: clock.now, pause: nil) }
        return try await open(registration, isAdmin: false) { id, records in
            try counter.check(in: records, at: clock.now, pause: nil)
            try counter.count(in: records, at: clock.now)
            return try logins.start(for: id, from: origin, in: records)
        }
    }

    /// Opens an account for whoever runs the server, whatever the mode.
    public func add(_ registration: Registration, isAdmin: Bool) async throws {
        try await open(registration, isAdmin: isAdmin) { _, _ in }
    }

    /// Throws if either is taken, so that a form can say so along with its other problems.
    public func checkAvailable(username: Username?, email: EmailAddress?) async throws {
        try await store.read { try checkAvailable(username: username, email: email, in: $0) }
    }

    /// The same for a visitor, who can't use it to find out without end whose addresses have an account.
    public func checkAvailable(username: Username?, email: EmailAddress?, from origin: Origin) async throws {
        let counter = Counter(key: cryptography.digest("taken \(origin.network)"), limit: .takenEmailsFromAddress)
        try await store.read { try counter.check(in: $0, at: clock.now, pause: nil) }
        do {
            try await checkAvailable(username: username, email: email)
        } catch AccountRefusal.taken(let isUsernameTaken, email: true) {
            try await store.write { try counter.count(in: $0, at: clock.now) }
            throw AccountRefusal.taken(username: isUsernameTaken, email: true)
        }
    }

    /// The account is kept only if `complete`, which runs in the same transaction, doesn't throw.
    func open<Value: Sendable>(
        _ registration: Registration, isAdmin: Bool,
        complete: @escaping @Sendable (LifterID, any Records) throws -> Value
    ) async throws -> Value {
        let hash = try await hasher.hash(registration.password.password)
        let account = Account(
            id: identifiers.next(), username: registration.username, email: registration.email,
            person: registration.person, isAdmin: isAdmin)
        return try await store.write { records in
            let preferences = Preferences(timeZone: registration.timeZone)
            guard try records.lifters.add(account, passwordHash: hash, preferences: preferences, at: clock.now) else {
                try checkAvailable(username: account.username, email: account.email, in: records)
                throw AccountRefusal.taken(username: true, email: true)
            }
            return try complete(account.id, records)
        }
    }

    private func checkAvailable(username: Username?, email: EmailAddress?, in records: any Records) throws {
        let hasUsername = try username.flatMap { try records.lifters.credentials(usernameKey: $0.key) } != nil
        let hasEmail = try email.flatMap { try records.lifters.credentials(emailKey: $0.key) } != nil
        if hasUsername || hasEmail { throw AccountRefusal.taken(username: hasUsername, email: hasEmail) }
    }
}
