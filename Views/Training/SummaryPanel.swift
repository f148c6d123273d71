import Domain
import Routes

/// What a finished workout came to.
struct SummaryPanel {
    let screen: TrainingContext
    let isShown: Bool

    var html: HTML {
        let (links, workout) = (screen.page.links, isShown ? screen.training?.workout : nil)
        let entries = workout?.performed ?? []
        return """
            <section class="panel" id="summary"\(hidden: !isShown)>
              <h2 tabindex="-1">Finished</h2>
              <p data-slot="totals">\(workout?.totals(in: screen.page.habits.preferences.unit, bodyweight: screen.training?.bodyweight) ?? "")</p>
              <ol class="card workout entries" data-slot="entries"\(hidden: entries.isEmpty)>\(each: entries, { "<li>\($0.line.html)</li>" })</ol>
              <div class="split">
                \(screen.form(.reopen, "<button class=\"link\">Reopen</button>"))
                <a class="link" href="\(links.to(workout.map { .editWorkout($0.id) } ?? .today))" data-slot="edit">Title, note, date</a>
              </div>
              <a class="button" href="\(links.to(.today))">Done</a>
              <template id="line">\(Self.line)</template>
              <template id="run">\(Self.run)</template>
            </section>
            """
    }

    // These two are `EntryLine.html`, blank.
    private static let line: HTML = """
        <li><div class="entry"><span class="exercise" data-slot="name"></span><span class="runs" data-slot="runs"></span></div></li>
        """
    private static let run: HTML =
        "<span><em class=\"record\" data-slot=\"record\">Record </em><span data-slot=\"notation\"></span> <small data-slot=\"remarks\"></small></span>"
}
