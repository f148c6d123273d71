import Domain

/// An exercise as a line of a notebook has it.
struct LineEntry {
    /// Nil for sets that stand on a line of their own, below their exercise.
    var name: Name?
    var sets: [WrittenSet]
    var comment: Note?
    var isEvident: Bool
    var isUnlikely: Bool
    /// Whether its comment seems to hold more sets.
    var hasUnreadSets = false

    /// A weight without a unit has the one that is named elsewhere in the entry. Otherwise `unit` is asked.
    func written(as name: Name, unit: () -> WeightUnit) -> WrittenEntry {
        let named = sets.lazy.compactMap(\.load?.unit).first
        let isAssisted = sets.contains { $0.load?.isHelp == true }
        return WrittenEntry(
            isAssisted ? name.assisted : name, sets: sets.map { $0.content { named ?? unit() } }, comment: comment)
    }
}

/// Finds the exercises in a line. It is a fixed grammar: the same line, order and exercises always give the same sets.
struct Grammar {
    static let longestLine = 100_000
    /// How many places in a line are tried as the beginning of its sets.
    private static let mostTries = 8
    /// A name with one of these is a sentence: "next time 85x5".
    private static let chatter: Set = [
        "i", "next", "last", "time", "try", "tried", "was", "were", "did", "felt", "failed", "missed", "should", "will",
        "could", "goal", "target", "plan", "maybe", "but", "wanted", "aim", "slept", "rest", "week", "tomorrow",
    ]

    let order: NumberOrder
    let kindOfExercise: (Name) -> ExerciseKind?

    /// Empty for a line that holds no sets.
    ///
    /// - Parameter above: the exercise to which sets without a name belong.
    func entries(in line: String, below above: Name? = nil) throws(InputProblem) -> [LineEntry] {
        guard line.utf8.count <= Self.longestLine else { throw InputProblem("is too long") }
        let tokens = Token.all(in: line)
        guard var found = try entry(in: tokens, of: line, from: 0, below: above) else { return [] }
        var entries: [LineEntry] = []
        while true {
            let following = entries.count < Workout.maximumEntries ? next(in: tokens, of: line, after: found.end) : nil
            let rest = tokens[found.end..<(following?.start ?? tokens.count)]
            found.entry.comment = try comment(rest, of: line, before: following.map { tokens[$0.start].start })
            found.entry.hasUnreadSets =
                zip(rest, rest.dropFirst()).contains { $0.kind == .times && $1.digits != nil }
                && rest.first?.kind != .mark("/")
            entries.append(found.entry)
            guard let following else { return entries }
            found = following
        }
    }

    /// For a cell that holds nothing but sets.
    func sets(in text: String, kind: ExerciseKind?, hasWeight: Bool) throws(InputProblem) -> [WrittenSet]? {
        let tokens = Token.all(in: String(text.unicodeScalars.prefix(1000)))
        var state = PhraseState(order: order, kind: kind)
        if hasWeight { (state.weight, state.isWeightApart) = (Term(parts: ["0"], isBodyOnly: true), true) }
        var parser = SetParser(tokens, from: 0, state: state)
        try parser.run()
        return parser.index == tokens.count && !parser.sets.isEmpty && !parser.state.isUnlikely ? parser.sets : nil
    }

    /// The line in the first other order in which it is likely.
    func likelyEntries(in line: String, below above: Name? = nil) -> [LineEntry]? {
        let others = [NumberOrder.weightRepsSets, .setsRepsWeight].filter { $0 != order }
        return others.lazy.compactMap {
            try? Grammar(order: $0, kindOfExercise: kindOfExercise).entries(in: line, below: above)
        }
        .first { !$0.isEmpty && !$0.contains { $0.isUnlikely || $0.sets.contains { $0.reps?.rawValue ?? 0 > 100 } } }
    }

    /// One number is sets only after an exercise that is done without a weight: "Pull-ups 10", but not "Week 3".
    func areSets(_ entry: LineEntry, of name: Name) -> Bool {
        guard let kind = kindOfExercise(name) else { return entry.isEvident && !Self.isChatter(name) }
        return entry.isEvident || entry.sets[0].reps == nil || kind == .bodyweight
    }

    static func isChatter(_ name: Name) -> Bool {
        let words = name.rawValue.lowercased().split(separator: " ")
        return words.count > 7 || words.contains { chatter.contains(String($0)) }
    }

    private struct Found {
        var entry: LineEntry
        let start: Int
        let end: Int
    }

    /// Names have numbers too, so the sets begin at the first place where they are evident, or else the first at all.
    private func entry(in tokens: [Token], of line: String, from start: Int, below above: Name?) throws(InputProblem)
        -> Found?
    {
        var (weak, problem): (Found?, InputProblem?)
        for place in Self.beginnings(in: tokens, from: start).prefix(Self.mostTries) {
            let name = place == start ? nil : Self.name(tokens[start..<place], of: line, before: tokens[place].start)
            guard name != nil || place == start else { continue }
            var parser = SetParser(
                tokens, from: place, state: PhraseState(order: order, kind: (name ?? above).flatMap(kindOfExercise)))
            do {
                try parser.run()
            } catch {
                problem = problem ?? error
                break
            }
            guard !parser.sets.isEmpty else { continue }
            let entry = LineEntry(
                name: name, sets: parser.sets, isEvident: parser.state.isEvident, isUnlikely: parser.state.isUnlikely)
            var found = Found(entry: entry, start: start, end: parser.index)
            if name == nil, tokens.dropFirst(parser.index).first?.word != nil,
                !(above != nil && entry.isEvident && trailingName(of: found, in: tokens, of: line) == nil)
            {
                // "5x5 squat", or a name that begins with a number.
                guard let named = trailingName(of: found, in: tokens, of: line) else { continue }
                found = named
            }
            if found.entry.isEvident || parser.sets.count > 1 && parser.state.kind != nil { return found }
            weak = weak ?? found
        }
        if let problem { throw problem }
        return weak
    }

    /// For `3x10 pull-ups` and `3x5 squat @ 100`, which are read again with the name in front.
    private func trailingName(of found: Found, in tokens: [Token], of line: String) -> Found? {
        let words = tokens[found.end...].prefix { $0.word != nil || $0.kind == .mark("-") }
        let rest = tokens[words.endIndex...]
        guard let name = Self.name(words, of: line, before: rest.first?.start), let kind = kindOfExercise(name),
            rest.isEmpty || rest.first?.kind == .mark("@") || rest.first?.kind == .mark(",")
        else { return nil }
        var parser = SetParser(
            Array(tokens[found.start..<found.end] + rest.prefix { $0.kind != .mark(",") }), from: 0,
            state: PhraseState(order: order, kind: kind))
        guard (try? parser.run()) != nil else { return nil }
        let entry = LineEntry(name: name, sets: parser.sets, isEvident: true, isUnlikely: parser.state.isUnlikely)
        return Found(
            entry: entry, start: found.start, end: max(words.endIndex, found.start + parser.index + words.count))
    }

    /// Another exercise on the same line. After a comment it has to be a known one, or follow a semicolon or a bar.
    private func next(in tokens: [Token], of line: String, after end: Int) -> Found? {
        let joints: [Token.Kind] = [
            .mark(","), .mark(";"), .mark("|"), .mark("."), .mark("+"), .mark("&"), .word("then"), .word("and"),
        ]
        guard !tokens[end...].map(\.kind).starts(with: [.mark("/"), .mark("/")]) else { return nil }
        let places = tokens.indices.dropFirst(end).filter {
            ($0 == end || joints.contains(tokens[$0 - 1].kind)) && tokens[$0].word != nil
                && !joints.contains(tokens[$0].kind)
        }
        for place in places.prefix(Self.mostTries) {
            guard let found = try? entry(in: tokens, of: line, from: place, below: nil), let name = found.entry.name,
                areSets(found.entry, of: name), !name.rawValue.contains(where: ",;|".contains)
            else { continue }
            let isApart =
                place > end
                && (tokens[end..<place].allSatisfy { joints.contains($0.kind) }
                    || [.mark(";"), .mark("|")].contains(tokens[place - 1].kind))
            if isApart || kindOfExercise(name) != nil { return found }
        }
        return nil
    }

    /// After a colon if there is one before the sets, and never inside a name's brackets.
    private static func beginnings(in tokens: [Token], from start: Int) -> [Int] {
        var (places, depth) = ([Int](), 0)
        for index in tokens.indices.dropFirst(start).prefix(200) {
            let (token, following) = (tokens[index], tokens.dropFirst(index + 1).first)
            let before = index > start ? tokens[index - 1] : nil
            let isSigned =
                [.mark("+"), .mark("-"), .mark("("), .times].contains(token.kind) && following?.digits != nil
                && following?.isTight == true
            let isClock = if case .clock = token.kind { true } else { false }
            let isFresh =
                !token.isTight || [.mark(":"), .mark("-"), .mark("=")].contains(before?.kind)
                || (before?.word?.count ?? 0 > 2 && following?.kind == .times)
            let goesOn = before?.digits != nil && token.isTight || before?.kind == .times || before?.kind == .mark("@")
            if depth == 0, isFresh, !goesOn, token.digits != nil || isSigned || isClock || token.kind == .word("bw") {
                places.insert(
                    index,
                    at: before?.kind == .mark(":") && !tokens[start..<index].contains { $0.kind == .times }
                        ? 0 : places.count)
            }
            depth = max(0, depth + (token.kind == .mark("(") ? 1 : token.kind == .mark(")") ? -1 : 0))
        }
        return places
    }

    private static func name(_ tokens: ArraySlice<Token>, of line: String, before end: String.Index?) -> Name? {
        if tokens.count <= 2, case .quoted(let text) = tokens.first?.kind { return try? Name(inFile: text) }
        guard let first = tokens.first, tokens.contains(where: { $0.word != nil }) else { return nil }
        return try? Name(
            inFile: String(line.unicodeScalars[first.start..<(end ?? line.endIndex)]).trimming(" \t:-–—=*_,"))
    }

    private func comment(_ tokens: ArraySlice<Token>, of line: String, before end: String.Index?) throws(InputProblem)
        -> Note?
    {
        guard let first = tokens.first else { return nil }
        var text = String(line.unicodeScalars[first.start..<(end ?? line.endIndex)])
        if text.hasPrefix("//") {
            text = String(text.unicodeScalars.dropFirst(2)).trimmed
            text = text.unquoted ?? text
        } else {
            guard tokens.contains(where: { ![.word("then"), .word("and")].contains($0.kind) && $0.kind != .times })
            else { return nil }
            text = text.trimming(" \t,;|#*+&–—-")
            if text.first == "(", text.last == ")", text.count(where: { $0 == "(" }) == 1 {
                text = String(text.dropFirst().dropLast())
            }
            if text.allSatisfy({ $0 == "." }) || ["then", "and"].contains(text) { return nil }
        }
        var note: Note?
        guard note.append(text) else {
            throw InputProblem("has a comment of over \(Note.maximumLength.grouped) characters")
        }
        return note
    }
}

extension String {
    /// Without white space, and any of these marks, at either end.
    func trimming(_ marks: String) -> String {
        var rest = unicodeScalars[...].drop { $0.properties.isWhitespace || marks.unicodeScalars.contains($0) }
        while let last = rest.last, last.properties.isWhitespace || marks.unicodeScalars.contains(last) {
            rest.removeLast()
        }
        return String(rest)
    }
}
