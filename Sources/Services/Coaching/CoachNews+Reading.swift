import Domain

extension Repositories {
    /// A program that waits, a coach's recent comment that has no answer, and each new coach. A new
    /// coach can't be dismissed, so that nobody who has had the lifter's phone can add one unseen.
    func coachNews(for lifter: Lifter, at now: Instant) throws -> CoachNews {
        var news = CoachNews()
        if lifter.hasAthletes {
            let unanswered = try coaching.roster(of: lifter.id, only: nil).unanswered()
            news.commentsToAnswer = unanswered.values.joined().reduce(0) { $0 + $1.count }
        }
        guard lifter.hasCoach else { return news }
        let recent = now - .days(AthleteNews.days)
        let coachings = try coaching.pairs.coachings(of: lifter.id)
        if let offer = try coaching.offers.firstWaitingOffer(to: lifter.id),
            let sender = coachings.first(where: { $0.coach.id == offer.coach })
        {
            news.offer = (offer.source, sender.coach)
        }
        news.comment = try coaching.comments.latest(through: lifter, limit: 1).first {
            $0.author.id != lifter.id && $0.made > recent
        }
        news.newCoaches = coachings.filter { $0.since > recent }.map(\.coach)
        return news
    }
}
