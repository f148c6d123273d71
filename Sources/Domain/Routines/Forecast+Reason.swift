extension Forecast {
    enum Reason {
        case unweighed, start
        case named(on: Day)
        case harder(by: Weight, sets: Int, on: Day)
        case moreReps(on: Day)
        case again(Attempt.Shortfall, on: Day)
        case deload
        case nextStage(Attempt.Shortfall, on: Day)
        case restart(Attempt.Shortfall, on: Day)
        case trainingMax
        case cycleMade(Weight)
        case cycleMissed(on: Day)
    }

    private static let numberWords = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]

    /// Why the target is what it is, in one line: "Up 2.5 kg: you made all five sets on 21 Dec."
    ///
    /// - Parameter date: writes a day as the lifter likes it.
    public func explanation(date: (Day) -> String) -> String {
        guard !rule.kind.hasTrainingMax else { return explanationOfMax(date: date) }
        let isAssisted = loading.exercise.traits.kind == .assisted
        let easier = isAssisted ? "\(rule.deload) more help" : "Down \(rule.deload)"
        switch reason {
        case .start:
            return "Your starting weight."
        case .named(let day):
            return "You chose this weight on \(date(day))."
        case .harder(let change, _, _) where change.isZero:
            return isAssisted ? "There is no help left to take off." : "Same again: your plates make nothing heavier."
        case .harder(let change, let sets, let day):
            let made = sets == 1 ? "your set" : sets == 2 ? "both sets" : "all \(Self.word(for: sets)) sets"
            let cause = rule.kind == .double ? "you reached the top of the range" : "you made \(made)"
            return "\(isAssisted ? "\(change) less help" : "Up \(change)"): \(cause) on \(date(day))."
        case .moreReps(let day):
            let top = targets.contains(where: \.climbs) ? nil : targets.compactMap(\.upTo).last
            return top.map { "Same weight, until you reach \($0) reps." }
                ?? "One more rep than your shortest set on \(date(day))."
        case .again(let shortfall, let day):
            return "Same again: \(shortfall.words) on \(date(day))."
        case .deload:
            return
                "\(easier): you fell short \(rule.tries == 1 ? "last time" : "\(Self.word(for: rule.tries)) times in a row")."
        case .nextStage(let shortfall, let day):
            return "Same weight, next stage: \(shortfall.words) on \(date(day))."
        case .restart(let shortfall, let day):
            let change = rule.restartPlus.map {
                "First stage again, \($0.asStep(in: loading.unit)) above its last weight"
            }
            return "\(change ?? "\(easier), first stage again"): \(shortfall.words) on \(date(day))."
        case .unweighed, .trainingMax, .cycleMade, .cycleMissed:
            return loading.exercise.traits.kind == .bodyweight
                ? "Start with or without added weight." : "Choose your starting weight."
        }
    }

    private func explanationOfMax(date: (Day) -> String) -> String {
        guard let max = standing.weight else { return "There is no training max yet. Set one in the routine." }
        guard rule.kind == .wave else { return "On a training max of \(max)." }
        let week = "Week \(standing.stage + 1) of \(stages)"
        return switch reason {
        case .cycleMade(let step): "\(week). Training max up \(step), to \(max)."
        case .cycleMissed(let day):
            "\(week). Training max down \(rule.deload), to \(max): you fell short on \(date(day))."
        default: "\(week), on a training max of \(max)."
        }
    }

    private static func word(for count: Int) -> String {
        numberWords.indices.contains(count - 1) ? numberWords[count - 1] : String(count)
    }
}

extension Attempt.Shortfall {
    fileprivate var words: String {
        switch self {
        case .sets(let done, let asked): "you did \(done) of \(asked) sets"
        case .weight: "you were under the target weight"
        case .reps(let done, let asked): "a set had \(done) of \(asked) reps"
        }
    }
}
