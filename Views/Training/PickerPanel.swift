import Domain
import Routes

/// Chooses an exercise: the first, one more, or one in place of another.
struct PickerPanel {
    let screen: TrainingContext
    /// Nil in the blank panel.
    var search: ExerciseSearch?
    var form = Form<TrainingField>()
    var replaced: Entry?
    /// In a swap, the set that each exercise would open with.
    var lastSets: [Name: Effort] = [:]
    /// Set when the lifter is here because they have removed the only exercise.
    var confirmation: Confirmation?

    var html: HTML {
        let title: Message = replaced.map { "Swap \($0.exercise.title)" } ?? "Add an exercise"
        let other = hiddenInput(TrainingField.other, replaced?.id.rawValue)
        let results: HTML =
            "\(other)<ul class=\"menu names\" data-slot=\"offers\">\(each: search?.results ?? [], offer)</ul>"
        return """
            <section class="panel" id="picker"\(hidden: search == nil)>
              \(screen.heading(title, close: "Cancel", canClose: screen.training?.lift != nil))
              \(ifLet: confirmation, { $0.banner(in: screen.page) })
              <button class="link" form="undo" data-slot="undo" hidden>\(say: "Undo the removal")</button>
              <p class="muted" data-slot="kept"\(hidden: replaced?.sets.isEmpty ?? true)>\(say: "The sets that you have logged stay as they are.")</p>
              <form class="inline" role="search" action="\(screen.link(TrainingSpot()))" novalidate>
                \(hiddenInput("panel", (replaced == nil ? TrainingSpot.Panel.add : .swap).rawValue))
                \(hiddenInput(TrainingField.entry, screen.training?.lift?.entry.id.rawValue))
                \(form.text(.search, "placeholder=\"\(say: "Search, or a new name")\" maxlength=\"\(Name.maximumLength)\" autocomplete=\"off\" autocorrect=\"off\"", type: "search"))
                <button class="button quiet" data-slot="search">\(say: "Search")</button>
                \(form.exerciseFilters(muscle: .muscle, equipment: .using))
              </form>
              \(form.problemNote(.exercise))
              \(screen.form(.addEntry, results))
              <div class="card" data-slot="create"\(hidden: search?.newName == nil)>\(screen.form(.addEntry, "\(other)\(creation)"))</div>
              <template id="offer">\(offer(nil))</template>
            </section>
            """
    }

    private var creation: HTML {
        let name = search?.newName?.rawValue ?? ""
        return """
            \(hiddenInput(TrainingField.exercise, name))
            <div class="row">
              \(form.select(.exerciseKind, Option.exerciseKinds, or: ExerciseKind.weighted.rawValue))
              \(form.select(.equipment, Option.equipment, or: Equipment.other.rawValue))
            </div>
            <button class="button quiet"><span>\(say: """
                Create “\(.verbatim(name), between: "<span data-slot=\"name\">", "</span>")”
                """)</span></button>
            """
    }

    private func offer(_ offer: ExerciseOffer?) -> HTML {
        let name = offer?.name.rawValue ?? ""
        let hint = offer.flatMap { offer in
            lastSets[offer.name]?.notation(for: offer.traits.kind)
                ?? offer.anatomy?.muscles.words
        }
        return """
            <li><button name="\(TrainingField.exercise.rawValue)" value="\(name)"><span data-slot="name">\(say: offer?.title ?? "")</span> \
            <span class="hint" data-slot="hint">\(hint ?? "")</span></button></li>
            """
    }
}
