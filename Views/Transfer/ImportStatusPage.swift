import Domain
import Routes

/// An import that has been confirmed: its progress, and then its result.
public struct ImportStatusPage: View {
    let file: Import

    public init(_ file: Import) {
        self.file = file
    }

    public func document(in context: Context) -> Document {
        let links = context.links
        let (title, body): (String, HTML) =
            switch file.stage {
            case .uploading, .discarding, .waiting, .writing:
                (
                    "Importing",
                    progress(
                        "\(file.written.grouped) of \(file.totals.workouts.counting("workout"))", done: file.written)
                )
            case .counting: ("Importing", progress("The workouts are in. Working out records and charts."))
            case .retreating:
                ("The import broke off", progress("Nothing was added. Tidying up, so that you can try again."))
            case .undoing: ("Undoing the import", progress("The workouts are out. Working out records and charts."))
            case .undone:
                (
                    "Import undone",
                    "<p>\(takenOut) The file can be imported again.</p>"
                )
            case .done: ("Imported", result(context))
            }
        return Document(
            title: title, tab: .more,
            content: """
                \(heading(title, backTo: "Import", links.to(.transfer(.imports()))))
                <p class="muted">\(file.title)\(ifLet: file.format, { " · \($0.name)" }) · \(context.dates.brief(file.day))</p>
                \(body)
                """)
    }

    private var takenOut: String {
        guard file.kept > 0 else { return "Its workouts have been taken out of your log." }
        return
            "\(file.kept.counting("workout")) that you had edited \(file.kept == 1 ? "stays" : "stay") in your log, and the rest are out."
    }

    private func progress(_ words: String, done: Int? = nil) -> HTML {
        """
        <section class="card">
        <label for="progress">\(words)</label>
        <progress id="progress"\(ifLet: done, { " value=\"\($0)\" max=\"\(max(file.totals.workouts, 1))\"" })></progress>
        </section>
        <p class="muted">It goes on if you leave this page.</p>
        """
    }

    private func result(_ context: Context) -> HTML {
        let links = context.links
        let after = file.totals.lastDay.flatMap { $0 < context.habits.today ? $0.adding(days: 1) : nil }
        return """
            <section class="card">\(file.totals.html(in: context))<a class="button" href="\(links.to(.history(before: after)))">See the workouts</a></section>
            <ul class="menu">
            \(menuRow("Progress", links.to(.progress(.overview))))
            \(menuRow("Exercises", links.to(.exercises()), hint: "rename or merge"))
            \(menuRow("Undo this import", links.to(.transfer(.undo(file.id)))))
            </ul>
            """
    }
}

extension ImportTotals {
    func html(in context: Context) -> HTML {
        let unit = context.habits.preferences.unit
        let volume = Int(exactly: (volumeInKilograms / unit.kilograms).rounded()) ?? 0
        let span = [firstDay, firstDay == lastDay ? nil : lastDay].compactMap(\.self).map {
            $0.brief(context.habits.preferences.dateFormat, today: .distantFuture)
        }
        let others = [
            weighings > 0 ? weighings.counting("bodyweight") : nil, routines > 0 ? routines.counting("routine") : nil,
        ].compactMap(\.self)
        return """
            <p class="figure">\(workouts.grouped) <span>workout\(if: workouts != 1, "s") on \(days.counting("day"))</span></p>
            \(if: !span.isEmpty, "<p>\(span.joined(separator: " to "))</p>")
            <p class="muted">\(([sets.counting("set"), reps.counting("rep"), "\(volume.grouped) \(unit.rawValue) lifted"] + others).joined(separator: " · "))</p>
            """
    }
}
