import Domain
import HTTP
import Routes
import Services
import Views

/// The set-up link that makes the first admin.
struct SetupHandler {
    let registrar: Registrar
    let firstAdmin: FirstAdmin

    func show(_ token: Secret, to lifter: Lifter?) async throws -> Reply {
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
            return try await registrar.register(SignupPage(form: form, action: .setUp(token)), from: visit) {
                try await firstAdmin.signUp($0, with: token, from: visit.origin)
            }
        } catch AccountRefusal.setupLinkSpent {
            return spent
        }
    }

    private var spent: Reply {
        let message = "This server has an admin already, or has printed a newer link since it was restarted."
        return .show(ErrorPage("This link no longer works", message), status: .notFound)
    }
}
