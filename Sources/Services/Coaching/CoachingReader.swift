import Domain

/// Reads the pages of coaching itself.
public struct CoachingReader: Sendable {
    private static let commentsShown = 10

    let store: any Store
    let calendar: LocalCalendar

    /// It takes the same queries however many athletes there are.
    public func overview(for lifter: Lifter) async throws -> CoachingOverview {
        try await store.scan { repositories in
            let coaching = repositories.coaching
            var overview = CoachingOverview()
            overview.link = try coaching.links.link(of: lifter.id, at: calendar.clock.now)
            overview.linkInvites = try repositories.server.letsCoachesInvite()
            overview.notices = try coaching.pairs.notices(for: lifter.id)
            if lifter.hasAthletes {
                overview.athletes = try news(
                    from: coaching.roster(of: lifter.id, only: nil), in: lifter.preferences.unit)
                overview.programs = try repositories.log(of: lifter.id).programs.headings()
            }
            if lifter.hasCoach {
                overview.coaches = try coaching.pairs.coachings(of: lifter.id)
                overview.offers = try coaching.offers.waitingOffers(to: lifter.id)
                overview.comments = try coaching.comments.latest(
                    through: lifter, limit: Self.commentsShown)
            }
            return overview
        }
    }

    public func file(through access: CoachAccess) async throws -> AthleteFile {
        try await store.scan { repositories in
            let coaching = repositories.coaching
            let roster = coaching.roster(of: access.coach, only: access.owner)
            var file = AthleteFile(
                news: try existing(news(from: roster, in: access.preferences.unit).first))
            file.offers = try coaching.offers.offers(to: access.owner).filter {
                $0.coach == access.coach
            }
            file.programs = try repositories.log(of: access.coach).programs.headings()
            file.cues = try repositories.log(of: access.owner).cues.all().filter {
                $0.coach.id == access.coach
            }
            file.comments = try coaching.comments.latest(through: access, limit: Self.commentsShown)
            file.notes = try coaching.pairs.notes(of: access.coach, on: access.owner)
            return file
        }
    }

    public func cues(from coach: LifterID, through access: any LogAccess) async throws -> [Cue] {
        try await store.read {
            try $0.log(of: access.owner).cues.all().filter { $0.coach.id == coach }
        }
    }

    /// The most urgent first.
    private func news(
        from roster: any RosterRepository, in unit: WeightUnit
    ) throws -> [AthleteNews] {
        let now = calendar.clock.now
        // An athlete's day can be one behind that of UTC.
        let earliestToday = calendar.today(in: .utc).adding(days: -1)
        let recent = earliestToday.adding(days: -AthleteNews.days)
        let trainingDays = try roster.trainingDays(from: recent)
        let lifts = try roster.lifts(from: recent, at: now)
        let barbellLifts = try roster.barbellLifts(
            from: ChartRange.threeMonths.start(today: earliestToday), doneSince: recent)
        let unanswered = try roster.unanswered()

        return try roster.athletes(withWorkoutsFrom: recent, at: now).map { entry in
            var news = entry.news
            let id = news.athlete.id
            let today = calendar.day(containing: now, in: entry.timeZone)
            let seenDay = entry.seen.map { calendar.day(containing: $0, in: entry.timeZone) }
            news.unanswered = unanswered[id] ?? []
            news.noteAttendance(
                on: trainingDays[id] ?? [], weekdays: entry.weekdays,
                after: seenDay ?? calendar.day(containing: entry.since, in: entry.timeZone),
                today: today)
            let latest = (lifts[id] ?? []).filter {
                $0.day >= today.adding(days: -AthleteNews.days)
            }
            news.misses = latest.filter { $0.shortfall.words != nil }
            news.records = latest.filter { $0.record != nil }
            for lift in barbellLifts[id] ?? []
            where lift.days.last?.day ?? .distantPast > seenDay ?? .distantPast {
                let trend = LiftTrend(
                    of: lift.exercise,
                    on: lift.days.filter { $0.day >= ChartRange.threeMonths.start(today: today) },
                    usualUnit: unit)
                if let stall = trend?.stall { news.stalls.append((lift.exercise.label, stall)) }
            }
            return news
        }.sorted { $0.urgency > $1.urgency }
    }
}
