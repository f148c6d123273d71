import Domain

public enum LoginField: String, FormField {
    case login, password
    /// Hidden: the page to return to.
    case next

    public var label: String {
        switch self {
        case .login: "Username or email"
        case .password: "Password"
        case .next: "Next page"
        }
    }
}

extension Form<LoginField> {
    public mutating func readCredentials() -> (login: LoginName, password: Password)? {
        let login = read(.login, as: LoginName.self)
        guard let password = read(.password, as: Password.self), let login, isValid else { return nil }
        return (login, password)
    }
}

public enum ChangePasswordField: String, FormField {
    case current = "current_password"
    case new = "new_password"

    public var label: String { self == .current ? "Current password" : "New password" }
}

extension Form<ChangePasswordField> {
    public mutating func readChange(for lifter: Lifter) -> (current: Password, new: NewPassword)? {
        let current = read(.current, as: Password.self)
        guard let new = readNewPassword(.new, unlike: [lifter.username.rawValue]), let current, isValid else {
            return nil
        }
        return (current, new)
    }
}

public enum DeleteAccountField: String, FormField {
    case password

    public var label: String { "Password" }
}

extension Form<DeleteAccountField> {
    public mutating func readPassword() -> Password? {
        let password = read(.password, as: Password.self)
        return isValid ? password : nil
    }
}

/// The search above the list of accounts.
public enum AccountSearchField: String, FormField {
    case search = "q"
    /// Set by the link to the next page.
    case after

    public var label: String { "Search" }
}

extension Form<AccountSearchField> {
    public mutating func readSearch() -> String? {
        let search = readIfFilled(.search, as: Name.self)?.rawValue ?? ""
        return isValid ? search : nil
    }
}
