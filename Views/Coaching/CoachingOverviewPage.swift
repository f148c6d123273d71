import Domain
import Routes

/// A coach's athletes and an athlete's coaches. For a lifter who has neither, how to begin.
public struct CoachingOverviewPage: View {
    private static let mostNeedsShown = 5

    let overview: CoachingOverview
    let form: Form<CoachingField>
    /// Draws a QR code's squares.
    let encode: (String) -> [[Bool]]
    public var isAfterEnding = false

    public init(
        _ overview: CoachingOverview, form: Form<CoachingField>,
        encodingWith encode: @escaping (String) -> [[Bool]]
    ) {
        self.overview = overview
        self.form = form
        self.encode = encode
    }

    public func document(in context: PageContext) -> Document {
        let isCoach = !overview.athletes.isEmpty
        let isInvolved = isCoach || !overview.coaches.isEmpty
        let first: HTML =
            "\(offers(context))\(if: isCoach, athletes(context))\(if: !isCoach, coaches(context))"
        let second: HTML = """
            \(if: isCoach, programs(context))\(invitation(context))\(if: isCoach, coaches(context))\(if: isInvolved, notices(context))
            """
        return Document(
            title: "Coaching", tab: .more, scripts: [.shareScript], hasProblems: !form.isValid,
            content: """
                \(heading("Coaching", backTo: "More", context.links.to(.more)))
                \(if: isAfterEnding, notice("The coaching has ended."))\(alert(form.formError))
                \(panes(first, second))
                """)
    }

    private func athletes(_ context: PageContext) -> HTML {
        let needing = overview.athletes.filter { $0.urgency > 0 }
        let others = overview.athletes.dropFirst(needing.count)
        func card(_ news: AthleteNews) -> HTML {
            """
            <section class="card">
              <div class="split"><h3><a href="\(context.links.to(.coaching(.athlete(news.athlete.id))))">\(news.athlete)</a></h3>\(news.seenButton(context))</div>
              <p class="muted">\(news.facts(context.dates))</p>
              \(news.list(context, limit: Self.mostNeedsShown))
            </section>
            """
        }
        func row(_ news: AthleteNews) -> HTML {
            explainedRow(
                .verbatim(news.athlete), context.links.to(.coaching(.athlete(news.athlete.id))),
                news.facts(context.dates))
        }
        return """
            <h2 class="section">\(say: needing.isEmpty ? "Nobody needs you now" : "Who needs you")</h2>
            \(each: needing, card)
            \(if: !needing.isEmpty && !others.isEmpty, "<h2 class=\"section\">\(say: "Nothing new")</h2>")
            <ul class="menu names">\(each: others, row)</ul>
            """
    }

    private func programs(_ context: PageContext) -> HTML {
        """
        <h2 class="section">\(say: "Send a program")</h2>
        <ul class="menu names">
          \(each: overview.programs, { menuRow(.verbatim($0.name), context.links.to(.coaching(.sending($0.id)))) })
          \(menuRow("Write a new one", context.links.to(.programs(.editor(nil)))))
        </ul>
        """
    }

    private func invitation(_ context: PageContext) -> HTML {
        let title: HTML = "<h2 class=\"section\">\(say: "Coach someone")</h2>"
        func button(_ action: CoachingAction, _ label: Message, style: String) -> HTML {
            context.form(.coaching(action), "<button class=\"\(style)\">\(label)</button>")
        }
        guard let link = overview.link else {
            return """
                \(title)
                <p class="muted">\(say: "Give your athletes a link or a code. Once they agree, you see their training, comment on it and send them programs.")</p>
                \(button(.offerLink, "Make a link and a code", style: "button quiet"))
                """
        }
        let path = context.links.to(.coachLink(link.token))
        let address = context.frame.features.origin.map { $0 + path.path }
        let card: HTML = """
            <section class="card">
              <p class="muted">\(say: "Your athletes type this code under More, Coaching, or open the link. Both work until \(context.dates.brief(context.day(of: link.expires))).")\
            \(if: overview.linkInvites, " \(say: "Someone without an account can open one with the link.")")</p>
              <code class="secret coach-code" id="code-to-give">\(link.code)</code>
              <a class="secret" id="shared" href="\(path)">\(address ?? path.path)</a>
              <button class="button" type="button" id="send" hidden>\(say: "Send the link")</button>
              \(ifLet: address, { "<details><summary>\(say: "As a QR code")</summary>\(qrDrawing(encode($0), label: "QR code of the link"))</details>" })
              <div class="split workout-controls">\(button(.offerLink, "Extend", style: "link"))\(button(.withdrawLink, "Withdraw", style: "link subdued"))</div>
            </section>
            """
        // A link is in view on the day that it is made. After that, the athletes matter more.
        let isNew = context.day(of: link.expires - .days(CoachLink.days)) == context.defaults.today
        return overview.athletes.isEmpty || isNew
            ? "\(title)\(card)"
            : "<details><summary>\(say: "Coach someone")</summary>\(card)</details>"
    }

    private func offers(_ context: PageContext) -> HTML {
        func card(_ offer: ProgramOffer) -> HTML {
            let coach =
                overview.coaches.first { $0.coach.id == offer.coach }?.coach.description ?? ""
            let news: Message =
                offer.copy == nil ? "\(coach) offers you this program." : "\(coach) has changed it."
            return """
                <section class="card"><h2>\(offer.program.name)</h2><p class="muted">\(news)</p>
                <a class="button" href="\(context.links.to(.coaching(.offer(offer.source, from: offer.coach))))">\(say: "Look at it")</a></section>
                """
        }
        return "\(each: overview.offers, card)"
    }

    private func coaches(_ context: PageContext) -> HTML {
        let finding = context.form(
            .coaching(.findCoach),
            """
            \(form.text(.code, "autocomplete=\"off\" autocapitalize=\"characters\" spellcheck=\"false\""))
            <button class="button quiet">\(say: "See what they would see")</button>
            """)
        func folded(under title: Message) -> HTML {
            "<details\(if: !form.isValid, " open")><summary>\(title)</summary>\(finding)</details>"
        }
        guard !overview.coaches.isEmpty else {
            let title: Message = "Get a coach"
            return overview.athletes.isEmpty
                ? "<h2 class=\"section\">\(title)</h2>\(finding)" : folded(under: title)
        }
        func row(_ coaching: Coaching) -> HTML {
            menuRow(
                .verbatim(coaching.coach), context.links.to(.coaching(.coach(coaching.coach.id))),
                hint: "what they see")
        }
        return """
            <h2 class="section">\(say: overview.coaches.count == 1 ? "Your coach" : "Your coaches")</h2>
            <ul class="menu names">\(each: overview.coaches, row)</ul>
            \(overview.comments.digest(context))
            \(folded(under: "Add another coach"))
            """
    }

    private func notices(_ context: PageContext) -> HTML {
        let sendsMail = context.frame.features.mail
        let options =
            [
                Option(CoachingNotices.none, "No\(context: "no notices")"),
                Option(CoachingNotices.push, "Alert"),
            ]
            + (sendsMail ? [Option(CoachingNotices.mail, "Mail")] : [])
        let links = context.links
        let need: Message? =
            switch overview.notices {
            case .push:
                "Alerts come to each device on which you have \(link: links.to(.settings()), "turned them on")."
            case .mail where context.awaitsConfirmation:
                "No mail is sent until you \(link: links.to(.account(.email())), "confirm your email")."
            case .mail, .none: nil
            }
        return """
            <h2 class="section">\(say: "Notices")</h2>
            \(context.form(.coaching(.saveNotices), "\(form.segments(.notices, options, or: overview.notices.rawValue))<button class=\"button quiet\">\(say: "Save")</button>"))
            \(ifLet: need, { "<p class=\"muted\">\($0)</p>" })
            """
    }
}
