import Domain
import Routes

/// The form at the bottom of the workout screen. One submit logs the set that it holds. It is a class,
/// since a struct of this size is copied for each row that reads it.
final class Dock {
    private static let remarkFields: [TrainingField] = [.kind, .rpe, .note, .unit, .distanceUnit]
    private static let allRPEs = [Option("", "–")] + RPE.all.map { Option($0.description, "\($0)") }
    private static let usualRPEs = RPE.all.reversed().filter {
        $0.rawValue == 60 || $0.rawValue >= 70
    }

    let screen: TrainingContext
    let lift: Lift?
    let rows: [SetRow]
    let correcting: SetID?
    private let form: Form<TrainingField>
    /// The set in the form. Nil if the form is invalid.
    private let held: SetContent?
    private let confirmation: Confirmation?

    init(
        screen: TrainingContext, lift: Lift? = nil, form: Form<TrainingField> = Form(),
        correcting: SetID? = nil, confirmation: Confirmation? = nil
    ) {
        var reading = form
        let held = lift.flatMap { reading.readDock(usualUnit: $0.inventory.unit) }
        self.screen = screen
        self.lift = lift
        self.form = form
        self.held = held
        self.correcting = correcting
        self.confirmation = confirmation
        rows = lift.map { $0.rows(next: (correcting == nil ? held : nil) ?? $0.next) } ?? []
    }

    var html: HTML {
        let canWarmUp = lift?.canWarmUp(to: held) == true
        let canUndo = confirmation?.receipt.undo != nil
        let undo = screen.page.links.posting(.undo(confirmation?.key ?? OperationKey(bits: 0)))
        let undoForm: HTML =
            "\(screen.page.formOpening(posting: undo, id: "undo"))\(screen.page.keyInput)</form>"
        // Enter presses a form's first button, which would otherwise be a stepper.
        let fields: HTML = """
            <button class="unseen" tabindex="-1" aria-hidden="true"></button>
            \(hiddenInput(TrainingField.set, correcting?.rawValue))\(hiddenInput(TrainingField.was, form[.was]))
            <div class="offers">
              \(dropOffer)
              <button class="link" \(performing: .planWarmUps) data-slot="warmUp"\(hidden: !canWarmUp)>\(say: "Warm up to this weight")</button>
            </div>
            <div class="strip">
              <button class="link" form="undo" data-slot="undo"\(hidden: !canUndo)>\(say: "Undo")</button>
              \(status)
            </div>
            <div class="remarks">
              <div class="strip loading" data-slot="plates">\(ifLet: plates, { $0.strip })</div>
              \(remarks)
            </div>
            <div class="controls">
              <div role="alert" data-slot="problems">\(each: Measure.allCases, { form.problemNote(TrainingField($0)) })</div>
              \(efforts)
              <div class="steppers">\(each: Measure.allCases, stepper)</div>
              <button class="button" data-slot="submit">\(submitLabel)</button>
            </div>
            """
        return """
            <div class="dock" id="dock">
              \(screen.form(correcting == nil ? .logSet : .correctSet, entry: lift?.entry.id, fields))
              \(undoForm)
              <template id="problem"><p class="problem"></p></template>
              <template id="load">\(PlateLoad.blankStrip)</template>
              <template id="plate">\(PlateLoad.plate(nil))</template>
            </div>
            """
    }

    var plusHint: Message? { correcting == nil ? lift?.plusHint(for: held) : nil }

    private var dropOffer: HTML {
        let latest =
            lift == nil || correcting != nil || held?.kind == .drop
            ? nil : screen.training?.latestLift
        let set = latest?.dropSet
        let name = latest?.exercise.title ?? ""
        let label: Message = set?.effort.weight.map { "\(name): drop set with \($0)" } ?? ""
        let link = screen.link(TrainingSpot(entry: latest?.entry.id, dock: set))
        return
            "<a class=\"link\" href=\"\(link)\" data-slot=\"drop\"\(hidden: set == nil)>\(label)</a>"
    }

    /// The RPEs that lifters mostly give, each one tap away.
    private var efforts: HTML {
        func button(_ rpe: RPE) -> HTML {
            """
            <button name="step" value="@\(rpe.description)" aria-pressed="\(held?.rpe == rpe)"><span aria-hidden="true">@</span>\(rpe)</button>
            """
        }
        return """
            <div class="efforts" role="group" aria-label="\(say: "How hard it was")" data-slot="efforts"\
            \(hidden: lift?.asksForRPE(of: held) != true)>\(each: Self.usualRPEs, button)</div>
            """
    }

    private var plates: PlateLoad? { held?.effort.weight.flatMap { lift?.plates(for: $0) } }

    private var submitLabel: Message {
        let row = rows.first {
            correcting == nil ? $0.today.isNext : $0.today.loggedID == correcting
        }
        guard let number = row?.number else {
            return correcting == nil ? "Log warm-up" : "Save warm-up"
        }
        return correcting == nil ? "Log set \(number)" : "Save set \(number)"
    }

    private var status: HTML {
        let isNews = confirmation.map { $0.receipt.outcome != .saved } ?? false
        let restEnd =
            correcting == nil && !isNews && held?.kind != .drop ? screen.training?.restEnd : nil
        let message: Message? =
            restEnd.map { "Rest until \($0)" }
            ?? confirmation.map { $0.receipt.news(of: $0.receipt.subject.words) }

        return """
            <button class="link" \(performing: .removeSet) data-slot="remove"\(hidden: correcting == nil)>\(say: "Delete")</button>
            <div class="clock" data-slot="clock" hidden>
              <b role="timer" aria-label="\(say: "Rest")" data-slot="left"></b>
              <progress aria-hidden="true"></progress>
              <button class="link" type="button" aria-label="\(say: "15 seconds less")" data-slot="shorter">−15</button>
              <button class="link" type="button" aria-label="\(say: "30 seconds more")" data-slot="longer">+30</button>
              <button class="link subdued" type="button" aria-label="\(say: "Skip the rest")" data-slot="skip">\(say: "Skip\(context: "the rest clock")")</button>
            </div>
            <p class="muted" role="status" data-slot="message">\(message ?? "")</p>
            <a class="link subdued" href="\(screen.link(nil))" data-slot="cancel"\(hidden: correcting == nil)>\(say: "Cancel")</a>
            """
    }

    private var remarks: HTML {
        let hasProblem = Self.remarkFields.contains { form.problem(with: $0) != nil }
        return """
            <details\(if: hasProblem, " open")>
              <summary>\(say: "RPE, note…")</summary>
              \(form.segments(.kind, Option.setKinds, or: SetKind.normal.rawValue))
              <div class="row">
                \(form.select(.rpe, Self.allRPEs))
                <div class="field" data-slot="weightUnits"\(hidden: !shows(.weight))>\(form.segments(.unit, Option.units))</div>
                <div class="field" data-slot="distanceUnits"\(hidden: !shows(.distance))>\(form.select(.distanceUnit, Option.distanceUnits))</div>
              </div>
              \(form.textArea(.note, lines: 1))
            </details>
            """
    }

    /// Whether to show a measure: either the exercise uses it, or the set already has a value for
    /// it.
    private func shows(_ measure: Measure) -> Bool {
        lift?.exercise.traits.measures.contains(measure) == true
            || !form.isBlank(TrainingField(measure))
    }

    private func stepper(_ measure: Measure) -> HTML {
        let field = TrainingField(measure)
        let kind = lift?.exercise.traits.kind
        let isDumbbell = lift?.exercise.traits.equipment == .dumbbell && kind == .weighted
        let weighsPair = lift?.exercise.weighsPair == true
        let isPlus = correcting == nil && rows.contains { $0.today.isNext && $0.isPlus }
        let caption: HTML =
            switch measure {
            case .weight:
                """
                <span data-slot="unit">\(form[.unit])</span><span data-slot="added"\(hidden: kind != .bodyweight && kind != .timed)> \(say: "added")</span>\
                <span data-slot="assisted"\(hidden: kind != .assisted)> \(say: "assist")</span>\
                <span data-slot="each"\(hidden: !isDumbbell || weighsPair)> \(say: "each")</span>\
                <span data-slot="pair"\(hidden: !isDumbbell || !weighsPair)> \(say: "the pair")</span>
                """
            case .reps:
                "\(say: "reps")<span data-slot=\"plus\"\(hidden: !isPlus)> \(say: "or more")</span>"
            case .distance: "<span data-slot=\"distanceUnit\">\(form[.distanceUnit])</span>"
            case .time: "\(say: "min.sec")"
            }
        func button(_ sign: String, _ symbol: String, _ label: Message) -> HTML {
            "<button name=\"step\" value=\"\(field.rawValue)\(sign)\" aria-label=\"\(label)\">\(symbol)</button>"
        }
        return """
            <fieldset class="stepper" data-measure="\(field.rawValue)"\(if: !shows(measure), " hidden disabled")>
              \(button("-", "−", measure.steps.down))
              <label><input type="text" \(form.attributes(of: field)) value="\(form.shown(field))" aria-label="\(field.label)" \
            inputmode="\(measure == .reps ? "numeric" : "decimal")" placeholder="–" autocomplete="off" enterkeyhint="done"><small>\(caption)</small></label>
              \(button("+", "+", measure.steps.up))
            </fieldset>
            """
    }
}

extension Measure {
    fileprivate var steps: (down: Message, up: Message) {
        switch self {
        case .weight: ("Decrease weight", "Increase weight")
        case .reps: ("Decrease reps", "Increase reps")
        case .distance: ("Decrease distance", "Increase distance")
        case .time: ("Decrease time", "Increase time")
        }
    }
}
