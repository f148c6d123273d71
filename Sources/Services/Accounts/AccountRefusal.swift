import Domain

/// Why an account could not be opened, entered or changed.
public enum AccountRefusal: Error, Equatable {
    case taken(username: Bool, email: Bool)
    /// The password is wrong or there is no such account. Which of the two is never told.
    case wrongCredentials
    case signupClosed
    case setupLinkSpent
    case noSuchAccount
    case lastAdmin
}

/// An hourly limit has been reached.
public struct Throttled: Error, Equatable {
    public enum Limit: Sendable {
        case failuresForAccountFromHere, failuresFromAddress, failuresForAccount, signupsFromAddress
        case takenEmailsFromAddress

        public var perHour: Int {
            switch self {
            case .failuresForAccountFromHere: 10
            case .failuresFromAddress, .failuresForAccount, .takenEmailsFromAddress: 100
            case .signupsFromAddress: 60
            }
        }
    }

    public let limit: Limit
    public let wait: Duration
}

/// Where a request comes from, as far as throttling is concerned.
public struct Origin: Sendable {
    /// An IPv4 address or an IPv6 /64.
    let network: String
    /// The browser's long-lived cookie.
    let browser: Secret

    public init(network: String, browser: Secret) {
        self.network = network
        self.browser = browser
    }
}
