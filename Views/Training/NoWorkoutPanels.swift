import Domain
import Routes

/// The panels that say why the screen shows no workout.
struct NoWorkoutPanels {
    let screen: TrainingContext

    private var links: Links { screen.page.links }

    func missing(isShown: Bool) -> HTML {
        """
        <section class="panel" id="missing"\(hidden: !isShown)>
          <h2>\(say: "This workout is not in your log")</h2>
          <p>\(say: "It may have been deleted.")</p>
          <a class="button" href="\(links.to(.training()))">\(say: "Start workout")</a>
        </section>
        """
    }

    /// Only the script shows it.
    var discarded: HTML {
        """
        <section class="panel" id="discarded" hidden>
          <h2>\(say: "Nothing was logged")</h2>
          <p>\(say: "So the workout was discarded. A program stays where it was.")</p>
          <a class="button" href="\(links.to(.today))">\(say: "Done")</a>
        </section>
        """
    }

    func offline(isShown: Bool) -> HTML {
        """
        <section class="panel" id="offline"\(hidden: !isShown)>
          <h2>\(say: "The server could not be reached")</h2>
          <p>\(say: """
              You can still train. Your sets are kept on this device, and sent when it is \
              connected again.
              """)</p>
          <a class="link" href="\(links.to(.training()))" data-slot="finished" hidden>\(say: "Read your last workout")</a>
          <div class="plans" data-slot="plans" hidden></div>
          <template id="plan">\(screen.form(.startRoutine, "\(hiddenInput(TrainingField.routine, nil))<button class=\"button\" data-slot=\"title\"></button>"))</template>
          <a class="button" href="\(links.to(.training()))" data-slot="start">\(say: "Start workout")</a>
          <a class="link" href="\(links.to(.today))">\(say: "Try Today again")</a>
        </section>
        """
    }
}
