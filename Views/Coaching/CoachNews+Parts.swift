import Domain
import Routes

/// Coaching's part of Today.
extension CoachNews {
    /// The card stands above the next workout, which the offer may change.
    func offerCard(_ context: PageContext) -> HTML {
        guard let offer else { return "" }
        let link = context.links.to(.coaching(.offer(offer.source, from: offer.coach.id)))
        return """
            <section class="card">
              <p class="eyebrow">\(offer.coach.description)</p>
              <h2>\(say: "From your coach")</h2>
              <p class="muted">\(say: "A program, or a change to yours")</p>
              <a class="button quiet" href="\(link)">\(say: "Look at it")</a>
            </section>
            """
    }

    func rows(_ context: PageContext) -> HTML {
        let links = context.links
        func commentRow(_ comment: CoachingComment) -> HTML {
            explainedRow(
                "From your coach", links.to(.comments(.thread(comment.workout.id))),
                "A comment on your workout of \(context.dates.short(comment.workout.day))")
        }
        func coachRow(_ coach: Partner) -> HTML {
            explainedRow(
                "Your new coach", links.to(.coaching(.coach(coach.id))),
                "\(coach) can read your log")
        }
        let waiting: Message? =
            commentsToAnswer > 0 ? "\(commentsToAnswer, "comment", "comments") to answer" : nil
        return """
            \(ifLet: comment, commentRow)\(each: newCoaches, coachRow)\
            \(if: context.lifter?.hasAthletes == true, menuRow("Your athletes", links.to(.coaching(.overview)), hint: waiting))
            """
    }
}
