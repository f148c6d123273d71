import Domain

/// What admins, and whoever runs the command line, do with other people's accounts.
public struct Administration: Sendable {
    private static let pageSize = 50
    private static let mostSearchWords = 4

    let store: any Store
    let hasher: any PasswordHasher

    /// By username. Each word of `search` must be somewhere in a name, the username or the email address.
    public func accounts(matching search: String = "", after: String?) async throws -> Paged<Account, String> {
        let words = search.folded.split(whereSeparator: \.isWhitespace).prefix(Self.mostSearchWords).map(String.init)
        let found = try await store.scan { records in
            try records.lifters.accounts(matching: words, after: after ?? "", limit: Self.pageSize + 1)
        }
        return Paged(found, size: Self.pageSize, cursor: \.username.key)
    }

    public func account(_ id: LifterID) async throws -> Account {
        try await store.read { try Self.account(id, in: $0) }
    }

    public func lifter(named username: Username) async throws -> Lifter {
        let id = try await id(of: username)
        guard let lifter = try await store.read({ try $0.lifters.lifter(id) }) else {
            throw AccountRefusal.noSuchAccount
        }
        return lifter
    }

    public func id(of username: Username) async throws -> LifterID {
        guard let found = try await store.read({ try $0.lifters.credentials(usernameKey: username.key) }) else {
            throw AccountRefusal.noSuchAccount
        }
        return found.lifterID
    }

    public func isLastAdmin(_ id: LifterID) async throws -> Bool {
        try await store.read { try $0.lifters.isLastAdmin(id) }
    }

    public func delete(_ id: LifterID) async throws {
        try await store.write { records in
            _ = try Self.account(id, in: records)
            guard try records.lifters.removeUnlessLastAdmin(id) else { throw AccountRefusal.lastAdmin }
        }
    }

    public func promote(_ id: LifterID) async throws {
        try await store.write { try $0.lifters.promote(id) }
    }

    /// Also ends the lifter's logins.
    public func setPassword(_ password: NewPassword, for id: LifterID) async throws {
        let hash = try await hasher.hash(password.password)
        try await store.write { records in
            try records.lifters.setPasswordHash(hash, for: id)
            try records.logins.removeAll(for: id)
        }
    }

    private static func account(_ id: LifterID, in records: any Records) throws -> Account {
        guard let account = try records.lifters.account(id) else { throw AccountRefusal.noSuchAccount }
        return account
    }
}
