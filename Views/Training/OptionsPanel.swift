import Domain
import Routes

/// The actions and settings for the current exercise.
struct OptionsPanel {
    let screen: TrainingContext
    var form = Form<TrainingField>()

    var html: HTML {
        let lift = screen.training?.lift
        let entry = lift?.entry
        let isSkipped = entry?.state.isSkipped == true
        let actions: HTML = """
            \(hiddenInput(TrainingField.seen, entry.map { String($0.sets.count) }))
            <ul class="menu">
              <li><a href="\(screen.link(.swap))" data-slot="swap">\(say: "Swap for another exercise")</a></li>
              <li><a href="\(screen.link(.arrange))" data-slot="arrange">\(say: "Reorder, or make a superset")</a></li>
              <li data-slot="skip"\(hidden: isSkipped)><button>\(say: "Skip")</button></li>
              <li data-slot="unskip"\(hidden: !isSkipped)><button \(performing: .unskipEntry)>\(say: "Don’t skip")</button></li>
              <li data-slot="noWarmUp"\(hidden: entry?.state.warmUpFor == nil)><button \(performing: .cancelWarmUps)>\(say: "No warm-up sets")</button></li>
              <li><button \(performing: .removeEntry)>\(say: "Remove from this workout")</button></li>
            </ul>
            """
        let alternatives = lift?.prescription?.alternatives ?? []
        let swaps: HTML = """
            \(hiddenInput(TrainingField.other, entry?.id.rawValue))
            <ul class="menu" data-slot="alternatives"\(hidden: alternatives.isEmpty)>\(each: alternatives, Self.alternative)</ul>
            <template id="alternative">\(Self.alternative(nil))</template>
            """
        let tuning: HTML = """
            \(hiddenInput(TrainingField.was, form[.was]))
            \(form.textArea(.pinnedNote, lines: 1))
            \(form.time(.rest, usual: lift?.exercise.traits.usualRest, hint: "min.sec, or 0 for no clock"))
            <button class="button quiet">\(say: "Save note and rest")</button>
            """
        return """
            <section class="panel" id="options"\(hidden: lift == nil)>
              \(screen.heading(entry?.exercise.title ?? "", close: "Back"))
              \(screen.form(.addEntry, swaps))
              \(screen.form(.skipEntry, entry: entry?.id, actions))
              \(screen.form(.tuneExercise, entry: entry?.id, tuning))
              \(screen.form(.chooseGym, gyms))
              <a class="link" href="\(screen.page.links.to(entry.map { .editExercise($0.exercise.id) } ?? .exercises()))" \
            data-slot="edit">\(say: "Name, weight step and bar")</a>
            </section>
            """
    }

    private var gyms: HTML {
        let training = screen.training
        let choices = training?.gyms.choices ?? []
        func button(_ gym: Gym?) -> HTML {
            """
            <button name="\(TrainingField.gym.rawValue)" value="\(gym?.id.rawValue ?? "")" \
            aria-pressed="\(gym != nil && gym?.id == training?.workout.gym)">\(gym?.title ?? "")</button>
            """
        }
        return """
            <div class="choices" role="group" aria-label="\(say: "Gym")" data-slot="gyms"\(hidden: choices.isEmpty)>\(each: choices, button)</div>
            <template id="gym">\(button(nil))</template>
            """
    }

    private static func alternative(_ name: Name?) -> HTML {
        let label: Message = name.map { "Swap for \($0)" } ?? ""
        return
            "<li><button name=\"\(TrainingField.exercise.rawValue)\" value=\"\(name?.rawValue ?? "")\" data-slot=\"label\">\(label)</button></li>"
    }
}
