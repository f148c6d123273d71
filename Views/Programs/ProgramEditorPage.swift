import Domain
import Routes

/// A program's text, its problems, and how it would run. The script sends the form for a check as
/// the lifter types, and copies each part that is marked `data-checked` from the answer.
public struct ProgramEditorPage: View {
    /// Nil for a new program.
    let id: ProgramID?
    let form: Form<ProgramTextField>
    /// Nil before anything has been typed.
    let check: ProgramCheck?

    public init(_ id: ProgramID?, form: Form<ProgramTextField>, check: ProgramCheck?) {
        self.id = id
        self.form = form
        self.check = form.isBlank(.text) && form.isValid ? nil : check
    }

    public func document(in context: PageContext) -> Document {
        let title: Message = id == nil ? "Write a program" : "Edit program"
        let back = context.links.to(.programs(id.map { .program($0) } ?? .list()))
        // Enter in a field of the preview presses the first button, which must only check.
        let fields: HTML = """
            <div class="text-pane">
              \(alert(form.formError))\(form.hidden(.version))
              \(form.codeArea(.text, lines: 20, usual: NotationExamples.program))
              <div class="buttons">
                \(verbButton(ProgramVerb.check, "Check", class: "button quiet"))
                \(verbButton(ProgramVerb.save, "Save", class: "button"))
              </div>
              <div id="problems" role="status" data-checked>\(problems)</div>
              \(NotationGuide.html)
            </div>
            <div class="preview-pane">
              \(ProgramPreview(report: check?.report, form: form, unit: context.defaults.preferences.unit).html)
            </div>
            """
        return Document(
            title: title, tab: .programs, scripts: [.programEditorScript],
            hasProblems: !form.isValid,
            content: """
                \(heading(title, backTo: id == nil ? "Programs" : "Program", back))
                \(context.formOpening(posting: context.links.posting(.programs(.write(id))), id: "program-editor"))\(context.keyInput)
                \(fields)
                </form>
                """)
    }

    private var problems: HTML {
        guard let check else { return "" }
        let unknown = Set(check.problems.compactMap { $0.unknownExercise?.key })
        let creating = form.namesToCreate.filter { !unknown.contains($0.key) }
        let contents = check.report?.contents
        let summary: Message? = contents.map { contents in
            let counts: [Message?] = [
                "No problems", "\(contents.program.weekCount, "week", "weeks")",
                "\(contents.program.days.count(where: \.hasSets), "workout", "workouts")",
            ]
            return counts.dotted ?? ""
        }
        return """
            \(ifLet: summary, { "<p class=\"sound\">\($0)</p>" })
            <ul class="text-problems">\(each: check.problems, { item($0, class: "problem") })\
            \(each: check.warnings, { item($0, class: "muted") })\(each: creating, { "<li>\(creation(of: $0, isTicked: true))</li>" })</ul>
            """
    }

    private func item(_ problem: NotationError, class style: String) -> HTML {
        let fix: HTML? = problem.fix.map {
            "<button class=\"link\" name=\"\(ProgramTextField.fix.rawValue)\" value=\"\(problem.line)\">\(say: "Did you mean \($0.new)?")</button>"
        }
        return """
            <li><p class="\(style)" data-line="\(problem.line)">\(problem.sentence)</p>\(fix ?? "")\
            \(ifLet: problem.unknownExercise, { creation(of: $0, isTicked: false) })</li>
            """
    }

    private func creation(of name: Name, isTicked: Bool) -> HTML {
        """
        <label class="checkbox"><input type="checkbox" name="\(ProgramTextField.create.rawValue)" value="\(name)"\
        \(if: isTicked, " checked")>\(say: "Make “\(name)” a new exercise")</label>
        """
    }
}
