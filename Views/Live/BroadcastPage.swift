import Domain
import Routes

/// A broadcast as a viewer sees it. When it changes, the script fetches this page again and swaps `#stage` in.
public struct BroadcastPage: View {
    let broadcast: Broadcast
    let isWaiting: Bool

    public init(_ broadcast: Broadcast, isWaiting: Bool) {
        self.broadcast = broadcast
        self.isWaiting = isWaiting
    }

    private var host: MemberCard { broadcast.host }

    public func document(in context: Context) -> Document {
        let details = broadcast.details
        return Document(
            title: news ?? details.title.rawValue, tab: .community, scripts: [.communityScript],
            content: """
                <div aria-live="polite"><div class="stack" id="stage" \(broadcast.wiring(context))>
                  \(heading(details.title.rawValue, backTo: "Videos", context.link(.videos(.list()))))
                  \(broadcast.state == .live ? presence(context) : absence(context))
                  \(host.byline(context, hint: details.category.label))
                </div></div>
                <div class="split sidelong">\(context.reportLink(.broadcast(host: host.id)))</div>
                """)
    }

    private var news: String? {
        switch broadcast.state {
        case .live: isWaiting ? "\(host.nickname) is back" : nil
        case _ where isWaiting: "Waiting for \(host.nickname)"
        case .away: "\(host.nickname) has dropped out"
        case .ended: "The broadcast has ended"
        }
    }

    private func presence(_ context: Context) -> HTML {
        if let link = broadcast.details.link {
            return card(
                news ?? "\(host.nickname) is live", "The meeting is on \(link.host), and opens in a new tab.",
                "<a class=\"button\" \(link.attributes)>\(isWaiting ? "Rejoin" : "Join the meeting")</a>")
        }
        if let news {
            return card(
                news, "The broadcast is live again.",
                "<a class=\"button\" href=\"\(context.link(.live(.watch(host.id))))\">Rejoin</a>")
        }
        return """
            <video controls playsinline aria-label="\(broadcast.details.title)"></video>
            <noscript><p class="alert">\(host.nickname) is live. Watching a camera needs JavaScript.</p></noscript>
            <p class="alert" id="trouble" hidden></p>
            <button class="button" type="button" id="sound" hidden>Turn the sound on</button>
            """
    }

    private func absence(_ context: Context) -> HTML {
        let leave: HTML = "<a class=\"button quiet\" href=\"\(context.link(.videos(.list())))\">Leave</a>"
        guard !isWaiting else {
            return card(
                news ?? "",
                "\(broadcast.state == .ended ? "The broadcast has ended." : "No picture is coming.") Keep this page open, and it tells you when they are back.",
                "<noscript><p class=\"muted\">With JavaScript off, reload it to see.</p></noscript>\(leave)")
        }
        let wait: HTML =
            "<a class=\"button\" href=\"\(context.link(.live(.watch(host.id, isWaiting: true))))\">Wait</a>"
        return card(
            news ?? "", "You can wait, and be told when \(host.nickname) is back.",
            "<div class=\"buttons\">\(leave)\(wait)</div>")
    }

    private func card(_ title: String, _ words: String, _ controls: HTML) -> HTML {
        "<section class=\"card\"><h2>\(title)</h2><p class=\"muted\">\(words)</p>\(controls)</section>"
    }
}
