import Domain
import Routes

/// The order of the exercises, and which of them form supersets.
struct ArrangePanel {
    let screen: TrainingContext

    var html: HTML {
        let entries = screen.training?.workout.entries ?? []
        let next = screen.training.flatMap { training in
            training.lift.map { training.workout.firstInRound(with: $0.entry) }
        }
        return """
            <section class="panel" id="arrange"\(hidden: screen.training == nil)>
              \(screen.heading("Order and supersets", close: "Done", to: next))
              <p class="muted">\(say: """
                  The exercises of a superset take turns, and you rest after each round.
                  """)</p>
              <ol class="order" data-slot="order">\(each: entries.indices, { row(at: $0, in: entries) })</ol>
              <template id="place">\(row(at: 0, in: []))</template>
            </section>
            """
    }

    private func row(at index: Int, in entries: [Entry]) -> HTML {
        func entry(_ offset: Int) -> Entry? {
            entries.indices.contains(index + offset) ? entries[index + offset] : nil
        }
        func button(
            _ slot: String, _ label: Message, _ symbol: Message, other: Entry?, isUsable: Bool
        ) -> HTML {
            """
            <button class="link" name="\(TrainingField.other.rawValue)" value="\(other?.id.rawValue ?? "")" \
            aria-label="\(label)" data-slot="\(slot)"\(hidden: !isUsable)>\(symbol)</button>
            """
        }
        let label = entry(0).flatMap { screen.training?.workout.supersetLabel(of: $0) } ?? ""
        let canJoin =
            entry(-1) != nil
            && (label.isEmpty || entry(-1)?.state.superset != entry(0)?.state.superset)
        let pairing: HTML = """
            \(button("join", "Superset with above", "Superset with above", other: entry(-1), isUsable: canJoin))
            \(button("leave", "Leave superset", "Leave superset", other: nil, isUsable: !label.isEmpty))
            """
        let moving: HTML = """
            \(button("up", "Move up", "↑", other: entry(-1), isUsable: entry(-1) != nil))
            \(button("down", "Move down", "↓", other: entry(2), isUsable: entry(1) != nil))
            """
        return """
            <li>
              <h3><i title="\(say: "Superset")" data-slot="superset">\(label)</i><span data-slot="name">\(say: entry(0)?.exercise.title ?? "")</span></h3>
              \(screen.form(.moveEntry, entry: entry(0)?.id, moving))
              \(screen.form(.pairEntry, entry: entry(0)?.id, pairing))
            </li>
            """
    }
}
