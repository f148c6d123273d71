extension RulePreset {
    /// Jim Wendler's four weeks, as percentages and reps.
    private static let usualWeeks = [
        [(65, 5), (75, 5), (85, 5)], [(70, 3), (80, 3), (90, 3)], [(75, 5), (85, 3), (95, 1)],
        [(40, 5), (50, 5), (60, 5)],
    ]

    private static let usualWave = usualWeeks.enumerated().flatMap { week, sets in
        sets.enumerated().map { index, set in
            var target = SetTarget(
                SetCount(clamping: 1), of: Reps(clamping: set.1),
                load: .ofMax(Percent(whole: set.0)))
            target.stage = week
            target.isOpenEnded = index == sets.count - 1 && week < usualWeeks.count - 1
            return target
        }
    }

    /// The scheme for a form's rows, which are checked against the rule.
    ///
    /// Rows with fixed weights would never go up, so the heaviest lose their weight and follow the
    /// rule instead. That weight is returned as `released`.
    public func fitting(
        _ rows: [SetTarget], of exercise: ExerciseKind
    ) throws(RoutineProblem) -> (scheme: Scheme, released: Weight?) {
        guard !kind.hasTrainingMax || exercise == .weighted else { throw .needsWeights }
        var rows = kind == .wave && !rows.contains(where: \.isOfNumber) ? Self.usualWave : rows
        let working = rows.filter(\.isWorking)
        guard kind == .fixed || working.allSatisfy({ $0.least != nil }) else { throw .needsReps }
        guard kind != .double || working.contains(where: { $0.most != nil }) else {
            throw .needsRange
        }
        let hardest = working.compactMap(\.weight).max {
            Effort(weight: $0).falls(below: $1, kind: exercise)
        }
        guard !kind.hasTrainingMax, !working.contains(where: { $0.load == nil || $0.isOfNumber }),
            let hardest
        else { return (scheme(of: rows), nil) }
        for index in rows.indices where rows[index].weight == hardest { rows[index].load = nil }
        return (scheme(of: rows), hardest)
    }
}

extension [Routine] {
    /// Gives slots the schemes that their presets stand for. Format 1 stored one preset for all the
    /// slots of a progression. Of those, a slot only borrowed the number if it came second in its
    /// routine, or had no stages while another had.
    public func applying(_ presets: [ProgressionID: RulePreset]) -> [Routine] {
        let staged = Set(
            flatMap(\.slots).filter { $0.scheme.stageCount > 1 }.map { $0.progression?.id })
        return map { routine in
            var routine = routine
            var moved = Set<ProgressionID>()
            for (index, slot) in routine.slots.enumerated() {
                guard let id = slot.progression?.id, let preset = presets[id] else { continue }
                let lacksStages =
                    preset.kind.hasStages && staged.contains(id) && slot.scheme.stageCount == 1
                routine.slots[index].scheme = preset.scheme(
                    of: slot.scheme.rows, isBorrowing: lacksStages || !moved.insert(id).inserted)
            }
            return routine
        }
    }
}

extension Scheme {
    /// Rows in their stages, and no rules.
    public init(rows: [SetTarget]) { self.init(blocks: [Block(stages: rows.byStage)]) }
}
