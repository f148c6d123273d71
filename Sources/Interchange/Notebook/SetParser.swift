import Domain

/// Reads the sets that follow an exercise's name. `Phrase` says what the numbers of each mean.
struct SetParser {
    private let tokens: [Token]
    /// The first token that hasn't been read.
    private(set) var index: Int
    private(set) var state: PhraseState
    private(set) var sets: [WrittenSet] = []

    init(_ tokens: [Token], from index: Int, state: PhraseState) {
        self.tokens = tokens
        self.index = index
        self.state = state
    }

    private var next: Token.Kind? { token(at: index)?.kind }

    /// Goes on for as long as there are sets. What is left is a comment, or the next exercise.
    mutating func run() throws(InputProblem) {
        var end = index
        while true {
            let isDrop =
                !sets.isEmpty && next == .mark("+") && token(at: index)?.isTight == token(at: index + 1)?.isTight
            if isDrop { index += 1 }
            let (first, weight) = (sets.count, state.weight)
            guard try phrase() else {
                state.weight = weight
                break
            }
            if isDrop { for set in first..<sets.count { sets[set].kind = .drop } }
            if sets.count > first {
                try readRemarks(on: first..<sets.count)
                end = index
            }
            guard sets.count <= Entry.maximumSets else {
                throw InputProblem("has over \(Entry.maximumSets.grouped) sets")
            }
            if [.mark(","), .mark(";"), .mark("/"), .mark(":")].contains(next) { index += 1 }
            if [.word("then"), .word("and")].contains(next) { index += 1 }
        }
        index = end
    }

    /// Returns false if there is none here.
    private mutating func phrase() throws(InputProblem) -> Bool {
        if let count = token(at: index)?.digits, token(at: index + 1)?.kind == .times,
            token(at: index + 2)?.kind == .mark("(")
        {
            index += 2
            return try group(repeated: count)
        }
        if next == .mark("(") { return try group(repeated: nil) }
        // In "Squat 100 x5", the weight was read as a phrase of its own.
        if next == .times, sets.isEmpty { index += 1 }
        guard var phrase = chain() else { return false }
        while absorbTerm(into: &phrase) {}
        if [.mark("@"), .word("at"), .word("with")].contains(next), !phrase.hasWeight(given: state) {
            index += 1
            if let weight = term(), weight.sense == nil || weight.isWeight {
                phrase.weightAfter = weight
            } else {
                index -= 1
            }
        }
        // A count before an ordinary word, as in "5,5,4, 2 spotters", is where the comment begins.
        if !sets.isEmpty, phrase.isLone, state.isAfterChain || phrase.terms[0].sense != nil,
            token(at: index)?.word != nil,
            Self.setKind(at: index, in: tokens) == nil, token(at: index)?.word != "rpe"
        {
            return false
        }
        if !sets.isEmpty, phrase.isLone, case .time = phrase.terms[0].sense, sets.last?.time == nil { return false }
        let ahead = SetParser(tokens, from: index + ([.mark(":"), .mark(",")].contains(next) ? 1 : 0), state: state)
        phrase.follower = ahead.peekChain()?.terms
        phrase.isBeforeComma = next == .mark(",")
        sets += try phrase.sets(in: &state)
        return true
    }

    /// `3x(8x12)`, or `(8x12)x3`.
    private mutating func group(repeated count: String?) throws(InputProblem) -> Bool {
        guard !state.isInGroup else { return false }
        var inner = SetParser(tokens, from: index + 1, state: state)
        inner.state.isInGroup = true
        try inner.run()
        var (end, count) = (inner.index + 1, count)
        guard !inner.sets.isEmpty, token(at: inner.index)?.kind == .mark(")") else { return false }
        if count == nil, token(at: end)?.kind == .times { (count, end) = (token(at: end + 1)?.digits, end + 2) }
        guard let count else { return false }
        guard let repeats = Int(count).flatMap(SetCount.init(rawValue:)) else { throw Phrase.badSetCount }
        (state, index) = (inner.state, end)
        state.isInGroup = false
        sets += repeatElement(inner.sets, count: repeats.rawValue).joined()
        return true
    }

    /// Some terms belong together with only a space between them: `5km 25:00`, `5 reps 3 sets`, `3x5 100`.
    private mutating func absorbTerm(into phrase: inout Phrase) -> Bool {
        var ahead = self
        guard phrase.terms.count < 5, let following = ahead.chain(), following.terms.count == 1 else { return false }
        let (term, senses) = (following.terms[0], phrase.terms.map(\.sense))
        switch term.sense {
        case .time where senses.contains { if case .distance = $0 { true } else { false } } && senses.count == 1,
            .sets where !senses.contains(.sets) && senses.count <= 2 && !(phrase.isLone && phrase.terms[0].isWeight),
            .reps where senses == [.sets]:
            phrase.terms.append(term)
        case nil, .weight:
            let isCounted = senses.contains(.reps) || (senses == [nil, nil] && !phrase.hasWeight(given: state))
            guard isCounted, state.weight == nil, phrase.weightAfter == nil, !phrase.terms.contains(where: \.isWeight),
                ahead.peekChain() == nil,
                term.canBeOneNumber, term.isWeight || term.single.map({ $0 > Phrase.mostInScheme }) ?? true
            else { return false }
            phrase.weightAfter = term
        default: return false
        }
        index = ahead.index
        return true
    }

    private func peekChain() -> Phrase? {
        var copy = self
        return copy.chain()
    }

    /// Terms with an x between them. In `100x5,110x3` the comma ends one chain, and in `62,5x5` it doesn't.
    private mutating func chain() -> Phrase? {
        guard let first = term() else { return nil }
        var terms = [first]
        while terms.count < 5, [.times, .word("in"), .word("for"), .word("of")].contains(next) {
            let (last, place) = (terms[terms.count - 1], index)
            if terms.count > 1, last.parts.count > 1, last.sense == nil {
                let taken = state.order == .weightRepsSets && last.endsInDecimal ? 2 : 1
                terms[terms.count - 1].parts.removeLast(taken)
                index = last.places[last.places.count - taken] - 1
                break
            }
            index += 1
            guard let following = term() else {
                index = place
                break
            }
            terms.append(following)
        }
        return Phrase(terms: terms)
    }

    private mutating func term() -> Term? {
        let start = index
        var term = Term(parts: [])
        if next == .word("bw") || next == .word("bodyweight") {
            index += 1
            term.sense = .weight(nil)
            if ![.mark("+"), .mark("-")].contains(next) || token(at: index + 1)?.digits == nil {
                (term.parts, term.isBodyOnly) = (["0"], true)
                return term
            }
        }
        // A dash with a space after it, or none before it, is only punctuation.
        let isSign =
            next == .mark("+")
            || (next == .mark("-") && token(at: index + 1)?.isTight == true && token(at: index)?.isTight == false)
        if isSign || (term.sense != nil && next == .mark("-")) {
            (term.isNegative, term.sense) = (next == .mark("-"), .weight(nil))
            index += 1
        }
        if case .clock(let seconds) = next, term.sense == nil {
            index += next(after: 1).flatMap(Term.sense) == .time(60) ? 2 : 1
            return Term(parts: [String(seconds)], sense: .time(1))
        }
        while let digits = token(at: index)?.digits {
            term.parts.append(digits)
            term.places.append(index)
            index += 1
            guard let joint = token(at: index), joint.isTight, [.mark(","), .mark("/")].contains(joint.kind),
                token(at: index + 1)?.isTight == true, token(at: index + 1)?.digits != nil
            else { break }
            term.hasSlashes = term.hasSlashes || joint.kind == .mark("/")
            index += 1
        }
        if let sense = next == .mark("#") && token(at: index)?.isTight == true
            ? .weight(.lb) : next(after: 0).flatMap(Term.sense)
        {
            term.sense = sense == .distance(.m) && state.kind == .timed ? .time(60) : sense
            index += 1
        }
        // "3rd", "80%" and "8-10" are no counts.
        let stuck = token(at: index).flatMap { $0.isTight ? $0.kind : nil }
        let isRange =
            stuck == .mark("-") && token(at: index + 1)?.isTight == true && token(at: index + 1)?.digits != nil
        let isWord = stuck != nil && token(at: index)?.word != nil && token(at: index)?.word != "rpe"
        guard !term.parts.isEmpty, !isWord, !isRange, stuck != .mark("%"), stuck != .mark("°") else {
            index = start
            return nil
        }
        return term
    }

    /// `rpe 8`, `@8`, `warm-up` and a note in quotes, in any order.
    private mutating func readRemarks(on range: Range<Int>) throws(InputProblem) {
        while true {
            let start = index
            if next == .mark("@") { index += 1 }
            let isNamed = next == .word("rpe")
            if isNamed { index += token(at: index + 1)?.kind == .mark(":") ? 2 : 1 }
            if index > start {
                guard let rpe = rpe() else {
                    index = start
                    return
                }
                for set in range { sets[set].rpe = rpe }
            } else if let (kind, length) = Self.setKind(at: index, in: tokens) {
                for set in range { sets[set].kind = kind }
                index += length
            } else if case .quoted(let text) = next {
                let note = try? Note(typed: text)
                for set in range { sets[set].note = note }
                index += 1
            } else {
                return
            }
        }
    }

    private mutating func rpe() -> RPE? {
        guard var digits = token(at: index)?.digits else { return nil }
        index += 1
        if next == .mark(","), token(at: index + 1)?.isTight == true, token(at: index + 1)?.digits == "5",
            token(at: index + 2)?.kind != .times
        {
            (digits, index) = (digits + ".5", index + 2)
        }
        return try? RPE(typed: digits)
    }

    /// It counts only where no sentence goes on from it: "drop the weight next time" is a comment.
    private static func setKind(at index: Int, in tokens: [Token]) -> (SetKind, length: Int)? {
        guard index < tokens.count, tokens[index].word != nil || tokens[index].kind == .mark("(") else { return nil }
        for length in (1...5).reversed() where index + length <= tokens.count {
            let phrase = tokens[index..<index + length]
            let isClosed = phrase.first?.kind == .mark("(") ? phrase.last?.kind == .mark(")") : phrase.last?.word != nil
            let following = tokens.dropFirst(index + length).first?.word
            guard isClosed, following == nil || following == "rpe",
                phrase.allSatisfy({ $0.word != nil || [.mark("("), .mark(")"), .mark("-")].contains($0.kind) })
            else { continue }
            let words = phrase.compactMap(\.word).joined()
            if words != "failed", let kind = SetKind(inFile: words), kind != .normal { return (kind, length) }
        }
        return nil
    }

    private func token(at index: Int) -> Token? { index < tokens.count ? tokens[index] : nil }

    private func next(after offset: Int) -> String? { token(at: index + offset)?.word }
}
