import Domain

/// What anyone can GET.
public enum PublicPage: Equatable, Sendable {
    case login(returningTo: Page? = nil, after: Farewell? = nil)
    case signup
    case setup(Secret)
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
        case .signup: Address("signup")
        case .setup(let token): Address("setup", token.text)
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
        case "/signup": .signup
        case "/setup/:token": shape.secret.map(PublicPage.setup)
        case "/calculators/one-rep-max": .oneRepMax
        case "/calculators/wilks": .wilks
        case "/calculators/plates": .plateCalculator
        default: nil
        }
    }
}

/// What anyone can POST.
public enum PublicAction: Equatable, Sendable {
    case logIn
    case signUp
    case setUp(Secret)

    public var address: Address {
        switch self {
        case .logIn: PublicPage.login().address
        case .signUp: PublicPage.signup.address
        case .setUp(let token): PublicPage.setup(token).address
        }
    }

    public static func matching(_ shape: Shape) -> PublicAction? {
        switch shape.pattern {
        case "/login": .logIn
        case "/signup": .signUp
        case "/setup/:token": shape.secret.map(PublicAction.setUp)
        default: nil
        }
    }
}
