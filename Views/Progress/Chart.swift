import Domain
import Routes

/// Points over time and their trend, under the latest value and above a table of the numbers.
struct Chart {
    private static let mostPoints = 100
    /// In thousandths of the plot's width.
    private static let leastRoomForName = 250

    let title: Message
    let series: Series
    let dates: DateStyle
    /// The message to show if there are no points.
    let absence: Message
    /// Markup shown between the drawing and the table.
    var controls: HTML = ""
    /// If set, each point leads to its day.
    var links: Links?
    var programs: [ProgramSpan] = []

    private var unit: Series.Unit { series.unit }

    var html: HTML {
        let points = series.thinned(toAbout: Self.mostPoints)
        guard let first = points.first, let last = points.last else {
            return
                "<section class=\"card\"><h2 class=\"eyebrow\">\(title)</h2><p>\(absence)</p>\(controls)</section>"
        }
        let trend = Trend(of: series.points)
        let plot = Plot(
            values: ValueAxis(
                enclosing: (points + trend.stretches.joined()).map(\.value), in: unit),
            time: TimeAxis(from: first.day, to: last.day), unit: unit)
        let ends: [Message] = [first, last].map { "\(unit.text($0.value)) \(dates.when($0.day))" }
        let summary: Message = first == last ? ends[0] : "from \(ends[0]) to \(ends[1])"
        let shown = programs.filter { $0.days.overlaps(first.day...last.day) }
        let marks: HTML = "\(programMarks(shown, on: plot))\(each: points, { dot($0, on: plot) })"
        return """
            <section class="card">
              <h2 class="eyebrow">\(title)</h2>
              <p class="figure">\(unit.number(last.value)) <span>\(unit.name)</span> \(change(of: trend, since: first.day))</p>
              \(plot.html(saying: "\(title): \(summary)", dates, stretched: plot.lines(of: trend), marks: marks))
              \(if: !shown.isEmpty, "<table class=\"gains\">\(each: shown, gain)</table>")
              \(controls)
              \(table(points))
            </section>
            """
    }

    private func change(of trend: Trend, since day: Day) -> HTML {
        guard let change = trend.change else { return "<small>\(dates.when(day))</small>" }
        guard let amount = unit.change(change) else {
            return "<small>\(say: "trend level since \(dates.brief(day))")</small>"
        }
        let isGood = series.better == (change > 0 ? .more : .less)
        return
            "<small\(if: isGood, " class=\"tag\"")>\(say: "trend \(amount) since \(dates.brief(day))")</small>"
    }

    private func dot(_ point: Series.Point, on plot: Plot) -> HTML {
        let circle: HTML =
            "<circle cx=\"\(Plot.percent(plot.x(of: point.day)))\" cy=\"\(Plot.percent(plot.y(of: point.value)))\" r=\"3\"/>"
        guard let link = links?.to(.day(point.day)) else { return circle }
        return """
            <a href="\(link)" tabindex="-1"><title>\(say: "\(dates.brief(point.day)): \(unit.text(point.value))")</title>\(circle)</a>
            """
    }

    /// A line where each program begins. Its name follows if there is room before the next line.
    /// The first program's name can stand before its line instead.
    private func programMarks(_ spans: [ProgramSpan], on plot: Plot) -> HTML {
        let starts = spans.map { max(plot.x(of: $0.days.lowerBound), 0) }
        func mark(_ index: Int) -> HTML {
            let name = spans[index].name
            let start = starts[index]
            let room = (index + 1 < starts.count ? starts[index + 1] : 1000) - start
            let x = Plot.percent(start)
            let line: HTML = "<line class=\"program\" x1=\"\(x)\" x2=\"\(x)\" y2=\"100%\"/>"
            if index == 0, start > room {
                return """
                    \(line)<svg class="program before" width="\(x)"><text x="100%" dx="-6" y="13">\(name)</text></svg>
                    """
            }
            guard room >= Self.leastRoomForName else { return line }
            return """
                \(line)<svg class="program" x="\(x)" width="\(Plot.percent(room))"><text x="6" y="13">\(name)</text></svg>
                """
        }
        return "\(each: spans.indices, mark)"
    }

    private func gain(under program: ProgramSpan) -> HTML {
        let points = series.points.filter { program.days.contains($0.day) }
        let gain = Trend.gainAMonth(of: points)
        let first = points.first?.day ?? program.days.lowerBound
        let last = points.last?.day ?? program.days.upperBound
        let words: Message =
            gain.map { unit.change($0).map { "\($0) a month" } ?? "level" } ?? "too short to tell"
        let end: HTML = first == last ? "" : " – \(dates.brief(last))"
        return """
            <tr><th scope="row">\(program.name) <span class="hint">\(dates.brief(first))\(end)</span></th>\
            <td>\(words)</td></tr>
            """
    }

    private func table(_ points: [Series.Point]) -> HTML {
        let days = series.points.count
        let caption: Message =
            series.better == .neither
            ? "\(points.count) of \(days, "day", "days"): the latest of each stretch"
            : "\(points.count) of \(days, "day", "days"): the best of each stretch"
        func row(_ point: Series.Point) -> HTML {
            let date = dates.brief(point.day)
            let label: HTML =
                links.map { "<a href=\"\($0.to(.day(point.day)))\">\(date)</a>" } ?? "\(date)"
            return "<tr><th>\(label)</th><td>\(unit.text(point.value))</td></tr>"
        }
        return """
            <details class="tight">
              <summary>\(say: "The numbers")</summary>
              <table class="dated">\(if: points.count < series.points.count, "<caption>\(caption)</caption>")\(each: points.reversed(), row)</table>
            </details>
            """
    }
}

extension ChartRange {
    /// The links that choose a range.
    func choices(_ link: (ChartRange) -> Link) -> HTML {
        let labels: [ChartRange: Message] = [
            .threeMonths: "3 mo", .sixMonths: "6 mo", .year: "1 yr", .all: "All",
        ]
        return chips("Range", Self.allCases, current: self, label: { labels[$0] ?? "" }, link: link)
    }
}
