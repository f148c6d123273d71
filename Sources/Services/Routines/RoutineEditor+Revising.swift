import Domain

/// Applies the form of one slot.
extension RoutineEditor {
    func reviseSlot(
        _ id: SlotID, to revision: SlotRevision, from version: Version
    ) throws -> Receipt {
        let (before, index) = try slot(id)
        try checkVersion(before.version, is: version)
        let old = before.slots[index]
        let exercise = try context.exercises.resolve(choice(for: revision.exercise, replacing: old))
        let others = try log.routines.progressions(of: old.exercise.id, besides: id)
        let shared = try revision.shared.map { id in
            try existing(others.first { $0.progression.id == id })
        }

        var routine = before
        var (scheme, released) = try scheme(
            for: revision, of: old, sharing: shared, in: before, exercise)
        scheme.name = old.scheme.name
        if let fault = scheme.fault(inProgramOf: try weekCount(of: before)) {
            throw RoutineProblem.scheme(fault.message)
        }
        var slot = old
        slot.exercise = exercise.label
        slot.scheme = scheme
        slot.progression = progression(of: slot, replacing: old, sharing: shared, among: others)
        slot.isPaired = revision.isPaired && index > 0 && old.relation == nil
        slot.rest = revision.rest
        slot.note = revision.note
        // Its past workouts count for a number that it keeps only if they are of a slot that has gone.
        if exercise.id != old.exercise.id, old.progression?.name != nil {
            slot.id = context.identifiers.next()
        }
        routine.slots[index] = slot
        routine.giveLine(theSchemeOf: slot)
        try checkSize(of: routine, against: before)

        let isNew = slot.progression?.id != old.progression?.id && shared == nil
        let wasMax = old.scheme.basis != nil
        let kept = isNew && exercise.id == old.exercise.id ? revision.weight : nil
        var weight = (revision.isWeightChanged ? revision.weight : nil) ?? released ?? kept
        if weight == nil, scheme.basis != nil, shared == nil,
            isNew || (!wasMax && revision.weight == nil)
        {
            weight = try context.planner.suggestedNumber(at: exercise, for: scheme)
            if weight == nil, revision.rule != nil { throw RoutineProblem.needsTrainingMax }
        }
        var adjustments: [AdjustmentID] = []
        if let weight, let number = slot.progression?.id {
            let place = try context.planner.scheduled(routine.id).place
            adjustments = [try choose(ChosenNumber(number, weight: weight), in: place)]
            try context.exercises.remember(weight.unit, for: exercise)
        }
        try spreadRules(changedFrom: before, to: routine)
        return try replace(
            before, with: routine, .changed, .exercise(exercise.name), adjustments: adjustments)
    }

    /// A change to the rules of a shared number goes to the other routines that had the same rules.
    func spreadRules(changedFrom before: Routine, to after: Routine) throws {
        for slot in after.slots {
            guard let old = before.slots.first(where: { $0.id == slot.id }),
                let number = old.progression?.id,
                slot.progression?.id == number, !old.scheme.rules.isEmpty,
                slot.scheme.rules != old.scheme.rules || slot.scheme.steps != old.scheme.steps
            else { continue }
            for other in try log.routines.routines(using: number) where other.id != after.id {
                var changed = other
                for (index, twin) in other.slots.enumerated()
                where twin.progression?.id == number && twin.scheme.rules == old.scheme.rules {
                    changed.slots[index].scheme.rules = slot.scheme.rules
                    changed.slots[index].scheme.steps = slot.scheme.steps
                }
                if changed != other { try store(changed) }
            }
        }
    }

    /// A name goes through the forgiving search, so that "bench" makes no second bench press.
    func choice(for name: Name, replacing old: Slot? = nil) throws -> ExerciseChoice {
        if let old, old.exercise.name.key == name.key {
            return ExerciseChoice(id: old.exercise.id, name: name)
        }
        let match = try ExerciseFinder(log).match(name)
        return ExerciseChoice(id: match?.own?.id, name: match?.name ?? name)
    }

    /// - Returns: also any fixed weight that the rule has taken over.
    private func scheme(
        for revision: SlotRevision, of old: Slot, sharing shared: SharedProgression?,
        in routine: Routine, _ exercise: Exercise
    ) throws -> (Scheme, released: Weight?) {
        let kind = exercise.traits.kind
        let typed = revision.writtenSets ?? Scheme(rows: revision.targets)
        // Stages that name their exercises can differ in what they measure.
        let line = routine.slots.lines.first { $0.contains { $0.id == old.id } }
        let sets = line?.last?.relation == .nextStage ? typed : typed.suiting(kind)
        if let shared {
            let isSecond = routine.slots.prefix { $0.id != old.id }.contains {
                $0.progression?.id == shared.progression.id
            }
            let own =
                shared.progression.id == old.progression?.id
                ? revision.rules(replacing: old.scheme) : nil
            return (sets.sharing(shared.scheme, keeping: own, isSecond: isSecond), nil)
        }
        if let rule = revision.rule, revision.writtenSets == nil {
            return try rule.fitting(sets.rows, of: kind)
        }
        guard let rules = revision.rule?.scheme(of: sets.rows) ?? revision.writtenRules else {
            guard !sets.needsNumber else { throw RoutineProblem.needsProgression }
            return (revision.writtenSets == nil ? sets.firstStageOnly : sets, nil)
        }
        return (sets.withRules(of: rules, areRows: revision.writtenSets == nil), nil)
    }

    /// A lift keeps its number, unless it becomes another exercise, another kind of number, or no
    /// longer shares it.
    private func progression(
        of slot: Slot, replacing old: Slot, sharing shared: SharedProgression?,
        among others: [SharedProgression]
    ) -> Progression? {
        let isSameExercise = slot.exercise.id == old.exercise.id
        if let shared, isSameExercise { return shared.progression }
        if old.progression?.name != nil { return old.progression }
        let wasShared = others.contains {
            $0.progression.id == old.progression?.id && $0.scheme.needsNumber
        }
        guard slot.needsNumber else {
            return isSameExercise && !wasShared && !old.needsNumber ? old.progression : nil
        }
        let isSameKind =
            (slot.scheme.basis == nil) == (old.scheme.basis == nil)
            && (slot.scheme.ownWeeks == nil) == (old.scheme.ownWeeks == nil)
        if isSameExercise, isSameKind, !wasShared, old.needsNumber { return old.progression }
        return Progression(id: context.identifiers.next(), label: old.progression?.label)
    }

    /// That of the routine's program, or 1. Weeks that its sets name already are allowed too.
    private func weekCount(of routine: Routine) throws -> Int {
        let heading = try log.routines.headings().first { $0.id == routine.id }
        let program = try heading?.program.flatMap { try log.programs.program($0.id) }
        let named = routine.slots.flatMap(\.scheme.blocks).compactMap { $0.weeks?.upperBound }
        return max(program?.weekCount ?? 1, named.max() ?? 1)
    }
}

extension SlotRevision {
    /// The rules for a slot that goes on sharing its number. A preset keeps its kind.
    fileprivate func rules(replacing old: Scheme) -> Scheme {
        guard var preset = rule, let kind = RulePreset(recognising: old)?.kind else {
            return writtenRules ?? Scheme()
        }
        preset.kind = kind
        return preset.scheme(of: old.rows)
    }
}
