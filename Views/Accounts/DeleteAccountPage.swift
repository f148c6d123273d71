import Domain
import Routes

/// The warning before an account is deleted, by its owner or by an admin.
public struct DeleteAccountPage: View {
    public enum Target {
        case own(Username)
        case other(Account)
    }

    let target: Target
    let form: Form<DeleteAccountField>

    public init(_ target: Target, form: Form<DeleteAccountField> = Form()) {
        self.target = target
        self.form = form
    }

    public func document(in context: Context) -> Document {
        let (username, action, cancel, fields): (Username, Action, Page, HTML) =
            switch target {
            case .own(let username): (username, .deleteAccount, .settings(), form.password(.password))
            case .other(let account): (account.username, .admin(.deleteAccount(account.id)), .admin(.accounts()), "")
            }
        let confirm = buttons("Delete for ever", cancel: context.links.to(cancel), isDestructive: true)
        return Document(
            title: "Delete account", tab: .more, hasProblems: !form.isValid,
            content: """
                <header class="heading"><h1>Delete account</h1></header>
                \(alert(form.objection))
                <section class="card">
                  <h2>This is permanent</h2>
                  <p>The account <strong>\(username)</strong> will be removed at once, with every workout and \
                  everything else in it. It can’t be undone.</p>
                </section>
                \(context.form(action, "\(fields)\(confirm)"))
                """)
    }
}
