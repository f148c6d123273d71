import Domain

/// What anyone can GET.
public enum PublicPage: Equatable, Sendable {
    case login(returningTo: Page? = nil, after: Farewell? = nil)
    case signup(SignupWay = .open)
    case setup(Secret)
    case forgotPassword(isSent: Bool = false)
    case resetPassword(Secret)
    /// Where a provider sends the browser back to. Each has its own, so that none can pass for another.
    case providerReturn(Provider.Key)
    case oneRepMax
    case wilks
    case plateCalculator

    /// Why a lifter has arrived at the login page.
    public enum Farewell: String, Sendable {
        case logout, deletion
    }

    public var address: Address {
        switch self {
        case .login(let page, let farewell):
            Address("login", query: ["next": page.map { Links.relative($0.address) }, "after": farewell?.rawValue])
        case .signup(let way): way.address
        case .setup(let token): Address("setup", token.text)
        case .forgotPassword(let isSent): Address("forgot-password", query: ["sent": isSent ? "1" : nil])
        case .resetPassword(let token): Address("reset", token.text)
        case .providerReturn(let provider): Address("oidc", provider.rawValue, "callback")
        case .oneRepMax: Address("calculators", "one-rep-max")
        case .wilks: Address("calculators", "wilks")
        case .plateCalculator: Address("calculators", "plates")
        }
    }

    /// - Parameter parse: reads a "return to" value back into a page, so that it can't lead anywhere else.
    public static func matching(_ shape: Shape, _ address: Address, parse: (String) -> Page?) -> PublicPage? {
        switch shape.pattern {
        case "/login":
            .login(returningTo: address["next"].flatMap(parse), after: address["after"].flatMap(Farewell.init))
        case "/setup/:token": shape.secret.map(PublicPage.setup)
        case "/forgot-password": .forgotPassword(isSent: address["sent"] != nil)
        case "/reset/:token": shape.secret.map(PublicPage.resetPassword)
        case "/oidc/:provider/callback": shape.provider.map(PublicPage.providerReturn)
        case "/calculators/one-rep-max": .oneRepMax
        case "/calculators/wilks": .wilks
        case "/calculators/plates": .plateCalculator
        default: SignupWay.matching(shape).map(PublicPage.signup)
        }
    }
}

/// What anyone can POST.
public enum PublicAction: Equatable, Sendable {
    case logIn
    case logInWith(Provider.Key)
    case signUp(SignupWay)
    case setUp(Secret)
    case askForReset
    case resetPassword(Secret)

    public var address: Address {
        switch self {
        case .logIn: PublicPage.login().address
        case .logInWith(let provider): Address("oidc", provider.rawValue)
        case .signUp(let way): way.address
        case .setUp(let token): PublicPage.setup(token).address
        case .askForReset: PublicPage.forgotPassword().address
        case .resetPassword(let token): PublicPage.resetPassword(token).address
        }
    }

    public static func matching(_ shape: Shape) -> PublicAction? {
        switch shape.pattern {
        case "/login": .logIn
        case "/oidc/:provider": shape.provider.map(PublicAction.logInWith)
        case "/setup/:token": shape.secret.map(PublicAction.setUp)
        case "/forgot-password": .askForReset
        case "/reset/:token": shape.secret.map(PublicAction.resetPassword)
        default: SignupWay.matching(shape).map(PublicAction.signUp)
        }
    }
}

/// How a visitor has come to the sign-up form.
public enum SignupWay: Equatable, Sendable {
    case open
    case invited(Secret)
    /// From a provider, at which they have logged in.
    case vouched(ticket: Secret)

    public var invitation: Secret? { if case .invited(let token) = self { token } else { nil } }

    var address: Address {
        switch self {
        case .open: Address("signup")
        case .invited(let token): Address("invitations", token.text)
        case .vouched(let ticket): Address("signup", ticket.text)
        }
    }

    static func matching(_ shape: Shape) -> SignupWay? {
        switch shape.pattern {
        case "/signup": .open
        case "/invitations/:token": shape.secret.map(SignupWay.invited)
        case "/signup/:token": shape.secret.map(SignupWay.vouched)
        default: nil
        }
    }
}
