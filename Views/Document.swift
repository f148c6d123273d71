import Domain
import Routes

/// A page's own parts, and the frame that goes around them.
public struct Document {
    let title: String
    var tab: Tab?
    var script: Asset?
    /// Screen readers announce the title first, so a refused form says so there.
    var hasProblems = false
    let content: HTML

    public func html(in context: Context) -> HTML {
        let links = context.links
        return """
            <!doctype html>
            <html lang="en" data-theme="\(context.habits.preferences.theme.rawValue)">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
            <meta name="format-detection" content="telephone=no">
            <title>\(if: hasProblems, "Error: ")\(title) · Lifting Log</title>
            <link rel="stylesheet" href="\(links.to(.stylesheet))">
            <link rel="icon" href="\(links.to(.logo))">
            \(ifLet: script, { "<script type=\"module\" src=\"\(links.to($0))\"></script>" })
            </head>
            <body>
            \(context.lifter == nil ? masthead(links) : Tab.bar(current: tab, links))
            <main>
            \(content)
            </main>
            </body>
            </html>
            """
    }

    private func masthead(_ links: Links) -> HTML {
        """
        <header class="masthead">
          <a class="brand" href="\(links.to(.login()))"><img src="\(links.to(.logo))" alt="">Lifting Log</a>
        </header>
        """
    }
}
