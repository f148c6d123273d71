import Domain
import Routes

/// The exercises of the workout, with the current one's sets, and the dock.
struct LiftPanel {
    let screen: TrainingContext
    let dock: Dock

    var html: HTML {
        let lift = dock.lift
        let workout = screen.training?.workout
        let cue = lift.flatMap { screen.training?.cues.line(for: $0.entry.exercise.id) }
        let notes = [cue, lift?.prescription?.note?.rawValue, lift?.exercise.pinnedNote?.rawValue]
            .compactMap(\.self).joined(separator: " · ")
        let isOver = screen.training.map { !$0.workout.timing.isOpen(at: $0.now) } ?? false
        let isPast = !isOver && workout?.isReopenedFromPast(dayOf: screen.page.day) == true
        let day = workout.map { screen.page.dates.short($0.details.day) } ?? ""
        let lastDate = lift?.lastDay.map(screen.page.dates.brief)
        let lastComment: Message? = lift?.lastComment.map { "Last time: \($0)" }
        let alternative: Message? =
            lift?.entry.sets.isEmpty == true
            ? lift?.prescription?.alternatives.first.map { "or \($0)" } : nil
        return """
            <section class="lift" id="lift" aria-label="\(say: "Sets")"\(hidden: lift == nil)>
              <div class="board">
                \(ExerciseList(screen: screen, current: lift?.entry).html)
                <div class="current">
                  \(heading(of: lift, in: workout))
                  <p class="why" data-slot="reason">\(lift?.prescription?.reason?.rawValue ?? "")</p>
                  <p class="pinned" data-slot="pinned">\(notes)</p>
                  <p class="over" data-slot="over"\(hidden: !isOver)>\(finishedReminder(of: day))</p>
                  <p class="over past" data-slot="past"\(hidden: !isPast)>\(pastWarning(of: day))</p>
                  <div class="set columns"><span>\(say: "Set")</span>\
            <span data-slot="lastDate">\(lastDate ?? "Last time")</span><span>\(say: "Today")</span></div>
                  <ol class="sets" data-slot="rows">\(each: dock.rows, row)</ol>
                  <p class="goal" data-slot="goal">\(dock.plusHint ?? "")</p>
                  <p class="pinned" data-slot="lastComment">\(lastComment ?? "")</p>
                  <a class="link" href="\(screen.link(.options))" data-slot="alternative"\(hidden: alternative == nil)>\(alternative ?? "")</a>
                </div>
              </div>
              <div class="all-done" data-slot="done"\(hidden: isOver || workout?.isPlanDone != true)>\(screen.form(.finish, "<button class=\"button\">\(say: "All done: finish the workout")</button>"))</div>
              \(dock.html)
              <template id="row">\(row(nil))</template>
            </section>
            """
    }

    private func heading(of lift: Lift?, in workout: Workout?) -> HTML {
        let label = lift.flatMap { workout?.supersetLabel(of: $0.entry) } ?? ""
        let history: Page = .progress(lift.map { .exercise($0.entry.exercise.id) } ?? .overview)
        let howTo = lift.map { Page.howTo($0.entry.exercise.id) } ?? .exercises()
        return """
            <header>
              <h2><i class="superset" title="\(say: "Superset")" data-slot="label">\(label)</i>\
            <span data-slot="heading">\(say: lift?.exercise.title ?? "")</span></h2>
              <a class="link subdued" href="\(screen.page.links.to(history))" data-slot="history">\(say: "History")</a>
              <a class="link subdued" href="\(screen.page.links.to(howTo))" data-slot="howTo">\(say: "How to")</a>
              <a class="link subdued" href="\(screen.link(.options))" aria-label="\(say: "Options")" data-slot="options">···</a>
            </header>
            """
    }

    private func pastWarning(of day: Message) -> Message {
        """
        This workout is from \("\(day)", between: "<b data-slot=\"pastDay\">", "</b>"). \
        Finish it before you log today’s sets.
        """
    }

    private func finishedReminder(of day: Message) -> Message {
        """
        This workout of \("\(day)", between: "<b data-slot=\"day\">", "</b>") counts as finished. \
        Sets still join it, or \(link: screen.page.links.to(.training()), "start a new one").
        """
    }

    /// Tapping a logged set corrects it, and tapping one that is still to come puts it in the dock.
    private func row(_ row: SetRow?) -> HTML {
        var spot = TrainingSpot(entry: dock.lift?.entry.id)
        let kind = dock.lift?.entry.exercise.kind ?? .weighted
        var mark: Message = ""
        var state = "later"
        var isDoubtful = false
        var record: Message?
        switch row?.today {
        case .logged(let set, let doubt):
            spot.set = set.id
            state = "logged"
            mark = "saved"
            isDoubtful = doubt
            record = set.record?.label(for: set.effort, of: kind)
        case .next:
            state = "next"
            mark = dock.lift?.isPlanDone == true ? "extra" : "next"
        case .later(let set): spot.dock = set
        case nil: break
        }
        let isCurrent =
            spot.set == nil
            ? state == "next" && dock.correcting == nil : spot.set == dock.correcting
        let today = row?.notation(for: kind) ?? ""
        var remarked = row?.today.content
        if remarked?.kind == .warmUp { remarked?.kind = .normal }
        // Without scripts, only the focus can bring the current row into view.
        return """
            <li\(if: isCurrent, " tabindex=\"-1\" autofocus")>\
            <a class="set\(if: row?.today.content.effort.reps?.rawValue == 0, " missed")" href="\(screen.link(spot))" data-state="\(state)" aria-current="\(isCurrent)">\
            <span data-slot="number">\(ifLet: row, { "\(say: $0.number.map { "\($0)" } ?? "W")" })</span>\
            <span><span class="unseen">\(say: "Last time") </span><span data-slot="last">\(row?.lastTime?.effort.notation(for: kind) ?? "–")</span>\
            <span data-slot="lastRPE">\(ifLet: row?.lastTime?.rpe, { " @\($0)" })</span></span>\
            <span><span class="unseen">\(say: "Today") </span><b data-slot="today">\(today)</b></span>\
            <span class="mark" data-slot="mark">\(mark)</span>\
            <small class="before" data-slot="lastNote">\(row?.lastTime?.note?.rawValue ?? "")</small>\
            <small data-slot="remarks">\(remarked?.remarks ?? row?.aim ?? "")</small>\
            <small class="record" data-slot="record"\(hidden: record == nil)>\(record ?? "")</small>\
            <small class="doubt" data-slot="doubt"\(hidden: !isDoubtful)>\(say: "Is that right? Tap to fix it.")</small></a></li>
            """
    }
}
