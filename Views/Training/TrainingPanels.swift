import Domain
import Routes

/// The markup of each panel of the workout screen.
struct TrainingPanels: Sendable {
    var lift: HTML
    var picker: HTML
    var options: HTML
    var arrange: HTML
    var summary: HTML
    var missing: HTML
    var offline: HTML
    let discarded: HTML
    /// The template of a step that the server has refused.
    let refusal: HTML

    /// Draws every panel hidden, and for nobody: with no workout, no token and no keys. So all
    /// lifters can share them. Only the script shows a hidden panel, and it sends the forms itself.
    init(blankIn frame: SiteFrame) {
        let page = PageContext(forNobodyIn: frame)
        let screen = TrainingContext(page: page, id: WorkoutID(bits: 0), training: nil)
        let noWorkout = NoWorkoutPanels(screen: screen)
        lift = LiftPanel(screen: screen, dock: Dock(screen: screen)).html
        picker = PickerPanel(screen: screen).html
        options = OptionsPanel(screen: screen).html
        arrange = ArrangePanel(screen: screen).html
        summary = SummaryPanel(screen: screen).html
        missing = noWorkout.missing(isShown: false)
        offline = noWorkout.offline(isShown: false)
        discarded = noWorkout.discarded
        refusal = Self.refusal
    }

    private static var refusal: HTML {
        let news: Message = "\("", between: "<b data-slot=\"subject\">", "</b>") was not saved."
        return """
            <li class="alert"><p>\(news) <span data-slot="reason"></span></p>
            <button class="link" type="button" data-slot="fix">\(say: "Fix")</button>
            <button class="link subdued" type="button" data-slot="discard">\(say: "Discard")</button></li>
            """
    }
}

extension PageContext {
    /// Has nothing of the request but the translator of the page being drawn.
    fileprivate convenience init(forNobodyIn frame: SiteFrame) {
        self.init(
            frame: frame, lifter: nil, coaching: nil,
            defaults: InputDefaults(
                today: .distantPast, preferences: Preferences(usualFor: .ofPage)),
            request: RequestInfo(requestID: "", adminReset: nil, offset: { _ in 0 }),
            isOfflineCopy: false, makeToken: { "" }, makeKey: { OperationKey(bits: 0) })
    }
}
