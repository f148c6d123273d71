import Domain
import Routes
import Services
import Views

struct LoginHandler {
    let logins: Logins
    let signupMode: SignupMode

    func show(returningTo next: Page?, after farewell: PublicPage.Farewell?, to lifter: Lifter?) -> Reply {
        guard lifter == nil else { return .seeOther(next ?? .today) }
        return .show(
            LoginPage(signupMode, form: Form([.next: next.map { Links.relative($0.address) }]), farewell: farewell))
    }

    func logIn(_ form: Form<LoginField>, from visit: Visit) async throws -> Reply {
        var form = form
        guard let (login, password) = form.readCredentials() else { return .refuse(LoginPage(signupMode, form: form)) }
        do {
            let token = try await logins.logIn(
                as: login, password: password, from: visit.origin, replacing: visit.login?.token)
            return .seeOther(Page.parse(form[.next]) ?? .today, login: .start(token))
        } catch AccountRefusal.wrongCredentials {
            return .refuse(LoginPage(signupMode, form: form, wasRefused: true))
        } catch let throttled as Throttled {
            return throttled.reply(to: form, from: visit) { LoginPage(signupMode, form: $0) }
        }
    }

    func logOut(_ token: Secret) async throws -> Reply {
        try await logins.logOut(token)
        return .seeOther(.login(after: .logout), login: .end)
    }
}
