import Domain
import Routes

/// A month, in which each day with a workout leads to it.
struct MonthCalendar {
    private static let weekdays: HTML =
        "\(each: Day.weekdayNames, { "<th scope=\"col\" abbr=\"\($0)\">\(String($0.prefix(1)))</th>" })"

    let training: TrainingMonth
    let context: Context

    var html: HTML {
        let month = training.month
        let weeks = stride(from: 1 - month.first.weekday, through: month.length, by: 7)
        return """
            <section class="card calendar">
              <header>
                \(if: training.hasEarlier, link("prev", to: month.previous))
                <h2>\(month.name) \(month.first.year)</h2>
                \(if: month.last < context.habits.today, link("next", to: month.next))
              </header>
              <table><tr>\(Self.weekdays)</tr>\(each: weeks, { "<tr>\(each: $0..<$0 + 7, cell)</tr>" })</table>
            </section>
            """
    }

    private func link(_ relation: String, to month: Month) -> HTML {
        "<a rel=\"\(relation)\" href=\"\(context.links.to(.history(month: month)))\" aria-label=\"\(month.name)\"></a>"
    }

    private func cell(_ number: Int) -> HTML {
        let first = training.month.first
        guard let day = Day(year: first.year, month: first.month, day: number) else { return "<td></td>" }
        let opening: HTML = day == context.habits.today ? "<td aria-current=\"date\">" : "<td>"
        guard training.days.contains(day) else { return "\(opening)\(String(number))</td>" }
        return "\(opening)<a href=\"\(context.links.to(.day(day)))\">\(String(number))</a></td>"
    }
}
