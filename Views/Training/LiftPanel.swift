import Domain
import Routes

/// The exercises of the workout, and the sets of the one that is being done, above the dock.
struct LiftPanel {
    let screen: TrainingContext
    /// Nil while another panel is shown.
    let dock: Dock?

    var html: HTML {
        let lift = dock?.lift
        let workout = lift == nil ? nil : screen.training?.workout
        let isOver = screen.training.map { !$0.workout.timing.isOpen(at: $0.now) } ?? false
        return """
            <section class="lift" id="lift" aria-label="Sets"\(hidden: lift == nil)>
              <nav class="chips" aria-label="Exercises">
                <div data-slot="chips">\(each: workout?.entries ?? [], chip)</div>
                <a href="\(screen.link(.add))" aria-label="Add an exercise" data-slot="add">+</a>
                <a href="\(screen.link(.options))" aria-label="Options" data-slot="options">···</a>
              </nav>
              <p class="why" data-slot="reason">\(lift?.prescription?.reason?.rawValue ?? "")</p>
              <p class="pinned" data-slot="pinned">\(lift?.exercise.pinnedNote?.rawValue ?? "")</p>
              <p class="over" data-slot="over"\(hidden: !isOver)>This workout of <b data-slot="day">\(ifLet: workout, { "\(screen.page.dates.short($0.details.day))" })</b> counts as finished. Sets still join it, or \
            <a href="\(screen.page.links.to(.training()))">start a new one</a>.</p>
              <div class="set columns" aria-hidden="true"><span>Set</span><span>Last time</span><span>Today</span></div>
              <ol class="sets" data-slot="rows">\(each: dock?.rows ?? [], row)</ol>
              <div class="all-done" data-slot="done"\(hidden: isOver || workout?.isPlanDone != true)>\(screen.form(.finish, "<button class=\"button\">All done: finish the workout</button>"))</div>
              \((dock ?? Dock(screen: screen)).html)
              <template id="chip">\(chip(nil))</template>
              <template id="row">\(row(nil))</template>
            </section>
            """
    }

    private func chip(_ entry: Entry?) -> HTML {
        let count = entry.flatMap { screen.training?.workout.tally(of: $0) } ?? ""
        let isCurrent = entry != nil && entry?.id == dock?.lift?.entry.id
        return """
            <a href="\(screen.link(TrainingSpot(entry: entry?.id)))" aria-current="\(isCurrent)">\
            <i title="Superset" data-slot="superset">\(screen.supersetLetters[entry?.standing.superset] ?? "")</i>\
            <span data-slot="name">\(entry?.exercise.name.rawValue ?? "")</span>\
            <small data-slot="count">\(entry?.standing.isSkipped == true ? "skipped" : count)</small></a>
            """
    }

    /// Tapping a logged set corrects it, and tapping one that is still to come puts it in the dock.
    private func row(_ row: SetRow?) -> HTML {
        var spot = TrainingSpot(entry: dock?.lift?.entry.id)
        var (state, mark, isDoubtful, isRecord) = ("later", "", false, false)
        switch row?.today {
        case .logged(let set, let doubt):
            (spot.set, state, mark, isDoubtful, isRecord) = (set.id, "logged", "saved", doubt, set.isRecord)
        case .next: (state, mark) = ("next", "next")
        case .later(let set): spot.dock = set
        case nil: break
        }
        let isCurrent = spot.set == nil ? state == "next" && dock?.correcting == nil : spot.set == dock?.correcting
        let kind = dock?.lift?.entry.exercise.kind ?? .weighted
        var remarked = row?.today.content
        if remarked?.kind == .warmUp { remarked?.kind = .normal }
        // Without scripts, only the focus can bring the current row into view.
        return """
            <li\(if: isCurrent, " tabindex=\"-1\" autofocus")>\
            <a class="set" href="\(screen.link(spot))" data-state="\(state)" aria-current="\(isCurrent)">\
            <span data-slot="number">\(ifLet: row, { "\($0.number.map(String.init) ?? "W")" })</span>\
            <span><span class="unseen">Last time </span><span data-slot="last">\(row?.lastTime?.notation(for: kind) ?? "–")</span></span>\
            <span><span class="unseen">Today </span><b data-slot="today">\(row?.today.content.effort.notation(for: kind) ?? "")</b> \
            <small class="record" data-slot="record"\(hidden: !isRecord)>Record</small></span>\
            <span class="mark" data-slot="mark">\(mark)</span>\
            <small data-slot="remarks">\(remarked?.remarks ?? row?.aim ?? "")</small>\
            <small class="doubt" data-slot="doubt"\(hidden: !isDoubtful)>Is that right? Tap to fix it.</small></a></li>
            """
    }
}
