import Domain
import Routes

public struct TodayPage: View {
    /// More entries would push the button out of the thumb's reach.
    private static let mostEntries = 3

    let log: DayLog
    let unfinished: UnfinishedWorkout?
    let agenda: Agenda
    let confirmation: Confirmation?
    let line: QuickLineForm
    let timer: ExerciseTimer?
    let gyms: Gyms
    let coachNews: CoachNews

    public init(_ report: TodayReport, confirmation: Confirmation?, line: QuickLineForm) {
        log = report.log
        unfinished = report.unfinished
        agenda = report.agenda
        timer = report.timer
        gyms = report.gyms
        coachNews = report.coachNews
        self.confirmation = confirmation
        self.line = line
    }

    public func document(in context: PageContext) -> Document {
        let links = context.links
        let last: Message? = log.previous.map { "last: \(context.dates.short($0))" }
        let lapsed = unfinished.flatMap { $0.isOpen ? nil : $0.workout }
        let open = unfinished.flatMap { $0.isOpen ? $0.workout : nil }
        return Document(
            title: "Today", tab: .today, hasProblems: line.wasRefused,
            content: """
                <header class="heading">
                  <p class="eyebrow"><time datetime="\(log.day)">\(context.dates.long(log.day))</time></p>
                  <h1>\(say: "Today")</h1>
                </header>
                \(ifLet: confirmation, { $0.banner(in: context) })
                <div class="panes"><div>
                \(if: open == nil, "\(coachNews.offerCard(context))\(gyms.chooser(in: context))")
                <div class="start" id="cards">\(open.map { resumption(of: $0, context) } ?? startCard(context))</div>
                \(line.html(in: context))
                </div>
                <div><ul class="menu">
                  \(if: isUnasked(context), menuRow("Set your unit and time zone", links.to(.settings()), hint: "now kg and UTC"))
                  \(coachNews.rows(context))
                  \(ifLet: timer, { menuRow("Timer", links.to(.timer()), hint: Self.state(of: $0)) })
                  \(ifLet: lapsed, { menuRow("Resume the last workout", links.to(.training($0.id)), hint: "left open") })
                  \(if: agenda.next != nil, explainedRow("Empty workout", links.to(.training()), "Train now without your program, and pick exercises as you go"))
                  \(if: context.awaitsConfirmation, menuRow("Confirm your email", links.to(.account(.email())), hint: "for recovery"))
                  \(explainedRow("New workout", links.to(.newWorkout()), "Write in one that you have already done"))
                  \(menuRow("Past workouts", links.to(.history()), hint: last))
                  \(menuRow("Programs", links.to(.programs(.list())), hint: agenda.rotation.program.map { .verbatim($0.name) } ?? "and routines"))
                </ul>
                <details><summary>\(say: "Timer, calculators and settings")</summary><ul class="menu">
                  \(if: timer == nil, menuRow("Timer", links.to(.timer())))
                  \(menuRow("One-rep max calculator", links.to(.oneRepMax)))
                  \(menuRow("Wilks calculator", links.to(.wilks)))
                  \(menuRow("Settings", links.to(.settings())))
                </ul></details></div></div>
                """)
    }

    /// Whether a new lifter still has the default settings, as when an admin opened the account or
    /// the browser has no scripts.
    private func isUnasked(_ context: PageContext) -> Bool {
        var usual = Preferences()
        usual.translator = context.translator
        return log.previous == nil && log.workouts.isEmpty && context.defaults.preferences == usual
    }

    private static func state(of timer: ExerciseTimer) -> Message {
        timer.runningSince == nil ? "\(timer.kind.label), paused" : "\(timer.kind.label), running"
    }

    private func resumption(of workout: Workout, _ context: PageContext) -> HTML {
        let links = context.links
        let isPast = workout.isReopenedFromPast(dayOf: context.day)
        let begun =
            workout.performed.isEmpty
            ? workout.entries.prefix(Self.mostEntries) : workout.performed.suffix(Self.mostEntries)
        return """
            <section class="card">
              \(if: isPast, "<p class=\"eyebrow\">\(context.dates.long(workout.details.day))</p>")
              <div class="split">
                <h2>\(workout.details.title.map(Message.verbatim) ?? "Workout under way")</h2>
                \(if: log.workouts.contains { $0.id != workout.id }, "<a class=\"link\" href=\"\(links.to(.day(log.day)))\">\(say: "All of today")</a>")
              </div>
              \(begun.map(EntryLine.init).inBrief)
              <a class="button" href="\(links.to(.training()))">\(say: "Resume workout")</a>
            </section>
            """
    }

    /// For a lifter who has logged nothing, and follows no program.
    private func firstSteps(_ links: Links) -> HTML {
        """
        <section class="card first">
          <h2>\(say: "How do you want to begin?")</h2>
          <ul class="menu">
            \(explainedRow("Pick a program", links.to(.programs(.library())), "It tells you what to lift each day"))
            \(explainedRow("Bring your history", links.to(.importExport(.imports())), "From Hevy, Strong, a spreadsheet or a notebook"))
            \(explainedRow("Just log", links.to(.training()), "Start workout now, and log each set as you do it"))
          </ul>
        </section>
        """
    }

    private func startCard(_ context: PageContext) -> HTML {
        let entries = log.workouts.flatMap { $0.lines }
        let links = context.links
        let timed = log.workouts.compactMap(\.details.activity).suffix(Self.mostEntries)
        let isBlank = entries.isEmpty && timed.isEmpty
        let all: Message = entries.count > Self.mostEntries ? "All \(entries.count)" : "Open"
        let soFar: HTML = """
            <div class="split"><h2>\(say: "So far")</h2><a class="link" href="\(links.to(.day(log.day)))">\(all)</a></div>
            \(each: timed.suffix(max(Self.mostEntries - entries.count, 1)), \.line)\(entries.suffix(Self.mostEntries).inBrief)
            """
        if let next = agenda.next {
            let card = NextCard(
                next: next, rotation: agenda.rotation, today: log.day,
                lastTrained: log.workouts.isEmpty ? log.previous : log.day, context: context)
            return "\(if: !isBlank, "<section class=\"card\">\(soFar)</section>")\(card.html)"
        }
        let isNewcomer = isBlank && log.previous == nil && context.lifter?.hasAthletes != true
        guard !isNewcomer else { return firstSteps(links) }
        let nothing: HTML =
            "<h2>\(say: "Nothing logged today")</h2><p class=\"muted\">\(say: "Pick an exercise, and log each set as you do it.")</p>"
        return """
            <section class="card">\(isBlank ? nothing : soFar)<a class="button" href="\(links.to(.training()))">\(say: "Start workout")</a></section>
            """
    }
}
