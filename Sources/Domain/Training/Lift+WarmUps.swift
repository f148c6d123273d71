extension Lift {
    /// The warm-up sets after the empty bar, as percentages of the working weight and reps.
    private static let warmUpSteps = [
        (percent: 40, reps: 5), (percent: 60, reps: 3), (percent: 80, reps: 2),
    ]
    /// A step that adds less than this percentage of the working weight is left out.
    private static let leastRise = 8
    /// A lifter's own warm-ups move when the working weight changes by more than this percentage.
    private static let changeThatMovesWarmUps = 5
    /// They also move when small rises take the heaviest under `least` percent of the working
    /// weight. It then goes to `renewed` percent.
    private static let heaviestWarmUp = (least: 60, renewed: 75)

    /// The warm-ups that were asked for, or else last time's, fitted to the first target. A plan
    /// that has its own gets no others.
    var warmUps: [SetContent] {
        let first = prescription?.targets.first
        guard first?.kind != .warmUp else { return [] }
        if let asked = entry.state.warmUpFor { return standardWarmUps(for: inOwnUnit(asked)) }
        guard let target = first?.weight else { return lastTime.warmUps.map(prefill) }
        return lastWarmUps(fittedTo: inOwnUnit(target)).filter {
            $0.effort.falls(below: target, kind: exercise.traits.kind)
        }
    }

    private func standardWarmUps(for target: Weight) -> [SetContent] {
        var sets =
            exercise.plates(from: inventory).map {
                [Effort(weight: $0.bar, reps: Reps(clamping: 5))]
            } ?? []
        for step in Self.warmUpSteps {
            let weight = load(Percent(whole: step.percent), of: target)
            let rise = weight.thousandths - (sets.last?.weight?.thousandths ?? 0)
            if rise * 100 >= target.thousandths * Self.leastRise, rise > 0 {
                sets.append(Effort(weight: weight, reps: Reps(clamping: step.reps)))
            }
        }
        return sets.filter { $0.weight?.thousandths ?? 0 < target.thousandths }.map {
            SetContent($0, kind: .warmUp)
        }
    }

    /// The standard warm-ups are worked out anew. Others keep their first set, and the rest keep
    /// their shares of the working weight.
    private func lastWarmUps(fittedTo target: Weight) -> [SetContent] {
        let sets = lastTime.warmUps.map(prefill)
        guard exercise.traits.kind == .weighted, let first = sets.first,
            let before = lastTime.working.first?.effort.weight.map(inOwnUnit), !before.isZero
        else { return sets }
        if sets == standardWarmUps(for: before) { return standardWarmUps(for: target) }
        guard let whole = Self.whole(of: sets, before: before.thousandths, now: target.thousandths)
        else { return sets }

        var fitted = [first]
        for var set in sets.dropFirst() {
            let tenths = (set.effort.weight?.thousandths ?? 0) * 1000 / whole
            guard let share = Percent(rawValue: tenths) else { continue }
            let weight = load(share, of: target)
            set.effort.weight = weight
            if weight.thousandths >= first.effort.weight?.thousandths ?? 0 { fitted.append(set) }
        }
        return fitted
    }

    /// The weight of which the warm-ups count as shares. Nil if they stay as they are.
    private static func whole(of warmUps: [SetContent], before: Int, now: Int) -> Int? {
        if abs(now - before) * 100 > before * changeThatMovesWarmUps { return before }
        let heaviest = 100 * (warmUps.compactMap { $0.effort.weight?.thousandths }.max() ?? 0)
        let least = heaviestWarmUp.least
        let hasFallenBehind = heaviest >= before * least && heaviest < now * least
        return hasFallenBehind ? heaviest / heaviestWarmUp.renewed : nil
    }

    private func load(_ share: Percent, of weight: Weight) -> Weight {
        Loading(exercise, from: inventory).nearest(to: share.of(weight))
    }
}
