/// How a lifter who is logged in shows that it is they, and not whoever has picked up their phone.
public enum Challenge: Equatable, Sendable {
    case password
    /// For one who has no password.
    case logInAgain([Provider])
    /// They have just done so.
    case met
}

/// The answer to a `Challenge`.
public enum Proof: Sendable {
    case password(Password)
    case recentLogin
}
