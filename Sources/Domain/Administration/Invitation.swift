/// A link that opens one account.
public struct Invitation: Sendable {
    public static let days = 14

    public let id: InvitationID
    /// Who it is for, as a reminder to the admins.
    public let name: Name?
    public let expires: Instant

    public init(id: InvitationID, name: Name?, expires: Instant) {
        self.id = id
        self.name = name
        self.expires = expires
    }
}

public typealias InvitationID = Identifier<Invitation>

/// Who may open an account, and whether admins can change that.
public struct SignupRule: Sendable {
    public let mode: SignupMode
    public let isFixed: Bool

    public init(mode: SignupMode, isFixed: Bool) {
        self.mode = mode
        self.isFixed = isFixed
    }
}
