import Domain
import Routes

public struct ChangePasswordPage: View {
    let form: Form<ChangePasswordField>

    public init(form: Form<ChangePasswordField>) {
        self.form = form
    }

    public func document(in context: Context) -> Document {
        let settings = context.links.to(.settings())
        // The username tells a password manager which password to replace.
        let fields: HTML = """
            <input type="text" autocomplete="username" value="\(context.lifter?.username.rawValue ?? "")" hidden>
            \(form.password(.current))
            \(form.password(.new, isNew: true))
            <p class="muted">Your other devices will be logged out.</p>
            \(buttons("Change password", cancel: settings))
            """
        return Document(
            title: "Change password", tab: .more, hasProblems: !form.isValid,
            content: """
                \(heading("Change password", backTo: "Settings", settings))
                \(alert(form.objection))
                \(context.form(.changePassword, fields))
                """)
    }
}
