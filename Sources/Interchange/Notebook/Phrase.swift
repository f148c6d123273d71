import Domain

/// What the phrases of one exercise have in common, and what reading them has shown.
struct PhraseState {
    let order: NumberOrder
    /// Nil for an exercise that isn't known.
    let kind: ExerciseKind?
    /// The last one named, which holds for reps that stand alone.
    var weight: Term?
    /// Whether that stood by itself, as in `Curls 30 3x10`.
    var isWeightApart = false
    var isAfterChain = false
    var isInGroup = false
    /// Whether anything shows that these are sets. "Week 3" and "Slept 7 hours" have numbers too.
    var isEvident = false
    var isUnlikely = false
}

/// A few numbers that stand for one set or several: `100x5x3`, `5,5,4`, `3x8@205`, `5km in 25:00`.
/// docs/notebook.md has the rules.
struct Phrase {
    static let badSetCount = InputProblem("has a number of sets that isn’t from 1 to \(SetCount.allowed.upperBound)")
    private static let unreadable = InputProblem("has numbers that don’t make sets")
    /// Up to this, two plain numbers are sets and reps.
    static let mostInScheme = 20

    var terms: [Term]
    /// After an `@`.
    var weightAfter: Term?
    /// The terms of the next phrase.
    var follower: [Term]?
    var isBeforeComma = false

    var isLone: Bool { terms.count == 1 && weightAfter == nil }

    /// If it has, an `@` after it is an RPE.
    func hasWeight(given state: PhraseState) -> Bool {
        if weightAfter != nil || terms.contains(where: \.isWeight) || terms.count > 2 || state.isWeightApart {
            return true
        }
        guard terms.count == 2, terms.allSatisfy({ $0.sense == nil }) else { return false }
        return terms[0].single.map { $0 > Self.mostInScheme } ?? true
    }

    func sets(in state: inout PhraseState) throws(InputProblem) -> [WrittenSet] {
        if isWeightAlone(in: state) {
            (state.weight, state.isWeightApart) = (terms[0], true)
            return []
        }
        var slots = Slots(weight: weightAfter)
        for term in terms { try slots.take(term) }
        let isPlain = slots.weight == nil
        try place(&slots, in: state)
        if slots.weight != nil { (state.weight, state.isWeightApart) = (slots.weight, false) }
        state.isAfterChain = !isLone
        state.isEvident =
            state.isEvident || !isLone || terms[0].parts.count > 1 || state.weight != nil || slots.distance != nil
            || terms[0].sense == .reps
        // A unit in "100kg x 5, 8 reps" doesn't carry over: this app writes sets without a weight that way.
        let carriesWeight =
            state.isWeightApart || (isLone && terms[0].sense == nil)
            || (slots.count != nil && terms.allSatisfy { $0.sense == nil })
        if slots.weight == nil, carriesWeight { slots.weight = state.weight }
        let sets = try slots.sets(kind: state.kind)
        if isPlain, !state.isWeightApart, terms.allSatisfy({ $0.sense == nil }), let amount = sets.first?.load?.amount {
            let (count, reps) = (slots.count?.single ?? 1, Double(sets.first?.reps?.rawValue ?? 0))
            let isOdd =
                count > Self.mostInScheme || (count > 10 && Double(count) > amount) || (reps >= 40 && reps > amount * 2)
            state.isUnlikely = state.isUnlikely || isOdd
        }
        return sets
    }

    /// The 180 of `Bench 180 5,5,4`, and the 25 of `Pullups +25 7,5`, but not the 20 of `Pushups 20 20 15`.
    private func isWeightAlone(in state: PhraseState) -> Bool {
        guard isLone else { return false }
        let term = terms[0]
        if term.isWeight || (term.sense == nil && term.counts == nil) { return true }
        guard term.sense == nil, term.canBeOneNumber, let follower, !isBeforeComma,
            !follower.contains(where: \.isWeight)
        else { return false }
        if follower.count == 1, follower[0].parts.count == 1, follower[0].sense == nil {
            if state.kind == .bodyweight || state.kind == .timed { return false }
            // In "Squat 100 5 5 110 3", the 110 is far more than any of the reps.
            return state.weight == nil || (term.amount ?? 0) > Double(Self.mostInScheme * 2)
        }
        return state.weight == nil || term.parts.count == 1 && (state.isWeightApart || follower.count == 1)
    }

    /// Gives each number that has no unit its meaning.
    private func place(_ slots: inout Slots, in state: PhraseState) throws(InputProblem) {
        let free = slots.free
        let isWeighed = slots.weight != nil
        let isMeasured = slots.reps != nil || slots.time != nil || slots.distance != nil
        switch (free.count, isMeasured) {
        case (0, _): break
        case (1, true) where slots.count == nil: slots.count = free[0]
        case (1, true) where !isWeighed: slots.weight = free[0]
        case (2, true) where !isWeighed && slots.count == nil: (slots.weight, slots.count) = (free[0], free[1])
        case (1, false): slots.reps = free[0]
        case (2, false) where isWeighed && slots.count == nil:
            let isSetsFirst =
                weightAfter != nil || terms.last?.isWeight == true || terms.last?.counts == nil
                || (state.order == .setsRepsWeight && !terms[1].isWeight)
            (slots.count, slots.reps) = isSetsFirst ? (free[0], free[1]) : (free[1], free[0])
        case (2, false) where slots.count == nil && isScheme(in: state): (slots.count, slots.reps) = (free[0], free[1])
        case (2, false) where !isWeighed:
            (slots.weight, slots.reps) = state.order == .weightRepsSets ? (free[0], free[1]) : (free[1], free[0])
        case (3, false) where !isWeighed && slots.count == nil:
            if state.order == .weightRepsSets {
                (slots.weight, slots.reps, slots.count) = (free[0], free[1], free[2])
            } else if state.order == .repsWeight, free[1].amount ?? 0 > free[2].amount ?? 0 {
                (slots.reps, slots.weight, slots.count) = (free[0], free[1], free[2])
            } else {
                (slots.count, slots.reps, slots.weight) = (free[0], free[1], free[2])
            }
        default: throw Self.unreadable
        }
    }

    /// Whether two plain numbers are sets × reps. `Squat 5x5` is, and `Curl 12x10, 14x8` isn't.
    private func isScheme(in state: PhraseState) -> Bool {
        guard terms.count == 2, let first = terms[0].single, let second = terms[1].single, first > 0 else {
            return false
        }
        if state.isWeightApart { return first <= Self.mostInScheme }
        guard state.weight == nil, !state.isInGroup else { return false }
        if state.kind == .bodyweight || state.kind == .timed, first <= (state.order == .weightRepsSets ? 10 : 5) {
            return true
        }
        guard max(first, second) <= Self.mostInScheme else { return false }
        guard let follower, follower.count > 1 || state.order == .repsWeight else { return true }
        return state.order == .weightRepsSets && max(first, follower[0].single ?? .max) <= 5
    }

    private struct Slots {
        var weight: Term?
        var reps: Term?
        var count: Term?
        var time: Term?
        var distance: Term?
        var free: [Term] = []

        mutating func take(_ term: Term) throws(InputProblem) {
            let slot: WritableKeyPath<Slots, Term?>
            switch term.sense {
            // Only a weight has decimals.
            case nil where term.counts != nil: return free.append(term)
            case nil, .weight: slot = \.weight
            case .reps: slot = \.reps
            case .sets: slot = \.count
            case .time: slot = \.time
            case .distance: slot = \.distance
            }
            guard self[keyPath: slot] == nil else { throw Phrase.unreadable }
            self[keyPath: slot] = term
        }

        func sets(kind: ExerciseKind?) throws(InputProblem) -> [WrittenSet] {
            var sets = [try commonPart()]
            if let reps {
                guard let counts = reps.counts else { throw Phrase.unreadable }
                let areSeconds = kind == .timed && reps.sense == nil && time == nil
                sets = try counts.map { count throws(InputProblem) in
                    var set = sets[0]
                    if areSeconds { set.time = Seconds(rawValue: count) } else { set.reps = Reps(rawValue: count) }
                    guard areSeconds ? set.time != nil : set.reps != nil else {
                        throw InputProblem("has over \(Reps.allowed.upperBound.grouped) reps")
                    }
                    return set
                }
            } else if time == nil, distance == nil {
                throw InputProblem("has no reps")
            }
            guard let count else { return sets }
            guard let repeats = count.single.flatMap(SetCount.init(rawValue:)) else { throw Phrase.badSetCount }
            // "3x8,8,7" says twice that there were three.
            return sets.count == repeats.rawValue && sets.count > 1
                ? sets : Array(repeatElement(sets, count: repeats.rawValue).joined())
        }

        private func commonPart() throws(InputProblem) -> WrittenSet {
            var set = WrittenSet()
            if let weight, !weight.isBodyOnly {
                guard let amount = weight.amount else {
                    throw InputProblem(
                        "has a weight, \(weight.parts.joined(separator: ",")), that could be read two ways")
                }
                guard amount <= Double(Weight.limit) else {
                    throw InputProblem("has a weight over \(Weight.limit.grouped)")
                }
                let unit: WeightUnit? = if case .weight(let unit) = weight.sense { unit } else { nil }
                set.load = WrittenSet.Load(amount: amount, unit: unit, isHelp: weight.isNegative)
            }
            if let time, case .time(let size) = time.sense {
                set.time = time.amount.flatMap { Int(exactly: ($0 * size).rounded()) }.flatMap(Seconds.init(rawValue:))
                guard set.time != nil else { throw InputProblem("has a time that can’t be read") }
            }
            if let distance, case .distance(let unit) = distance.sense {
                set.distance = distance.amount.flatMap { Distance(rounding: $0, unit: unit) }
                guard set.distance != nil else { throw InputProblem("has a distance that can’t be read") }
            }
            return set
        }
    }
}
