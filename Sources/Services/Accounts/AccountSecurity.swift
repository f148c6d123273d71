import Domain

/// What a lifter can do to their own account only by giving its password.
public struct AccountSecurity: Sendable {
    let passwords: PasswordCheck
    let logins: Logins

    /// Ends every login, since the old password may have been known, and returns the token of a new one.
    public func changePassword(
        from current: Password, to new: NewPassword, for lifter: Lifter, origin: Origin
    ) async throws -> Secret {
        try await passwords.verify(current, of: .lifter(lifter.id), from: origin, replacingWith: new) { id, records in
            try records.logins.removeAll(for: id)
            return try logins.start(for: id, from: origin, in: records)
        }
    }

    /// Immediate and total: it leaves no tombstone.
    public func deleteAccount(of lifter: Lifter, password: Password, origin: Origin) async throws {
        try await passwords.verify(password, of: .lifter(lifter.id), from: origin) { id, records in
            guard try records.lifters.removeUnlessLastAdmin(id) else { throw AccountRefusal.lastAdmin }
        }
    }
}
