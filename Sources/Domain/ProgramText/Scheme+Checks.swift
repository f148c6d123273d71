extension Scheme {
    /// A problem with one of a scheme's blocks or rules, or with it as a whole.
    public struct Fault: Sendable {
        public let message: Message
        var block: Int?
        var rule: Int?
    }

    /// The first thing that keeps the scheme from running as it is written.
    ///
    /// - Parameter weeks: how many weeks its program has.
    public func fault(inProgramOf weeks: Int) -> Fault? {
        for (index, block) in blocks.enumerated() {
            if let message = fault(in: block, weeks: weeks) {
                return Fault(message: message, block: index)
            }
        }
        for (index, rule) in rules.enumerated() {
            if let message = fault(in: rule, at: index, weeks: weeks) {
                return Fault(message: message, rule: index)
            }
        }
        guard let ownWeeks, !blocks.isEmpty else { return nil }
        if stageCount > 1 {
            return Fault(message: "A lift can have its own weeks or stages, but not both.")
        }
        return (1...ownWeeks).first { block(inWeek: $0) == nil }.map {
            Fault(message: "A lift with its own weeks needs sets in each, and week \($0) has none.")
        }
    }

    private func fault(in block: Block, weeks: Int) -> Message? {
        if let last = block.weeks?.upperBound, let message = fault(inWeek: last, of: weeks) {
            return message
        }
        guard block.stages.count <= SetTarget.mostStages else {
            return "There can be at most \(SetTarget.mostStages) stages."
        }
        for targets in block.stages {
            if targets.setCount == 0 { return "A lift needs a set that is no warm-up or drop set." }
            if let message = fault(in: targets, weeks: weeks) { return message }
        }
        return nil
    }

    private func fault(in targets: [SetTarget], weeks: Int) -> Message? {
        if targets.count > SetTarget.mostRows {
            return "A lift can have at most \(SetTarget.mostRows) different sets in a workout."
        }
        if targets.spelledOut.count > SetCount.allowed.upperBound {
            return RoutineProblem.tooManySetsOfExercise.words
        }
        if targets.contains(where: { $0.reps?.rawValue == 0 }) {
            return "A set needs at least one rep."
        }
        return targets.lazy.compactMap { fault(inWeek: $0.offsets.count, of: weeks) }.first
    }

    private func fault(inWeek week: Int, of weeks: Int) -> Message? {
        guard week > ownWeeks ?? weeks else { return nil }
        return ownWeeks.map {
            "There is no week \(week), since this lift has \($0, "week", "weeks")."
        }
            ?? "There is no week \(week). Put “Weeks: \(week)” under the title."
    }

    private func fault(in rule: Rule, at index: Int, weeks: Int) -> Message? {
        guard index < Self.mostRules else {
            return "A lift can have at most \(Self.mostRules) rules."
        }
        for case .inWeek(let range) in rule.conditions {
            if let message = fault(inWeek: range.upperBound, of: weeks) { return message }
        }
        if rule.isForEndOfCycle { return Self.fault(atEndOfCycle: rule) }
        if rule.conditions.contains(.plusSetMissed) {
            return "“plus set missed” goes with “end of cycle”. For one workout, write “1+ short”."
        }
        guard !rule.addedSets.isEmpty else { return nil }
        return rule.conditions.contains(where: \.needsHistory)
            ? "“also” can go only by today’s sets, since it has to work without a signal."
            : fault(in: rule.addedSets, weeks: weeks)
    }

    private static func fault(atEndOfCycle rule: Rule) -> Message? {
        let allowed: [Rule.Condition] = [
            .endOfCycle, .plusSetMissed, .missed(times: 1), .madeIt, .lastStage,
        ]
        guard rule.conditions.allSatisfy(allowed.contains) else {
            return
                "“end of cycle” goes with “plus set missed”, “missed”, “made it” or “last stage”."
        }
        let needsWorkout = rule.effects.contains { effect in
            switch effect {
            case .also, .setToEstimatedMax, .setToShareOfTop: true
            default: false
            }
        }
        return needsWorkout
            ? "The end of a cycle has no sets of its own. Use “in week” for this." : nil
    }

    /// The first rule that can never fit, since the lift lacks the sets that it goes by.
    func idleRule() -> Fault? {
        let hasRange = allTargets.contains { $0.most != nil }
        for (index, rule) in rules.enumerated() {
            if !hasPlusSet, rule.conditions.contains(where: \.needsPlusSet) {
                return Fault(
                    message: "This rule needs a plus set, like “3x5+”, so it is never used.",
                    rule: index)
            }
            if !hasRange, rule.conditions.contains(.topOfRange) {
                return Fault(
                    message: "This rule needs a range, like “3x8-12”, so it is never used.",
                    rule: index)
            }
        }
        return nil
    }

    /// Sets that can run, but were probably meant otherwise.
    func doubtfulSets() -> Fault? {
        for (index, block) in blocks.enumerated() {
            let targets = block.stages.joined()
            if let many = targets.first(where: { $0.count.rawValue > 20 }) {
                return Fault(
                    message:
                        "This is \(many.count) sets. A weight comes last, like “3x5 at 100 kg”.",
                    block: index)
            }
            let aims = block.stages.map {
                Set($0.filter { $0.load == nil && $0.rpe != nil }.map { $0.reps?.rawValue })
            }
            if basis == nil, needsNumber, aims.contains(where: { $0.count > 1 }) {
                return Fault(
                    message:
                        "These sets all get the same weight. For the RPE to pick each, add “based on 1RM”.",
                    block: index)
            }
        }
        return nil
    }
}
