import Domain
import Routes

/// All of a running workout's exercises, each with how far it has got.
struct ExerciseList {
    /// With more sets than this, only their number is shown.
    private static let mostDots = 10

    let screen: TrainingContext
    /// Nil in the blank panel.
    let current: Entry?

    var html: HTML {
        let entries = screen.training?.workout.entries ?? []
        return """
            <nav class="exercises" aria-label="\(say: "Exercises")">
              <div data-slot="exercises">\(each: entries, item)</div>
              <a class="link" href="\(screen.link(.add))" data-slot="add">\(say: "Add an exercise")</a>
              <template id="listed">\(item(nil))</template>
            </nav>
            """
    }

    private func item(_ entry: Entry?) -> HTML {
        let workout = screen.training?.workout
        let count = entry.flatMap { workout?.setCountText(of: $0) } ?? ""
        let label = entry.flatMap { workout?.supersetLabel(of: $0) } ?? ""
        let isSkipped = entry?.state.isSkipped == true
        let counts = isSkipped ? nil : entry.flatMap { workout?.setCounts(of: $0) }
        return """
            <a href="\(screen.link(TrainingSpot(entry: entry?.id)))" aria-current="\(entry != nil && entry?.id == current?.id)">\
            <i title="\(say: "Superset")" data-slot="superset">\(label)</i>\
            <span data-slot="name">\(say: entry?.exercise.title ?? "")</span>\
            <span class="dots" data-slot="dots">\(ifLet: counts, dots)</span>\
            <small data-slot="count">\(say: isSkipped ? "skipped" : .verbatim(count))</small></a>
            """
    }

    private func dots(_ counts: SetCounts) -> HTML {
        guard counts.done + counts.toGo <= Self.mostDots else { return "" }
        return """
            \(each: 0..<counts.done, { _ in "<b class=\"done\"></b>" })\
            \(each: 0..<counts.toGo, { _ in "<b></b>" })
            """
    }
}
