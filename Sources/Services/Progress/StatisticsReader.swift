import Domain

/// Reads how a lifter's training is going, across all exercises.
public struct StatisticsReader: Sendable {
    private static let mostLifts = 30
    private static let latestRecords = 5
    private static let reviewedLifts = 10
    private static let leastReviewedGain = 0.01

    let store: any Store
    let calendar: LocalCalendar

    /// - Parameter withLoad: whether to add up the year's sets and volume.
    public func overview(
        withLoad: Bool = false, for access: any LogAccess
    ) async throws -> ProgressOverview {
        try await read(for: access) { log, end in
            let recent = ChartRange.threeMonths.start(today: end)...end
            let exercises = try log.statistics.exercises(doneOn: recent)
            let lastWeek = end.startOfWeek(on: access.preferences.firstWeekday)
            return try ProgressOverview(
                calendar: log.trainingCalendar(
                    on: lastWeek.adding(days: -7 * 52)...end, withLoad: withLoad),
                lifts: exercises.trends(limit: Self.mostLifts, in: access.preferences.unit),
                muscles: exercises.averageSets(until: end),
                records: log.statistics.records(on: recent, limit: Self.latestRecords),
                bodyweight: log.bodyweights.latest()?.weight)
        }
    }

    /// - Parameter day: the last day to count. If nil, it is where training ends.
    public func weeklySets(until day: Day?, for access: any LogAccess) async throws -> WeeklySets {
        try await read(for: access) { log, usualEnd in
            let end = day ?? usualEnd
            let lastWeek = end.startOfWeek(on: access.preferences.firstWeekday)
            let exercises = try log.statistics.exercises(
                doneOn: ChartRange.threeMonths.start(today: end)...lastWeek.adding(days: 6))
            let starts = (0..<WeeklySets.weeksShown).reversed().map {
                lastWeek.adding(days: -7 * $0)
            }
            return try WeeklySets(
                until: end, average: exercises.averageSets(until: end),
                weeks: starts.map { ($0, exercises.sets(on: $0...$0.adding(days: 6))) },
                hasEarlier: log.dayTotals.hasAny(before: starts[0]))
        }
    }

    public func totals(
        by step: TotalsOverTime.Step, until day: Day?, for access: any LogAccess
    ) async throws -> TotalsOverTime {
        try await read(for: access) { log, usualEnd in
            let end = day ?? usualEnd
            func start(of day: Day) -> Day {
                step.start(ofOneWith: day, firstWeekday: access.preferences.firstWeekday)
            }
            let starts = sequence(first: start(of: end)) { start(of: $0.adding(days: -1)) }
                .prefix(step.shown).reversed()
            let days = starts[0]...end
            var totals: [Day: Totals] = [:]
            for (day, load) in try log.statistics.loadByDay(on: days) {
                totals[start(of: day), default: Totals()] += load
            }
            for workout in try log.statistics.workouts(on: days) {
                let start = start(of: workout.day)
                totals[start, default: Totals()].workouts += 1
                totals[start, default: Totals()].minutes += workout.minutes ?? 0
            }
            let hasEarlier = try log.workouts.neighbours(of: days.lowerBound).previous != nil
            let shown = starts.drop { !hasEarlier && totals[$0] == nil }
            return TotalsOverTime(
                step: step, rows: shown.map { ($0, totals[$0] ?? Totals()) }, hasEarlier: hasEarlier
            )
        }
    }

    /// If `period` is nil, it is the month of the latest workout.
    public func review(of period: ReviewPeriod?, for access: any LogAccess) async throws -> Review {
        try await read(for: access) { log, end in
            let latest = try log.statistics.latestTrainingDay() ?? end
            let period = period ?? .month(Month(containing: latest))
            let days = period.days
            let exercises = try log.statistics.exercises(doneOn: days)
            let sets = exercises.sets(on: days)
            var review = try Review(
                of: period, calendar: log.trainingCalendar(on: days, withLoad: true))
            review.gains = exercises.trends(limit: Self.reviewedLifts, in: access.preferences.unit)
                .filter { $0.gain >= Self.leastReviewedGain }.sorted { $0.gain > $1.gain }
            review.records = try log.statistics.records(on: days, limit: .max).count
            review.muscles = sets.ranked(Muscle.allCases).filter { sets[$0] > 0 }
            review.previous = try log.workouts.neighbours(of: days.lowerBound).previous
            review.next = try log.workouts.neighbours(of: days.upperBound).next
            return review
        }
    }

    private func read<Value: Sendable>(
        for access: any LogAccess,
        _ body: @escaping @Sendable (any LogRepositories, _ end: Day) throws -> Value
    ) async throws -> Value {
        let today = calendar.today(in: access.preferences.timeZone)
        return try await store.scan { repositories in
            let log = repositories.log(through: access)
            return try body(log, log.endOfTraining(today: today))
        }
    }
}

extension LogRepositories {
    /// The day that charts end on: today, or after a break of two weeks the latest workout's.
    func endOfTraining(today: Day) throws -> Day {
        guard let latest = try statistics.latestTrainingDay() else { return today }
        return (today.adding(days: -14)...today).contains(latest) ? today : latest
    }

    fileprivate func trainingCalendar(
        on days: ClosedRange<Day>, withLoad: Bool
    ) throws -> TrainingCalendar {
        try TrainingCalendar(
            days: days, workouts: statistics.workouts(on: days),
            load: withLoad ? statistics.load(on: days) : Totals())
    }
}

extension [ExerciseDays] {
    /// The most trained first, with the competition lifts ahead of the others.
    fileprivate func trends(limit: Int, in unit: WeightUnit) -> [LiftTrend] {
        func rank(_ item: ExerciseDays) -> Int {
            item.days.count * (item.exercise.traits.role == nil ? 1 : 3)
        }
        return filter { !$0.exercise.isArchived }.sorted { rank($0) > rank($1) }.prefix(limit)
            .compactMap { LiftTrend(of: $0.exercise, on: $0.days, usualUnit: unit) }
    }

    /// Someone who has only just begun is averaged over the weeks that they have had.
    fileprivate func averageSets(until end: Day) -> MuscleSets {
        let first = compactMap { $0.days.first?.day }.min() ?? end
        let weeksHad = (end.daysSinceEpoch - first.daysSinceEpoch) / 7 + 1
        let weeks = Swift.min(Swift.max(weeksHad, 1), MuscleSets.weeksAveraged)
        return sets(on: end.adding(days: 1 - 7 * weeks)...end, weeks: weeks)
    }

    fileprivate func sets(on days: ClosedRange<Day>, weeks: Int = 1) -> MuscleSets {
        let work = compactMap { item -> (Muscles?, Int)? in
            let sets = item.days.reduce(0) { days.contains($1.day) ? $0 + $1.sets : $0 }
            return sets == 0 ? nil : (Catalogue.anatomy(of: item.exercise)?.muscles, sets)
        }
        return MuscleSets(of: work, weeks: weeks)
    }
}
