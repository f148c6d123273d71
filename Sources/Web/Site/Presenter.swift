import Domain
import HTTP
import Routes
import Services
import Views

/// Turns a handler's reply into a response: draws the page, or makes the redirect, and sets the cookies.
struct Presenter: Sendable {
    private static let pageHeaders: Headers = [
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ]

    let links: Links
    let frame: SiteFrame
    let cookies: Cookies
    let calendar: LocalCalendar
    let logbook: Logbook

    func response(for reply: Reply, to visit: Visit) -> Response {
        var response = Response(reply.status, headers: reply.headers)
        response.headers.add("cache-control", "no-store")
        switch reply.content {
        case .view(let view):
            let context = context(for: visit)
            response.body = view.document(in: context).html(in: context).bytes
            response.headers.add(Self.pageHeaders)
        case .json(let bytes):
            response.body = bytes
            response.headers.add("content-type", "application/json")
        case .stream(let stream):
            response.stream = stream
        case .page(let page):
            response.headers.add("location", links.to(page).path)
        case .publicPage(let page):
            response.headers.add("location", links.to(page).path)
        }

        switch reply.newToken {
        case .start(let secret): response.set(cookies.cookie(.newToken, secret))
        case .end: response.set(cookies.cookie(.newToken, nil))
        case nil: break
        }
        switch reply.login {
        case .start(let token):
            response.set(cookies.cookie(.login, token))
            response.set(cookies.cookie(.browser, visit.browser))
        case .end:
            response.set(cookies.cookie(.login, nil))
        case nil:
            if visit.renewsLogin { response.set(cookies.cookie(.login, visit.login?.token)) }
            if let browser = visit.newBrowser { response.set(cookies.cookie(.browser, browser)) }
        }
        return response
    }

    private func context(for visit: Visit) -> Context {
        let lifter = visit.login?.lifter
        return Context(
            frame: frame, lifter: lifter, habits: calendar.habits(for: lifter?.preferences ?? Preferences()),
            makeToken: { FormToken.make(for: visit.login?.token ?? visit.browser) }, makeKey: logbook.newKey)
    }
}

extension LocalCalendar {
    func habits(for preferences: Preferences) -> Habits {
        Habits(today: today(in: preferences.timeZone), preferences: preferences)
    }
}
