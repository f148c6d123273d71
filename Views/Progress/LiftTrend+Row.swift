import Domain
import Routes

extension LiftTrend {
    /// A row of a `<ul class="lifts">`: the name, a small trend, the latest value and its change.
    func row(_ links: Links) -> HTML {
        let label = metric == .estimate ? nil : metric.label(for: exercise.kind)
        return """
            <li><a href="\(links.to(.progress(.exercise(exercise.id, nil, .threeMonths))))">\
            <span>\(exercise.title) \(ifLet: label, { "<small>\($0)</small>" })</span>\(sparkline)\
            <span><b>\(series.unit.text(series.points.last?.value ?? 0))</b> \(verdict)</span></a></li>
            """
    }

    private var verdict: HTML {
        if let stall { return "<small class=\"stalled\">\(stall.words)</small>" }
        guard let change = trend.change else { return "<small>\(say: "no trend yet")</small>" }
        return
            "<small\(if: isRising, " class=\"tag\"")>\(series.unit.change(change) ?? "level")</small>"
    }

    private var sparkline: HTML {
        guard let first = series.points.first, let last = series.points.last else { return "" }
        let values = trend.stretches.joined().map(\.value)
        let plot = Plot(
            values: ValueAxis(fitting: values), time: TimeAxis(from: first.day, to: last.day),
            unit: series.unit)
        return """
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">\(plot.lines(of: trend))</svg>
            """
    }
}

extension Stall {
    var words: Message {
        if isFalling { return "down for \(weeks, "week", "weeks")" }
        return mayBeLonger
            ? "flat \(weeks, "week", "weeks") or more" : "flat \(weeks, "week", "weeks")"
    }
}
