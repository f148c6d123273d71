import Domain
import Routes

public struct TodayPage: View {
    /// With more, the button would sink out of the thumb's reach.
    private static let mostEntries = 3

    let log: DayLog

    public init(log: DayLog) {
        self.log = log
    }

    public func document(in context: Context) -> Document {
        let links = context.links
        let last = log.previous.map { "last: \(context.dates.short($0))" }
        return Document(
            title: "Today", tab: .today,
            content: """
                <header class="heading">
                  <p class="eyebrow">\(context.dates.long(log.day))</p>
                  <h1>Today</h1>
                </header>
                \(log.workouts.isEmpty ? invitation(links) : workoutSoFar(links))
                <ul class="menu">
                  \(menuRow("New workout", links.to(.newWorkout()), hint: "write it in"))
                  \(menuRow("Past workouts", links.to(.history()), hint: last))
                  \(menuRow("One-rep max calculator", links.to(.oneRepMax)))
                  \(menuRow("Wilks calculator", links.to(.wilks)))
                  \(menuRow("Settings", links.to(.settings())))
                </ul>
                """)
    }

    private func invitation(_ links: Links) -> HTML {
        """
        <section class="card">
          <h2>Nothing logged today</h2>
          <p class="muted">Write down an exercise, its weight, reps and sets.</p>
          <a class="button" href="\(links.to(.newWorkout()))">Log an exercise</a>
        </section>
        """
    }

    private func workoutSoFar(_ links: Links) -> HTML {
        let entries = log.workouts.flatMap(\.entries)
        let all = entries.count > Self.mostEntries ? "All \(entries.count)" : "Open"
        return """
            <section class="card">
              <div class="split">
                <h2>So far</h2>
                <a class="link" href="\(links.to(.day(log.day)))">\(all)</a>
              </div>
              \(entries.suffix(Self.mostEntries).readOnly)
              <a class="button" href="\(links.to(.newWorkout()))">Log the next exercise</a>
            </section>
            """
    }
}
