import Domain
import Routes

/// The sign-up mode, and the invitations that are still open.
public struct DoorPage: View {
    let rule: SignupRule
    let invitations: [Invitation]
    let form: Form<DoorField>
    /// That of the invitation that has just been made.
    public var newLink: Secret?
    public var isSaved = false

    public init(rule: SignupRule, invitations: [Invitation], form: Form<DoorField>) {
        (self.rule, self.invitations, self.form) = (rule, invitations, form)
    }

    public func document(in context: Context) -> Document {
        let links = context.links
        let terms = "It opens one account, within \(Invitation.days) days."
        let invite = context.operationForm(
            .admin(.invite), "\(form.text(.name, hint: "optional"))<button class=\"button\">Make an invitation</button>"
        )
        return Document(
            title: "Sign-up", tab: .more, scripts: [.shareScript], hasProblems: !form.isValid,
            content: """
                \(AdminSection.signup.header(links))
                \(if: isSaved, notice("Saved."))
                \(alert(form.objection))
                \(ifLet: newLink, { context.newLink("Invitation", links.to(.signup(.invited($0))), terms: terms) })
                \(mode(context))
                <h2 class="section">Invitations</h2>
                \(rule.mode == .closed ? "<p class=\"muted\">None works while sign-up is closed.</p>" : invite)
                \(if: !invitations.isEmpty, "<ul class=\"accounts\">\(each: invitations, { row($0, context) })</ul>")
                """)
    }

    private func mode(_ context: Context) -> HTML {
        let modes = [
            Option(SignupMode.open, "Anyone"), Option(SignupMode.invite, "Invited"),
            Option(SignupMode.closed, "Nobody"),
        ]
        guard rule.isFixed else {
            return context.form(
                .admin(.chooseSignupMode),
                "\(form.segments(.mode, modes, or: rule.mode.rawValue))<button class=\"button quiet\">Save</button>")
        }
        let who = rule.mode == .open ? "Anyone" : rule.mode == .invite ? "Only those invited" : "Nobody"
        return "<p>\(who) can open an account. The server’s <code>--signup</code> option fixes that.</p>"
    }

    private func row(_ invitation: Invitation, _ context: Context) -> HTML {
        let name = invitation.name?.rawValue ?? "Unnamed"
        let revoke: HTML = "<button class=\"link subdued\" aria-label=\"Revoke \(name)\">Revoke</button>"
        return """
            <li class="split">
              <div><strong>\(name)</strong><p class="muted">Ends \(context.when(invitation.expires))</p></div>
              \(context.form(.admin(.revokeInvitation(invitation.id)), revoke))
            </li>
            """
    }
}
