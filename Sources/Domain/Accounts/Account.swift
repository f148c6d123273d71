/// A lifter as admins see them: who they are, and nothing of their training.
public struct Account: Sendable {
    public let id: LifterID
    public let username: Username
    public let email: EmailAddress
    public let person: Person
    public let isAdmin: Bool

    public init(id: LifterID, username: Username, email: EmailAddress, person: Person, isAdmin: Bool) {
        self.id = id
        self.username = username
        self.email = email
        self.person = person
        self.isAdmin = isAdmin
    }
}

/// What it takes to open an account.
public struct Registration: Sendable {
    public let username: Username
    public let email: EmailAddress
    public let password: NewPassword
    public let person: Person
    public let timeZone: TimeZoneName

    public init(
        username: Username, email: EmailAddress, password: NewPassword, person: Person = Person(),
        timeZone: TimeZoneName = .utc
    ) {
        self.username = username
        self.email = email
        self.password = password
        self.person = person
        self.timeZone = timeZone
    }
}

/// Who may open an account.
public enum SignupMode: String, Choice {
    case open, invite, closed
}
