import Domain

public protocol EmailRepository {
    /// Also clears the pending address. Returns false, and changes nothing, if another account has it.
    func set(_ email: EmailAddress, isConfirmed: Bool, for id: LifterID) throws -> Bool
    func setPending(_ email: EmailAddress?, for id: LifterID) throws
}

/// Confirms and changes lifters' addresses.
public struct EmailAddresses: Sendable {
    let store: any Store
    let owner: OwnerCheck
    let links: AccountLinks
    /// Nil where no mail is set up.
    let mail: MailQueue?
    let clock: any WallClock
    let cryptography: any Cryptography

    public func account(of lifter: Lifter) async throws -> Account {
        try await store.read { try $0.account(lifter.id) }
    }

    /// With mail, the change waits until the new address is confirmed. Without, it is made at once.
    public func change(to email: EmailAddress, with proof: Proof, for login: Login, from origin: Origin) async throws {
        try await owner.verify(proof, of: login, from: origin) { records in
            let account = try records.account(login.lifter.id)
            guard let mail else { return try move(account, to: email, isConfirmed: false, in: records) }
            try records.emails.setPending(email, for: account.id)
            try askToConfirm(email, of: account.id, in: records)
            try mail.add(.changeAsked, to: account.email, about: account.id, in: records)
        }
    }

    public func cancelChange(for lifter: Lifter) async throws {
        try await store.write { try $0.emails.setPending(nil, for: lifter.id) }
    }

    public func sendLinkAgain(for lifter: Lifter) async throws {
        try await store.write { records in
            let account = try records.account(lifter.id)
            guard let email = account.unconfirmedEmail else { return }
            try askToConfirm(email, of: lifter.id, in: records)
        }
    }

    /// The address that a link would confirm. It counts only for the lifter that it was made for, so one that a typo
    /// has sent to a stranger gives them nothing.
    public func address(behind token: Secret, for lifter: Lifter) async throws -> EmailAddress {
        try await store.read { try address(in: links.look(at: token, for: .confirmation, in: $0), for: lifter, in: $0) }
    }

    public func confirm(with token: Secret, for lifter: Lifter) async throws {
        try await store.write { records in
            let email = try address(in: links.spend(token, for: .confirmation, in: records), for: lifter, in: records)
            let account = try records.account(lifter.id)
            try move(account, to: email, isConfirmed: true, in: records)
            if let old = account.recoveryAddress { try mail?.add(.changed, to: old, about: lifter.id, in: records) }
        }
    }

    private func address(in link: AccountLink, for lifter: Lifter, in records: any Records) throws -> EmailAddress {
        guard link.lifterID == lifter.id, let email = link.email,
            try records.account(lifter.id).awaitsConfirmation(of: email)
        else { throw AccountRefusal.linkSpent }
        return email
    }

    private func move(_ account: Account, to email: EmailAddress, isConfirmed: Bool, in records: any Records) throws {
        guard try records.emails.set(email, isConfirmed: isConfirmed, for: account.id) else {
            throw AccountRefusal.taken(username: false, email: true)
        }
        if email != account.email { try records.revokeResets(of: account.id) }
    }

    private func askToConfirm(_ email: EmailAddress, of id: LifterID, in records: any Records) throws {
        try Counter(key: cryptography.digest("confirmations \(id)"), limit: .confirmationsForAccount, owner: id)
            .spend(in: records, at: clock.now)
        try mail?.add(.confirmation, to: email, about: id, in: records)
    }
}
