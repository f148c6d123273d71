import Domain
import Routes
import Services
import Views

/// The forms that ask a lifter who is logged in for their password.
struct SecurityHandler {
    private static let wrongPassword = InputProblem("is incorrect")

    let security: AccountSecurity
    let administration: Administration

    func changePassword(_ form: Form<ChangePasswordField>, for lifter: Lifter, from visit: Visit) async throws -> Reply
    {
        var form = form
        if let (current, new) = form.readChange(for: lifter) {
            do {
                let token = try await security.changePassword(from: current, to: new, for: lifter, origin: visit.origin)
                return .seeOther(.settings(saved: .password), login: .start(token))
            } catch AccountRefusal.wrongCredentials {
                form.reject(.current, Self.wrongPassword)
            } catch let throttled as Throttled {
                return throttled.reply(to: form, from: visit, page: ChangePasswordPage.init)
            }
        }
        return .refuse(ChangePasswordPage(form: form))
    }

    func warnOfDeleting(_ lifter: Lifter) async throws -> Reply {
        guard try await !administration.isLastAdmin(lifter.id) else { return .show(ErrorPage.lastAdmin) }
        return .show(DeleteAccountPage(.own(lifter.username)))
    }

    func deleteAccount(_ form: Form<DeleteAccountField>, of lifter: Lifter, from visit: Visit) async throws -> Reply {
        var form = form
        if let password = form.readPassword() {
            do {
                try await security.deleteAccount(of: lifter, password: password, origin: visit.origin)
                return .seeOther(.login(after: .deletion), login: .end)
            } catch AccountRefusal.wrongCredentials {
                form.reject(.password, Self.wrongPassword)
            } catch AccountRefusal.lastAdmin {
                return .refuse(ErrorPage.lastAdmin)
            } catch let throttled as Throttled {
                return throttled.reply(to: form, from: visit) { DeleteAccountPage(.own(lifter.username), form: $0) }
            }
        }
        return .refuse(DeleteAccountPage(.own(lifter.username), form: form))
    }
}

extension ErrorPage {
    static var lastAdmin: ErrorPage {
        ErrorPage(
            "The last admin can’t be deleted",
            "First make someone else an admin: run “lifting-log user promote USERNAME” on the server.")
    }
}
