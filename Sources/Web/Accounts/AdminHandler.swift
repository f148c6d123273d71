import Domain
import Routes
import Services
import Views

/// The list of accounts, and deleting one.
struct AdminHandler {
    let administration: Administration

    func list(_ form: Form<AccountSearchField>, isAfterDeleting: Bool, for admin: Admin) async throws -> Reply {
        var form = form
        guard let search = form.readSearch() else {
            return .refuse(AccountsPage(search: form, accounts: nil, isAfterDeleting: false))
        }
        let accounts = try await administration.accounts(matching: search, after: form[.after])
        return .show(AccountsPage(search: form, accounts: accounts, isAfterDeleting: isAfterDeleting))
    }

    func warn(ofDeleting id: LifterID, for admin: Admin) async throws -> Reply {
        guard try await !administration.isLastAdmin(id) else { return .show(ErrorPage.lastAdmin) }
        return .show(DeleteAccountPage(.other(try await administration.account(id))))
    }

    func delete(_ id: LifterID, for admin: Admin) async throws -> Reply {
        do {
            try await administration.delete(id)
            return id == admin.lifter.id
                ? .seeOther(.login(after: .deletion), login: .end) : .seeOther(.admin(.accounts(afterDeleting: true)))
        } catch AccountRefusal.lastAdmin {
            return .refuse(ErrorPage.lastAdmin)
        }
    }
}
