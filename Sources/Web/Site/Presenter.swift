import Domain
import HTTP
import Routes
import Services
import Views

/// Turns a handler's reply into a response: draws the page, or makes the redirect, and sets the
/// cookies.
struct Presenter: Sendable {
    static let policy = policy(formsLeadingTo: "'self'")
    private static let pageHeaders = headers(with: policy)
    /// Browsers apply `form-action` to every redirect after a form, and a provider may redirect to
    /// any site.
    private static let departureHeaders = headers(with: policy(formsLeadingTo: "*"))

    let links: Links
    let frame: SiteFrame
    let cookies: Cookies
    let calendar: LocalCalendar
    let logbook: Logbook
    let cache = PageCache()

    func response(for reply: Reply, to context: RequestContext) -> Response {
        var response = Response(reply.status, headers: reply.headers)
        response.headers.add("cache-control", "no-store")
        switch reply.content {
        case .view(let view):
            let page = draw(view, for: context, keeping: reply.reuse)
            response.body = page.html.bytes
            response.headers.fill(
                from: page.leadsToProvider ? Self.departureHeaders : Self.pageHeaders)
        case .html(let bytes):
            response.body = bytes
            response.headers.fill(from: Self.pageHeaders)
        case .json(let bytes):
            response.body = bytes
            response.headers.add("content-type", "application/json")
        case .stream(let stream, let length):
            response.stream = stream
            response.streamLength = length
        case .file(let file, let version, let type):
            // A browser may cache the file, but must revalidate, so access is checked each time.
            let headers: Headers = [
                "cache-control": "private, no-cache", "cross-origin-resource-policy": "same-origin",
            ]
            response = Representation(version: version, length: file.size, contentType: type)
                .response(
                    to: context.request.head, headers: headers, read: file.read)
        case .nothing:
            break
        case .page(let page):
            var links = links
            links.athlete = context.coachAccess?.owner
            response.headers.add("location", links.to(page).path)
        case .publicPage(let page):
            response.headers.add("location", links.to(page).path)
        case .elsewhere(let address):
            response.headers.add("location", address)
        }

        if reply.newSecret != nil || context.hasTakenNewSecret {
            response.set(cookies.cookie(.newSecret, reply.newSecret, for: context))
        }
        if let cookie = cookies.languageCookie(for: context) { response.set(cookie) }
        switch reply.login {
        case .start(let token):
            response.set(cookies.cookie(.login, token, for: context))
            response.set(cookies.cookie(.browser, context.browser, for: context))
        case .end:
            response.set(cookies.cookie(.login, nil, for: context))
        case nil:
            if context.renewsLogin {
                response.set(cookies.cookie(.login, context.login?.token, for: context))
            }
            if let browser = context.newBrowser {
                response.set(cookies.cookie(.browser, browser, for: context))
            }
        }
        return response
    }

    /// A coach's view of an athlete is never kept, since it doesn't follow the coach's revision.
    private func draw(
        _ view: any View, for context: RequestContext, keeping reuse: Reply.Reuse?
    ) -> DrawnPage {
        var reusable = ReusablePage()
        let page = pageContext(for: context) {
            reusable.token = context.formToken
            return context.formToken
        } key: { [logbook] in
            let key = logbook.newKey()
            reusable.keys.append(key)
            return key
        }
        let drawn = view.draw(in: page)
        if let reuse, let lookup = context.cacheLookup, context.coachAccess == nil {
            reusable.html = drawn.html.bytes
            cache.keep(reusable, for: lookup, until: reuse.until)
        }
        return drawn
    }

    /// An offline copy has no token and no keys, so that it stays the same while its log does. The
    /// script fills them in.
    func drawOfflineCopy(of view: any View, for context: RequestContext) -> DrawnPage {
        let page = pageContext(
            for: context, isOfflineCopy: true, token: { "" }, key: { OperationKey(bits: 0) })
        return view.draw(in: page)
    }

    private func pageContext(
        for context: RequestContext, isOfflineCopy: Bool = false, token: @escaping () -> String,
        key: @escaping () -> OperationKey
    ) -> PageContext {
        var preferences =
            context.coachAccess?.preferences ?? context.login?.lifter.preferences
            ?? Preferences(dateFormat: context.translator.region.dateFormat)
        preferences.translator = context.translator
        if context.coachAccess != nil || context.convertsWeights {
            preferences.translator.unit = preferences.unit
        }
        let request = RequestInfo(
            requestID: context.request.id, adminReset: context.login?.adminReset
        ) { [zones = calendar.zones, zone = preferences.timeZone] in
            zones.offset(in: zone, at: $0)
        }
        return PageContext(
            frame: frame, lifter: context.login?.lifter, coaching: context.coachAccess?.coaching,
            defaults: calendar.defaults(for: preferences), request: request,
            isOfflineCopy: isOfflineCopy, makeToken: token, makeKey: key)
    }

    private static func headers(with policy: String) -> Headers {
        ["content-type": "text/html; charset=utf-8", "content-security-policy": policy]
    }

    private static func policy(formsLeadingTo sources: String) -> String {
        """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; \
        connect-src 'self'; manifest-src 'self'; form-action \(sources); base-uri 'none'; \
        frame-ancestors 'none'
        """
    }
}

extension LocalCalendar {
    func defaults(for preferences: Preferences) -> InputDefaults {
        InputDefaults(today: today(in: preferences.timeZone), preferences: preferences)
    }
}
