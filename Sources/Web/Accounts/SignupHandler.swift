import Domain
import HTTP
import Routes
import Services
import Views

/// Sign-up, and the set-up link that makes the first admin.
struct SignupHandler {
    let signups: Signups
    let firstAdmin: FirstAdmin
    let calendar: LocalCalendar

    func show(to lifter: Lifter?) -> Reply {
        guard lifter == nil else { return .seeOther(.today) }
        return signups.mode == .open ? .show(SignupPage(form: Form(), action: .signUp)) : closed
    }

    func signUp(_ form: Form<SignupField>, from visit: Visit) async throws -> Reply {
        guard signups.mode == .open else { return closed }
        return try await register(form, action: .signUp, from: visit) {
            try await signups.signUp($0, from: visit.origin)
        }
    }

    func showSetup(_ token: Secret, to lifter: Lifter?) async throws -> Reply {
        guard try await firstAdmin.isValid(token) else { return spent }
        guard let lifter else { return .show(SignupPage(form: Form(), action: .setUp(token))) }
        return .show(BecomeAdminPage(lifter: lifter, token: token))
    }

    func setUp(_ form: Form<SignupField>, with token: Secret, from visit: Visit) async throws -> Reply {
        guard try await firstAdmin.isValid(token) else { return spent }
        do {
            if let lifter = visit.login?.lifter {
                try await firstAdmin.promote(lifter, with: token)
                return .seeOther(.admin(.accounts()))
            }
            return try await register(form, action: .setUp(token), from: visit) {
                try await firstAdmin.signUp($0, with: token, from: visit.origin)
            }
        } catch AccountRefusal.setupLinkSpent {
            return spent
        }
    }

    private func register(
        _ form: Form<SignupField>, action: PublicAction, from visit: Visit, open: (Registration) async throws -> Secret
    ) async throws -> Reply {
        var form = form
        let zone = calendar.zones.zone(named: form[.timeZone]) ?? .utc
        let registration = form.readRegistration(in: zone, today: calendar.today(in: zone))
        do {
            try await signups.checkAvailable(username: form.username, email: form.email, from: visit.origin)
            if let registration { return .seeOther(.today, login: .start(try await open(registration))) }
        } catch AccountRefusal.taken(let username, let email) {
            form.rejectTaken(username: username, email: email)
        } catch let throttled as Throttled {
            return throttled.reply(to: form, from: visit) { SignupPage(form: $0, action: action) }
        }
        return .refuse(SignupPage(form: form, action: action))
    }

    private var closed: Reply {
        let title = signups.mode == .invite ? "Sign-up is by invitation" : "Sign-up is closed"
        return .show(ErrorPage(title, "Ask this server’s admin for an account."), status: .forbidden)
    }

    private var spent: Reply {
        let message = "This server has an admin already, or has printed a newer link since it was restarted."
        return .show(ErrorPage("This link no longer works", message), status: .notFound)
    }
}
