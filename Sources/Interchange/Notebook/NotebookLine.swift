import Domain

/// A line of a notebook, without its Markdown, and with any date taken off its front.
struct NotebookLine {
    let number: Int
    private(set) var date: (value: WrittenDate, text: String)?
    private(set) var text: String
    private(set) var isHeading = false
    /// After `>`, it is a note whatever it holds.
    private(set) var isQuotation = false
    /// The A of `A1.` and `A2.`, from 1.
    private(set) var superset: Int?

    /// Those that hold anything.
    static func all(in bytes: [UInt8]) -> some Sequence<NotebookLine> {
        sequence(state: (rest: bytes[...], number: 0)) { state in
            while !state.rest.isEmpty {
                let line = state.rest.prefix { $0 != 0x0A && $0 != 0x0D }
                state.rest = state.rest.dropFirst(line.count)
                state.rest = state.rest.dropFirst(state.rest.starts(with: [0x0D, 0x0A]) ? 2 : 1)
                state.number += 1
                guard line.contains(where: { $0 > 0x20 }) else { continue }
                return NotebookLine(
                    String(decoding: line.prefix(Grammar.longestLine + 1), as: UTF8.self), number: state.number)
            }
            return nil
        }
    }

    private init(_ line: String, number: Int) {
        self.number = number
        text = line.trimming("")
        if text.unicodeScalars.first == ">" {
            (isQuotation, text) = (true, String(text.unicodeScalars.dropFirst()))
            return
        }
        isHeading = text.hasPrefix("#")
        var rest = text.unicodeScalars[...].drop { "#*_•◦·–—=`~ \t".unicodeScalars.contains($0) }
        while let bullet = ["- ", "+ ", "[ ]", "[x]", "[X]", "--"].first(where: { rest.starts(with: $0.unicodeScalars) }
        ) {
            rest = rest.dropFirst(bullet.count).drop { $0 == " " || $0 == "*" }
        }
        text = rest.elementsEqual("-".unicodeScalars) ? "" : String(rest)
        takeDate()
        takeLabel()
    }

    /// The longest run of words that is a date, with a weekday or a time if it has them.
    private mutating func takeDate() {
        var words = text.unicodeScalars.split(maxSplits: 7) { $0.properties.isWhitespace }
        if let last = words.firstIndex(where: { $0.count > 5 && $0.last == ":" && $0.first?.isInWord == false }) {
            words.removeSubrange((last + 1)...)
        }
        for count in (1...7).reversed() where count <= words.count {
            let end = words[count - 1].endIndex
            let (front, rest) = (String(text.unicodeScalars[..<end]), String(text.unicodeScalars[end...]).trimming(""))
            guard front.utf8.count <= 50, front.utf8.contains(where: \.isDigit) else { continue }
            let candidate = front.trimming(":,*_[]()–—-")
            guard Self.holdsOnlyDateWords(candidate), let date = WrittenDate(candidate),
                isPlausible(date, candidate, isSetOff: front.hasSuffix(":"), before: rest)
            else { continue }
            self.date = (date, candidate)
            text = String(rest.unicodeScalars.drop { ":,;|–—-* ".unicodeScalars.contains($0) })
            return
        }
    }

    /// Other languages' months count only between a day and a whole year: "Set 3" is no day in September.
    private static func holdsOnlyDateWords(_ text: String) -> Bool {
        guard let parts = DateParts(text), parts.numbers.allSatisfy({ $0.joint.allSatisfy("/.-:,(".contains) }) else {
            return false
        }
        let fillers = ["st", "nd", "rd", "th", "of", "am", "pm", "t", "z", "date", "年", "月", "日"]
        func isEnglish(_ word: String) -> Bool {
            fillers.contains(word) || MonthNames.english.month(in: [word]) != nil
                || (word.utf8.count >= 3 && Day.weekdayNames.contains { $0.lowercased().hasPrefix(word) })
        }
        let numbers = parts.numbers
        if (numbers.flatMap(\.words) + parts.lastWords).allSatisfy(isEnglish) { return true }
        guard parts.lastWords.isEmpty, numbers.last?.digits == 4, numbers[0].words.count <= 1 else { return false }
        return numbers.count == 2
            ? MonthNames.month(inAnyLanguage: numbers[1].words) != nil
            : numbers.count == 3 && numbers.dropFirst().allSatisfy { $0.words.isEmpty && !$0.joint.isEmpty }
    }

    /// `12.5` and `8/8` can be a weight and reps, so a date without a year has to look like one.
    private func isPlausible(_ date: WrittenDate, _ text: String, isSetOff: Bool, before rest: String) -> Bool {
        guard let parts = DateParts(text), let first = parts.numbers.first else { return false }
        if case .named(let words, _) = date.shape {
            let isBeforeSets = rest.first?.isNumber == true && date.year == nil
            return !isBeforeSets && MonthNames.month(inAnyLanguage: words) != nil
                && (date.year == nil || parts.numbers.contains { $0.digits == 4 } || rest.isEmpty)
        }
        guard first.digits <= 4 || first.digits == 8 else { return false }
        guard date.year == nil else { return true }
        guard ColumnRole.date.fits(text), rest.first?.isNumber != true, Token.all(in: rest).first?.kind != .times,
            Token.all(in: rest).first?.word.flatMap(Term.sense) == nil, parts.numbers[1].joint != "-"
        else { return false }
        return isSetOff || isHeading || !first.words.isEmpty || text.hasSuffix(".") || parts.numbers[1].digits == 2
            || (rest.isEmpty && parts.numbers[1].joint == "/")
    }

    /// `1.`, `Set 2:` and `A1)`.
    private mutating func takeLabel() {
        let tokens = Token.all(in: String(text.unicodeScalars.prefix(12)))
        let lead = tokens.first?.word
        guard lead == nil || lead == "set" || (lead?.utf8.count == 1 && tokens.dropFirst().first?.isTight == true)
        else { return }
        let label = Array(tokens.dropFirst(lead == nil ? 0 : 1).prefix(3))
        guard label.count == 3, label[0].digits?.allSatisfy(\.isNumber) == true, label[0].digits?.count ?? 0 <= 2,
            !label[2].isTight,
            [.mark("."), .mark(")")].contains(label[1].kind) || (lead != nil && label[1].kind == .mark(":"))
        else { return }
        superset = lead == "set" ? nil : lead?.utf8.first.map { Int($0) - 0x60 }
        text = String(
            text.unicodeScalars.dropFirst(text.unicodeScalars.prefix(12).indices.count { $0 < label[2].start }))
    }
}
