import API
import Domain
import HTTP
import Platform
import Routes
import Services
import Views

/// The entry point for requests. It finds the route, establishes who is asking, checks a form's
/// CSRF token, and only then calls `Handlers`.
public struct Site: Responder {
    public struct Settings: Sendable {
        public var baseURL: BaseURL?
        public var proxies: TrustedProxies

        public init(baseURL: BaseURL? = nil, proxies: TrustedProxies) {
            self.baseURL = baseURL
            self.proxies = proxies
        }
    }

    private let commonHeaders: Headers
    private let settings: Settings
    private let logins: Logins
    private let handlers: Handlers
    private let api: JSONAPI
    private let resources: Resources
    private let presenter: Presenter
    private let failures: Failures
    private let log: Logger

    public var links: Links { presenter.links }

    public init(_ settings: Settings, services: AppServices, assets: Assets, log: Logger) throws {
        let links = Links(baseURL: settings.baseURL, assetVersion: assets.version)
        self.settings = settings
        self.log = log
        commonHeaders = Self.commonHeaders(at: settings.baseURL)
        logins = services.accounts.logins
        api = JSONAPI(
            services, origin: settings.baseURL?.origin,
            basePath: settings.baseURL?.pathPrefix ?? "", log: log
        ) {
            links.to(.routines(.shared($0))).path
        }
        resources = Resources(
            assets: assets, links: links, maintenance: services.maintenance, log: log)
        let features = ServerFeatures(
            origin: settings.baseURL?.origin, mail: services.accounts.sendsMail,
            providers: services.accounts.identities.providers)
        presenter = Presenter(
            links: links,
            frame: SiteFrame(
                links: links, features: features, modules: assets.imports.modulesByScript,
                scriptWords: assets.scriptWords.asset),
            cookies: Cookies(baseURL: settings.baseURL),
            calendar: services.calendar,
            logbook: services.logbook)
        handlers = Handlers(
            services, origin: settings.baseURL?.origin, presenter: presenter, log: log)
        failures = Failures(links: links, baseURL: settings.baseURL, log: log)
    }

    public func respond(to request: Request) async -> Response {
        var response = await answer(request)
        response.headers.fill(from: commonHeaders)
        return response
    }

    private static func commonHeaders(at baseURL: BaseURL?) -> Headers {
        var headers: Headers = [
            "x-content-type-options": "nosniff", "referrer-policy": "same-origin",
            "content-security-policy": "frame-ancestors 'none'",
        ]
        // This holds for every port and path of a host, so it could shut out a neighbouring site.
        if let baseURL, baseURL.isSecure, baseURL.isAloneOnHost {
            headers.add("strict-transport-security", "max-age=31536000")
        }
        return headers
    }

    private func answer(_ request: Request) async -> Response {
        let url = RequestURL(request.head.target, below: settings.baseURL?.pathSegments ?? [])
        // A health check doesn't go through the proxy, so it may leave the base path out.
        if request.head.isRead,
            let resource = (url ?? RequestURL(request.head.target)).flatMap(Resource.matching),
            let response = await resources.response(for: resource, to: request.head)
        {
            return response
        }
        if let path = url?.segments, path.starts(with: JSONAPI.root) {
            return await api.respond(to: request, at: Array(path.dropFirst(JSONAPI.root.count)))
        }
        let context = RequestContext(request, cookies: presenter.cookies, proxies: settings.proxies)
        guard let url else { return presenter.response(for: failures.outsideBasePath, to: context) }
        let route = Route(url, isRead: request.head.isRead)
        let reply: Reply
        do {
            try await recogniseLogin(of: context, on: route)
            reply = try await self.reply(to: route, for: context)
        } catch {
            reply = failures.reply(for: error, on: route, during: context)
        }
        var response = presenter.response(for: reply, to: context)
        response.routeName = route.name
        return response
    }

    private func reply(to route: Route, for context: RequestContext) async throws -> Reply {
        if context.request.head.isRead {
            if let page = route.publicPage { return try await handlers.show(page, to: context) }
            if let page = route.page {
                guard let login = context.login else {
                    return .seeOther(.login(returningTo: page == .today ? nil : page))
                }
                context.cacheLookup = presenter.cacheLookup(of: login, for: context)
                if let unchanged = presenter.cachedReply(for: context) { return unchanged }
                return try await handlers.show(page, to: login, from: context)
            }
        } else if context.request.head.method == .post, route.takesForm {
            return try await post(
                context.readForm(for: route.action), to: route,
                for: context)
        }
        return route.allowedMethods.map(failures.wrongMethod) ?? failures.notFound
    }

    private func post(
        _ form: Submission, to route: Route, for context: RequestContext
    ) async throws -> Reply {
        let token = form[Submission.tokenField]
        let isFromLogin = FormToken.isValid(token, for: context.login?.token)
        if let action = route.action {
            guard let login = context.login else {
                return action == .logOut && context.knownBrowser != nil
                    ? .seeOther(.login(after: .logout)) : failures.loggedOut(context)
            }
            guard isFromLogin else { return failures.foreignForm(context) }
            return try await handlers.perform(action, with: form, as: login, from: context)
        }
        guard let action = route.publicAction,
            isFromLogin || FormToken.isValid(token, for: context.knownBrowser)
        else {
            return failures.foreignForm(context)
        }
        return try await handlers.perform(action, with: form, from: context)
    }

    private func recogniseLogin(of context: RequestContext, on route: Route) async throws {
        guard let token = presenter.cookies.secret(.login, in: context.request.head) else { return }
        do {
            if let login = try await logins.recognise(token) { context.admit(login) }
        } catch {
            await preserveSubmittedForm(of: context, on: route, sentBy: token)
            throw error
        }
        guard let login = context.login, login.isDueForRenewal else { return }
        do {
            try await logins.renew(login, asking: context.translator.accepted)
            context.renewsLogin = true
        } catch let failure as Unavailable {
            // The log can still be read while the disk is full.
            log.error("A login could not be renewed: \(failure)", request: context.request.id)
        }
    }

    /// Lets the error page offer the form again. The CSRF token can be checked without the
    /// database, and must be, since the offered form gets a new valid token.
    private func preserveSubmittedForm(
        of context: RequestContext, on route: Route, sentBy login: Secret
    ) async {
        guard context.request.head.method == .post, route.action != nil,
            let form = try? await context.readForm(for: nil)
        else {
            context.uncheckedLogin = login
            return
        }
        if FormToken.isValid(form[Submission.tokenField], for: login) {
            context.uncheckedLogin = login
        } else {
            context.forgetForm()
        }
    }
}

extension RequestHead {
    fileprivate var isRead: Bool { method == .get || method == .head }
}
