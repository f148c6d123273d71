import Domain
import Routes

extension [SetTarget] {
    /// An exercise beside its targets, as the log writes an entry, with the reason beneath.
    func html(
        of exercise: Name, kind: ExerciseKind, superset: String? = nil, reason: Message? = nil,
        alternatives: [Name] = []
    ) -> HTML {
        func alternative(_ name: Name) -> HTML { " <small>\(say: "or \(.exercise(name))")</small>" }
        return """
            <div class="entry">
              <span class="exercise">\(ifLet: superset, { "<i title=\"\(say: "Superset")\" data-slot=\"superset\">\($0)</i> " })\(Message.exercise(exercise))\(each: alternatives, alternative)</span>
              <span class="runs">\(each: runs(for: kind), \.html)</span>
              \(ifLet: reason, { "<p class=\"reason\">\($0)</p>" })
            </div>
            """
    }
}

extension WorkoutPlan {
    /// Each exercise with its targets, and the reason for them.
    var lines: [HTML] {
        let letters = items.map(\.superset).supersetLetters
        return items.map { item in
            item.prescription.targets.html(
                of: item.exercise.name, kind: item.exercise.kind, superset: letters[item.superset],
                reason: item.prescription.remarks, alternatives: item.prescription.alternatives)
        }
    }
}

extension Prescription {
    /// The reason and the note.
    fileprivate var remarks: Message? {
        [reason.map(Message.verbatim), note.map(Message.verbatim)].dotted
    }
}

extension PlannedRoutine {
    /// Each line of the routine, with the slot that is due and its targets. A line that has no sets
    /// this week says so.
    var lines: [(line: [Slot], due: Slot, html: HTML)] {
        let planned = Dictionary(zip(plan.items.map(\.prescription.slot), plan.lines)) { first, _ in
            first
        }
        return routine.slots.lines.map { line in
            let due = line.first { planned[$0.id] != nil } ?? line[0]
            let absent = [SetTarget]().html(
                of: due.exercise.name, kind: due.exercise.kind, reason: "Not this week.")
            return (line, due, planned[due.id] ?? absent)
        }
    }
}

/// A link that others can open, with the buttons that send it and end it.
func sharing(
    _ link: Link, at origin: String?, saying explanation: Message, stop verb: some Choice
) -> HTML {
    """
    <p class="muted section">\(explanation) <a id="shared" href="\(link)">\(origin ?? "")\(link)</a></p>
    <div class="tools">
      <button class="link" type="button" id="send" hidden>\(say: "Send the link")</button>
      \(verbButton(verb, "Stop sharing", class: "link subdued"))
    </div>
    """
}

extension PageContext {
    /// A form that starts a new workout. If the script has the routine's plan, it queues the start
    /// instead, so that no signal is needed.
    func startForm(
        _ verb: TrainingVerb, _ field: TrainingField, _ id: String, label: Message,
        isQuiet: Bool = false
    ) -> HTML {
        operationForm(
            .train(WorkoutID(bits: makeKey().bits)),
            """
            \(hiddenInput(TrainingField.operation, verb.rawValue))\(hiddenInput(field, id))\
            <button class="button\(if: isQuiet, " quiet")"\(if: verb == .startRoutine, " id=\"start\"")>\(label)</button>
            """)
    }

    func startForm(for routine: RoutineID, isQuiet: Bool = false) -> HTML {
        startForm(
            .startRoutine, .routine, routine.rawValue, label: "Start workout", isQuiet: isQuiet)
    }
}

/// A submit button that sets its form's `operation` field.
func verbButton(
    _ verb: some Choice, _ label: Message, class style: String = "link", named name: Message? = nil
) -> HTML {
    """
    <button class="\(style)" name="\(RoutineField.operation.rawValue)" value="\(verb.rawValue)"\
    \(ifLet: name, { " aria-label=\"\($0)\"" })>\(label)</button>
    """
}

/// The arrows that move a row of a list. An arrow that would move the row out of the list is
/// replaced by a blank space.
func arrows(
    up: some Choice, down: some Choice, for name: Message, at index: Int, of count: Int
) -> HTML {
    let gap: HTML = "<span class=\"link\"></span>"
    return """
        \(index > 0 ? verbButton(up, "↑", named: "Move \(name) up") : gap)\
        \(index < count - 1 ? verbButton(down, "↓", named: "Move \(name) down") : gap)
        """
}
