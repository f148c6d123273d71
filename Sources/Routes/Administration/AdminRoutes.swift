import Domain

/// What only an admin can GET.
public enum AdminPage: Equatable, Sendable {
    case accounts(search: String? = nil, after: String? = nil, afterDeleting: Bool = false)
    case account(LifterID)
    case deleteAccount(LifterID)
    case signup(isSaved: Bool = false)
    case community
    /// The list of what admins did begins before an act.
    case server(before: AdminActID? = nil, afterTest: Bool = false)

    var address: Address {
        switch self {
        case .accounts(let search, let after, let afterDeleting):
            Address("settings", "accounts", query: ["q": search, "after": after, "deleted": afterDeleting ? "1" : nil])
        case .account(let id): Address("settings", "accounts", id.rawValue)
        case .deleteAccount(let id): Address("settings", "accounts", id.rawValue, "delete")
        case .signup(let isSaved): Address("settings", "signup", query: ["saved": isSaved ? "1" : nil])
        case .community: Address("settings", "community")
        case .server(let before, let afterTest):
            Address("settings", "server", query: ["before": before?.rawValue, "tested": afterTest ? "1" : nil])
        }
    }

    static func matching(_ shape: Shape, _ address: Address) -> AdminPage? {
        switch shape.pattern {
        case "/settings/accounts":
            .accounts(search: address["q"], after: address["after"], afterDeleting: address["deleted"] != nil)
        case "/settings/accounts/:id": shape.id().map(AdminPage.account)
        case "/settings/accounts/:id/delete": shape.id().map(AdminPage.deleteAccount)
        case "/settings/signup": .signup(isSaved: address["saved"] != nil)
        case "/settings/community": .community
        case "/settings/server": .server(before: address.value("before"), afterTest: address["tested"] != nil)
        default: nil
        }
    }
}

/// What only an admin can POST.
public enum AdminAction: Equatable, Sendable {
    case deleteAccount(LifterID)
    case change(LifterID, Change)
    case setEmail(LifterID)
    case chooseSignupMode
    case invite
    case revokeInvitation(InvitationID)
    case sendTestMail
    case setCommunity(isOpen: Bool)
    case decideReport(ReportID, removing: Bool)

    public enum Change: String, CaseIterable, Sendable {
        case suspend, reinstate, promote, demote
        case makeResetLink = "reset-link"
    }

    var address: Address {
        switch self {
        case .deleteAccount(let id): AdminPage.deleteAccount(id).address
        case .change(let id, let change): Address("settings", "accounts", id.rawValue, change.rawValue)
        case .setEmail(let id): Address("settings", "accounts", id.rawValue, "email")
        case .chooseSignupMode: AdminPage.signup().address
        case .invite: Address("settings", "invitations")
        case .revokeInvitation(let id): Address("settings", "invitations", id.rawValue, "revoke")
        case .sendTestMail: Address("settings", "server", "test-mail")
        case .setCommunity(let isOpen): Address("settings", "community", isOpen ? "on" : "off")
        case .decideReport(let id, let removing):
            Address("settings", "reports", id.rawValue, removing ? "remove" : "dismiss")
        }
    }

    static func matching(_ shape: Shape) -> AdminAction? {
        switch shape.pattern {
        case "/settings/accounts/:id/delete": shape.id().map(AdminAction.deleteAccount)
        case "/settings/accounts/:id/email": shape.id().map(AdminAction.setEmail)
        case "/settings/signup": .chooseSignupMode
        case "/settings/invitations": .invite
        case "/settings/invitations/:id/revoke": shape.id().map(AdminAction.revokeInvitation)
        case "/settings/server/test-mail": .sendTestMail
        case "/settings/community/on": .setCommunity(isOpen: true)
        case "/settings/community/off": .setCommunity(isOpen: false)
        case "/settings/reports/:id/remove": shape.id().map { .decideReport($0, removing: true) }
        case "/settings/reports/:id/dismiss": shape.id().map { .decideReport($0, removing: false) }
        default: changes[shape.pattern].flatMap { change in shape.id().map { .change($0, change) } }
        }
    }

    private static let changes = Dictionary(
        uniqueKeysWithValues: Change.allCases.map { ("/settings/accounts/:id/\($0.rawValue)", $0) })
}
