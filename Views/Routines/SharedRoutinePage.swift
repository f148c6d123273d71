import Domain
import Routes

/// Another lifter's routine, behind its link.
public struct SharedRoutinePage: View {
    let blueprint: RoutineBlueprint
    let link: Secret

    public init(_ blueprint: RoutineBlueprint, link: Secret) {
        self.blueprint = blueprint
        self.link = link
    }

    public func document(in context: Context) -> Document {
        let supersets = blueprint.items.map(\.isPaired).supersets
        let letters = supersets.supersetLetters
        func line(_ item: RoutineBlueprint.Item, _ superset: Int?) -> HTML {
            let stages =
                item.targets.stageCount > 1
                ? ", the first of \(item.targets.stageCount) \(item.progression?.rule.kind == .wave ? "weeks" : "stages")"
                : ""
            let html = item.targets.filter { $0.stage == 0 }.html(
                of: item.exercise, kind: item.traits.kind, superset: letters[superset],
                reason: item.progression.map { $0.rule.kind.label + stages })
            return "<li>\(html)</li>"
        }
        return Document(
            title: blueprint.name.rawValue, tab: .today,
            content: """
                <header class="heading"><p class="eyebrow">Shared with you</p><h1>\(blueprint.name)</h1></header>
                <ol class="card workout entries plan">\(each: zip(blueprint.items, supersets), line)</ol>
                \(context.operationForm(.routines(.copyShared(link)), "<button class=\"button\">Copy to my routines</button>"))
                <p class="muted">The copy is yours to change, and its progressions start from your own log.</p>
                """)
    }
}
