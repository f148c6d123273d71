import Domain
import Routes

/// What each part of the running workout's screen needs. It is a class, since each of them holds it.
final class TrainingContext {
    let page: PageContext
    /// Nil before the workout has been started, and for the blank panels.
    let training: Training?
    let id: WorkoutID
    /// The opening tag and CSRF token, made once for all of the screen's forms.
    private let opening: HTML

    init(page: PageContext, id: WorkoutID, training: Training?) {
        self.page = page
        self.id = id
        self.training = training
        opening = page.formOpening(posting: page.links.posting(.train(id)))
    }

    func link(_ spot: TrainingSpot) -> Link {
        page.links.to(.training(training == nil ? nil : id, spot))
    }

    /// A link to the current entry, with a panel open if one is given.
    func link(_ panel: TrainingSpot.Panel?) -> Link {
        link(TrainingSpot(entry: training?.lift?.entry.id, panel: panel))
    }

    func form(_ verb: TrainingVerb, entry: EntryID? = nil, _ content: HTML) -> HTML {
        """
        \(opening)\(page.keyInput)\(hiddenInput(TrainingField.operation, verb.rawValue))\
        \(hiddenInput(TrainingField.entry, entry?.rawValue))\(content)</form>
        """
    }

    /// A panel's title, beside the link back to the sets.
    func heading(
        _ title: Message, close label: Message, to entry: Entry? = nil, canClose: Bool = true
    ) -> HTML {
        """
        <div class="split">
          <h2 tabindex="-1" data-slot="title">\(title)</h2>
          <a class="link" href="\(entry.map { link(TrainingSpot(entry: $0.id)) } ?? link(nil))" data-slot="close"\(hidden: !canClose)>\(label)</a>
        </div>
        """
    }
}

extension HTML.StringInterpolation {
    /// The attributes that make a button do something other than its form's own operation.
    mutating func appendInterpolation(performing verb: TrainingVerb) {
        appendInterpolation(
            "name=\"\(TrainingField.operation.rawValue)\" value=\"\(verb.rawValue)\"" as HTML)
    }
}
