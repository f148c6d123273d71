import Domain
import Routes

/// The parts of the server's configuration that affect pages.
public struct ServerFeatures: Sendable {
    /// The scheme and host for links that lifters share, if the server knows them.
    let origin: String?
    let mail: Bool
    let providers: [Provider]

    public init(origin: String?, mail: Bool, providers: [Provider]) {
        self.origin = origin
        self.mail = mail
        self.providers = providers
    }
}

/// The markup that is the same for every lifter. It is drawn once for each language that is used,
/// and the blank panels once for each `PanelLocale`.
public final class SiteFrame: Sendable {
    /// What the text and the forms of a blank panel depend on. It shows no weight and no date.
    private struct PanelLocale: Hashable {
        let language: Language
        let region: String?
        let exerciseNames: LanguageChoices.ExerciseNames
    }

    private struct Translated {
        var tabBars: [Tab?: (usual: HTML, members: HTML)] = [:]
        let head: HTML

        /// Modules run in the order of their tags, so the translations come first.
        init(_ language: Language, links: Links, scriptWords: Asset?) {
            head = """
                <link rel="manifest" href="\(links.toManifest(in: language))">
                \(ifLet: scriptWords, { "<script type=\"module\" src=\"\(links.to($0))\" data-words></script>" })
                """
            for tab in [nil] + Tab.allCases {
                tabBars[tab] = (
                    usual: Tab.bar(current: tab, isForMember: false, links),
                    members: Tab.bar(current: tab, isForMember: true, links)
                )
            }
        }
    }

    let links: Links
    let features: ServerFeatures
    let head: HTML
    /// The tags that load each script.
    let scripts: [Asset: HTML]
    let pageStyles: HTML
    let masthead: HTML
    private let modules: [Asset: [Asset]]
    private let scriptWords: @Sendable (Language) -> Asset?
    private let translated = Memo<Language, Translated>(capacity: 100)
    private let panels = Memo<PanelLocale, TrainingPanels>(capacity: 30)

    /// - Parameters:
    ///   - modules: for each script, all that it imports.
    ///   - scriptWords: the file of the scripts' messages in a language. Nil for English.
    public init(
        links: Links, features: ServerFeatures, modules: [Asset: [Asset]],
        scriptWords: @escaping @Sendable (Language) -> Asset?
    ) {
        let onEveryPage = modules[.appScript] ?? []
        scripts = modules.reduce(into: [:]) { tags, script in
            let own = script.value.filter { script.key == .appScript || !onEveryPage.contains($0) }
            tags[script.key] = """
                <script type="module" src="\(links.to(script.key))"></script>\
                \(each: own, { "<link rel=\"modulepreload\" href=\"\(links.to($0))\">" })
                """
        }
        self.links = links
        self.features = features
        head = """
            <link rel="stylesheet" href="\(links.to(.stylesheet))">
            <link rel="icon" href="\(links.to(.logo))">
            <link rel="apple-touch-icon" href="\(links.to(.smallIcon))">
            \(scripts[.appScript] ?? "")
            """
        pageStyles = "<link rel=\"stylesheet\" href=\"\(links.to(.pageStyles))\">"
        masthead = """
            <header class="masthead">
              <a class="brand" href="\(links.to(.login()))"><img src="\(links.to(.logo))" alt="">Lifting Log</a>
            </header>
            """
        self.modules = modules
        self.scriptWords = scriptWords
    }

    /// All that a browser loads for pages that have tabs and these scripts.
    public func files(ofPagesWith scripts: Set<Asset>, in language: Language) -> [Link] {
        let all = scripts.union([.appScript, .pagesScript])
        let imported =
            all.flatMap { modules[$0] ?? [] } + [scriptWords(language)].compactMap(\.self)
        return all.union(imported + [.stylesheet, .pageStyles, .logo]).map(links.to)
    }

    func tabs(current: Tab?, for lifter: Lifter) -> HTML {
        let bars = inLanguageOfPage.tabBars[current]
        return (lifter.isMember ? bars?.members : bars?.usual) ?? ""
    }

    var translatedHead: HTML { inLanguageOfPage.head }

    var blankPanels: TrainingPanels {
        let translator = Translator.ofPage
        let locale = PanelLocale(
            language: translator.language, region: translator.region.locale,
            exerciseNames: translator.exerciseNames)
        return panels.value(for: locale) { TrainingPanels(blankIn: self) }
    }

    private var inLanguageOfPage: Translated {
        let language = Translator.ofPage.language
        return translated.value(for: language) {
            Translated(language, links: links, scriptWords: scriptWords(language))
        }
    }
}
