enum Option: String, CaseIterable {
    case data, database, listen, signup, email, admin
    case baseURL = "base-url"
    case trustedProxy = "trusted-proxy"

    static let variablePrefix = "LIFTING_LOG_"

    var variable: String { Self.variablePrefix + String(rawValue.uppercased().map { $0 == "-" ? "_" : $0 }) }

    /// What the help calls its value. A switch has none.
    var placeholder: String? {
        switch self {
        case .data: "DIR"
        case .database: "FILE"
        case .listen: "HOST:PORT"
        case .signup: "open|invite|closed"
        case .email: "ADDRESS"
        case .admin: nil
        case .baseURL: "URL"
        case .trustedProxy: "CIDR"
        }
    }

    var summary: String {
        switch self {
        case .data: "The folder that holds everything (default: ./data)"
        case .database: "The SQLite file (default: lifting-log.db in the data folder)"
        case .listen: "Where to listen (default: 127.0.0.1:8080)"
        case .signup: "Who may open an account (default: open)"
        case .email: "The lifter's email address (required)"
        case .admin: "Make the lifter an admin"
        case .baseURL: "The address that lifters open, if it has HTTPS or a path"
        case .trustedProxy: "A proxy whose X-Forwarded-For is believed; repeat it, or use commas"
        }
    }
}
