import Domain
import Routes

/// Says what undoing an import would take away, before it does.
public struct UndoImportPage: View {
    private static let mostDays = 20

    let file: Import
    let changes: ImportChanges
    let form: Form<ImportField>

    public init(_ file: Import, changes: ImportChanges, form: Form<ImportField>) {
        self.file = file
        self.changes = changes
        self.form = form
    }

    public func document(in context: Context) -> Document {
        let others = [
            (file.additions.weighings.count, "bodyweight"), (file.additions.routines.count, "routine"),
            (file.additions.programs.count, "program"),
        ]
        let things =
            [(changes.unchanged + changes.edited.count).counting("workout")]
            + others.filter { $0.0 > 0 }.map { $0.counting($1) }
        let fields: HTML = """
            <section class="card">
            <p>This takes out of your log what came from <strong>\(file.title)</strong>: \(things.joined(separator: ", ")).</p>
            \(changes.edited.isEmpty ? "<p class=\"muted\">You have edited none of the workouts since.</p>" : edited(context))
            </section>
            \(buttons("Undo the import", cancel: context.links.to(.transfer(.file(file.id))), isDestructive: true))
            """
        return Document(
            title: "Undo import", tab: .more, hasProblems: !form.isValid,
            content: """
                <header class="heading"><h1>Undo import</h1></header>
                \(alert(form.objection))
                \(context.form(.transfer(.undo(file.id)), fields))
                """)
    }

    /// They stay unless the lifter says otherwise, since they may hold sets that were logged here and are in no file.
    private func edited(_ context: Context) -> HTML {
        let days = Set(changes.edited.map(\.day)).sorted()
        return """
            <p>You have edited \(changes.edited.count.counting("workout")) since: \
            \(days.suffix(Self.mostDays).map(context.dates.brief).joined(separator: " · "))\(if: days.count > Self.mostDays, " and earlier"). What you have edited stays.</p>
            \(Form<ImportField>().checkbox(.removesEdited, value: String(changes.edited.count)))
            """
    }
}
