import Domain
import Routes

/// The summary of a finished workout.
struct SummaryPanel {
    let screen: TrainingContext
    /// The title and the note.
    var form = Form<TrainingField>()

    var html: HTML {
        let links = screen.page.links
        let workout = screen.training?.workout
        let entries = workout?.performed ?? []
        let records = entries.flatMap(\.sets).count(where: \.isRecord)
        return """
            <section class="panel" id="summary"\(hidden: workout == nil)>
              <h2 tabindex="-1">\(say: "Finished")</h2>
              <p data-slot="totals">\(workout?.totals(in: screen.page.defaults.preferences.unit, bodyweight: screen.training?.bodyweight) ?? "")</p>
              <p class="records" data-slot="records">\(if: records > 0, "\(say: "\(records, "new record", "new records")")")</p>
              <p class="undone" data-slot="undone">\(workout?.undone ?? "")</p>
              <ol class="card workout entries" data-slot="entries"\(hidden: entries.isEmpty)>\(each: entries, item)</ol>
              \(changes)
              \(text)
              <div class="split">
                \(screen.form(.reopen, "<button class=\"link\">\(say: "Reopen")</button>"))
                <a class="link" href="\(links.to(workout.map { .editWorkout($0.id) } ?? .today))" data-slot="edit">\(say: "Date and times")</a>
              </div>
              <a class="button" href="\(links.to(.today))">\(say: "Done")</a>
              <template id="line">\(Self.line)</template>
              <template id="run">\(Self.run)</template>
            </section>
            """
    }

    private func item(_ entry: Entry) -> HTML {
        let lastTime = screen.training?.lastTimes[entry.exercise.id]?.sets ?? []
        let comparison = screen.training?.workout.comparison(at: entry, with: lastTime)
        let next = screen.training?.outcome.nextTargets[entry.id]
        return """
            <li>\(entry.line.html)<p class="muted">\(comparison ?? "")</p>\
            <p class="next-time">\(next ?? "")</p></li>
            """
    }

    private var text: HTML {
        let fields: HTML = """
            \(hiddenInput(TrainingField.was, form[.was]))
            \(form.text(.title, hint: "optional"))
            \(form.textArea(.workoutNote, lines: 2))
            <button class="button quiet">\(say: "Save title and note")</button>
            """
        let isOpen = !form.isValid || !form.isBlank(.workoutNote)
        return """
            <details id="text"\(if: isOpen, " open")>
              <summary>\(say: "Title and note")</summary>
              \(screen.form(.describe, fields))
            </details>
            """
    }

    /// It needs the server, so the script leaves this form to the browser.
    private var changes: HTML {
        let changes = screen.training?.outcome.changes ?? []
        let action = screen.page.links.posting(.routines(.keepChanges(screen.id)))
        return """
            <div class="card" data-slot="question"\(hidden: changes.isEmpty)>
              \(screen.page.formOpening(posting: action, id: "changes"))\(screen.page.keyInput)
                <h3>\(say: "Keep these in the routine?")</h3>
                <div data-slot="changes">\(each: changes, Self.change)</div>
                <div class="buttons">
                  \(verbButton(RoutineVerb.delete, "Just today", class: "button quiet"))
                  \(verbButton(RoutineVerb.save, "Keep", class: "button quiet"))
                </div>
              </form>
              <template id="change">\(Self.change(nil))</template>
            </div>
            """
    }

    private static func change(_ change: RoutineChange?) -> HTML {
        """
        <label class="checkbox"><input type="checkbox" name="\(RoutineField.entry.rawValue)" \
        value="\(change?.entry.rawValue ?? "")" checked><span data-slot="words">\(change?.words ?? "")</span></label>
        """
    }

    // `line` and `run` are blank templates of `EntryLine.html`.
    private static let line: HTML = """
        <li><div class="entry"><span class="exercise" data-slot="name"></span><span class="runs" data-slot="runs"></span></div>\
        <p class="muted" data-slot="comparison"></p><p class="next-time" data-slot="next"></p></li>
        """
    private static var run: HTML {
        """
        <span><span data-slot="notation"></span> <small data-slot="remarks"></small> \
        <em class="record" data-slot="record"></em></span>
        """
    }
}
