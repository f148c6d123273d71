/// All that the next targets of some routines depend on, and the making of those targets.
public struct Planning: Sendable {
    /// A number, as far as its events have brought it.
    public struct Number: Sendable {
        public var forecast: Forecast
        /// False if every lift of this number only follows what was last lifted.
        public let isNeeded: Bool

        public init(_ forecast: Forecast, isNeeded: Bool) {
            self.forecast = forecast
            self.isNeeded = isNeeded
        }
    }

    public var numbers: [ProgressionID: Number] = [:]
    public var loadings: [ExerciseID: Loadings] = [:]
    /// For each exercise that follows the lifter, its latest entries, newest first.
    public var recent: [ExerciseID: [RecentWork]] = [:]
    public let dates: DateStyle
    public let translator: Translator
    public var now: Instant

    public init(dates: DateStyle, translator: Translator, now: Instant) {
        self.dates = dates
        self.translator = translator
        self.now = now
    }

    public func plan(for routine: Routine, as scheduled: ScheduledRoutine) -> WorkoutPlan {
        let lines = routine.slots.lines
        let week = scheduled.place?.week ?? Program.allowedWeeks.first(where: routine.hasSets) ?? 1
        var countingWeeks = Set<ProgressionID?>()
        let items = zip(lines, lines.supersets).compactMap { line, superset -> WorkoutPlan.Item? in
            guard let slot = slotDue(in: line, as: scheduled),
                var prescription = prescription(for: slot, inWeek: week, as: scheduled)
            else { return nil }
            // Only one line of a workout takes a lift on to its next own week.
            if slot.scheme.ownWeeks != nil, !countingWeeks.insert(slot.progression?.id).inserted {
                prescription.basis = nil
            }
            prescription.note = slot.note ?? line.first?.note ?? slot.scheme.note
            prescription.alternatives = line.filter { $0.relation == .alternative }.map(
                \.exercise.name)
            return WorkoutPlan.Item(slot.exercise, superset: superset, prescription: prescription)
        }
        return WorkoutPlan(routine: routine.id, title: routine.name, items: items)
    }

    /// Nil if the lift has no sets in that week.
    public func prescription(
        for slot: Slot, inWeek week: Int, as scheduled: ScheduledRoutine
    ) -> Prescription? {
        guard let loadings = loadings[slot.exercise.id] else { return nil }
        let number = slot.progression.flatMap { numbers[$0.id] }
        let forecast = number?.forecast.entering(scheduled.place)
        let state = forecast?.state ?? ProgressionState()
        let ownWeek = slot.scheme.ownWeeks.map { min(state.stage + 1, $0) }
        guard let block = slot.scheme.block(inWeek: ownWeek ?? week) else { return nil }

        var lift = PlannedLift(
            slot, block: block, week: ownWeek ?? week,
            forecast: loadings.suitsNumber ? forecast : nil, loading: loadings.loading())
        let hasChosenWeight = forecast?.isChosen == true && state.weight != nil
        if !loadings.suitsNumber || (number?.isNeeded != true && !hasChosenWeight) {
            lift.follow(recent[slot.exercise.id] ?? [], dates: dates)
        } else {
            lift.useNumber(dates: dates)
        }
        if scheduled.isEasy { lift.ease() }
        let isLimited = lift.limitToRack()

        var prescription = Prescription(
            targets: lift.targets, rest: slot.rest ?? slot.scheme.rest,
            reason: lift.reason.flatMap { translator.name(from: $0) ?? Name(rawValue: $0.english) })
        prescription.slot = slot.id
        prescription.isEasy = scheduled.isEasy || block.isEasy
        if !scheduled.isEasy, !isLimited, loadings.suitsNumber {
            prescription.basis = lift.basis(at: now, in: scheduled.place)
            prescription.basis?.isAuthoritative = number?.isNeeded != true
        }
        return prescription
    }

    private func slotDue(in line: [Slot], as scheduled: ScheduledRoutine) -> Slot? {
        switch line.last?.relation {
        case .byWeek: return line[scheduled.weeksBefore % line.count]
        case .nextStage:
            let number = line.first?.progression.flatMap { numbers[$0.id] }
            let stage = number?.forecast.entering(scheduled.place).state.stage ?? 0
            return line[min(stage, line.count - 1)]
        case .alternative, nil: return line.first
        }
    }
}
