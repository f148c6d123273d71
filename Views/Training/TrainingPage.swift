import Domain
import Routes

/// The screen of a running workout.
///
/// Every panel is always in the page. All but the current one are hidden and blank. The script fills
/// the same panels, by their `data-slot`, and so can draw any of them without the server.
public struct TrainingPage: View {
    public enum Scene {
        /// If `set` is given, the dock corrects that set.
        case lift(dock: Form<TrainingField>, set: SetID?, confirmation: Confirmation?)
        case picker(
            ExerciseSearch, Form<TrainingField>, replacing: Entry?, lastSets: [Name: Effort],
            confirmation: Confirmation?)
        case options(Form<TrainingField>)
        case arrange
        /// The form holds the title and the note.
        case summary(Form<TrainingField>)
        case missing
        /// The page that a phone caches for offline use. It holds no log data.
        case offline
    }

    /// The workout's ID. If the workout hasn't been started, the ID that it will have.
    let id: WorkoutID
    let training: Training?
    let scene: Scene
    let formError: Message?

    public init(_ id: WorkoutID, training: Training?, scene: Scene, formError: Message? = nil) {
        self.id = id
        self.training = training
        self.scene = scene
        self.formError = formError
    }

    public func document(in context: PageContext) -> Document {
        let screen = TrainingContext(page: context, id: id, training: training)
        let panels = panels(screen)
        return Document(
            title: training?.workout.details.title.map(Message.verbatim) ?? "Workout",
            frame: .training,
            scripts: [.trainingScript],
            hasProblems: formError != nil || typing?.isValid == false,
            content: """
                \(header(screen))
                <div class="messages" id="messages" data-catalogue="\(context.links.to(.catalogue))">
                  <p class="alert" role="alert" data-slot="alert"\(hidden: formError == nil)>\(formError ?? "")</p>
                  <p class="alert" role="alert" data-slot="breakdown" hidden></p>
                  <button class="button quiet" type="button" data-slot="reload" hidden>\(say: "Reload")</button>
                  <div class="notice" data-slot="alerts" hidden><p>\(say: "Ring when the phone is locked?")</p>
                    <button class="link" type="button" data-slot="allow">\(say: "Turn on")</button>
                    <button class="link subdued" type="button" data-slot="decline">\(say: "No")</button></div>
                  <ul class="refusals" aria-label="\(say: "Not saved")" data-slot="refusals" hidden></ul>
                </div>
                \(panels.lift)
                \(panels.picker)
                \(panels.options)
                \(panels.arrange)
                \(panels.summary)
                \(panels.missing)
                \(panels.discarded)
                \(panels.offline)
                <template id="refusal">\(panels.refusal)</template>
                """)
    }

    private func panels(_ screen: TrainingContext) -> TrainingPanels {
        var panels = screen.page.frame.blankPanels
        switch scene {
        case .lift(let form, let set, let confirmation):
            let dock = Dock(
                screen: screen, lift: training?.lift, form: form, correcting: set,
                confirmation: confirmation)
            panels.lift = LiftPanel(screen: screen, dock: dock).html
        case .picker(let search, let form, let replaced, let lastSets, let confirmation):
            let picker = PickerPanel(
                screen: screen, search: search, form: form, replaced: replaced, lastSets: lastSets,
                confirmation: confirmation)
            panels.picker = picker.html
        case .options(let form): panels.options = OptionsPanel(screen: screen, form: form).html
        case .arrange: panels.arrange = ArrangePanel(screen: screen).html
        case .summary(let form): panels.summary = SummaryPanel(screen: screen, form: form).html
        case .missing: panels.missing = NoWorkoutPanels(screen: screen).missing(isShown: true)
        case .offline: panels.offline = NoWorkoutPanels(screen: screen).offline(isShown: true)
        }
        return panels
    }

    private var typing: Form<TrainingField>? {
        switch scene {
        case .lift(let form, _, _), .picker(_, let form, _, _, _), .options(let form),
            .summary(let form):
            form
        case .arrange, .missing, .offline: nil
        }
    }

    private func header(_ screen: TrainingContext) -> HTML {
        let workout = training?.workout
        let minutes = training.flatMap { $0.workout.timing.minutes(at: $0.now) }
        let isUnfinished =
            training.map {
                $0.workout.timing.openUntil != nil && !$0.workout.timing.isAbandoned(at: $0.now)
            } ?? false
        return """
            <header class="bar" id="bar">
              <a class="back" href="\(screen.page.links.to(.today))" aria-label="\(say: "Today")"></a>
              <h1 data-slot="title">\(workout?.details.title.map(Message.verbatim) ?? "Workout")</h1>
              <p class="muted"><span data-slot="minutes">\(ifLet: minutes, { "\(say: "\($0) min") · " })</span>\
            <span data-slot="soFar">\(ifLet: isUnfinished ? workout?.setsSoFar : nil, { "\($0) · " })</span>\
            <span role="status" data-slot="saving">\(if: workout != nil, "\(say: "saved")")</span></p>
              <a class="link" href="\(screen.page.links.to(.login(returningTo: .training())))" data-slot="login" hidden>\(say: "Log in")</a>
              <div data-slot="finish"\(hidden: !isUnfinished)>\(screen.form(.finish, "<button class=\"link\">\(say: "Finish")</button>"))</div>
            </header>
            """
    }
}
