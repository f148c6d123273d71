/// Receives a message's text as it is rendered.
public protocol MessageOutput {
    mutating func write(_ text: String)
    mutating func write(utf8: UnsafeBufferPointer<UInt8>)
    /// Each mark that is opened is closed, the innermost first.
    mutating func open(_ mark: any Sendable)
    mutating func close(_ mark: any Sendable)
}

/// Renders messages in one language, with the formats of one region. All display text goes through
/// a translator.
public struct Translator: Sendable, Equatable {
    private struct Request: Hashable {
        let accepted: AcceptedLanguages
        let choices: LanguageChoices
    }

    /// A page copies its translator thousands of times. Each request has its own one of these, so
    /// that the cores don't all count references to one language and one region.
    private final class Parts: Sendable {
        let language: Language
        let translations: Translations?
        let region: Region
        let isRightToLeft: Bool
        let request: Request

        init(
            _ language: Language, _ translations: Translations?, _ region: Region,
            isRightToLeft: Bool, for request: Request
        ) {
            self.language = language
            self.translations = translations
            self.region = region
            self.isRightToLeft = isRightToLeft
            self.request = request
        }

        func copy() -> Parts {
            Parts(language, translations, region, isRightToLeft: isRightToLeft, for: request)
        }
    }

    /// For exports, the API, the command line and the log.
    public static let english = Translator(.english, nil, in: .plain)
    private static let known = Memo<Request, Parts>(capacity: 500)

    private let parts: Parts
    /// If set, each weight is shown in this unit, and not as it was typed.
    public var unit: WeightUnit?

    public var language: Language { parts.language }
    public var region: Region { parts.region }
    public var isRightToLeft: Bool { parts.isRightToLeft }
    public var exerciseNames: LanguageChoices.ExerciseNames { parts.request.choices.exerciseNames }
    /// What the browser asked for, whatever the lifter has chosen.
    public var accepted: AcceptedLanguages { parts.request.accepted }
    /// Nil for English.
    public var translations: Translations? { parts.translations }

    init(_ language: Language, _ translations: Translations?, in region: Region) {
        parts = Parts(
            language, translations, region, isRightToLeft: language.isRightToLeft,
            for: Request(accepted: .none, choices: LanguageChoices()))
    }

    /// What the lifter hasn't chosen follows their browser.
    public init(_ accepted: AcceptedLanguages, _ choices: LanguageChoices = LanguageChoices()) {
        let request = Request(accepted: accepted, choices: choices)
        let shared = Self.known.value(for: request) {
            let language = choices.language ?? accepted.language
            let browsers = accepted.tags.first ?? LocaleTag(language.tag)
            let region =
                choices.country.map {
                    Region.of(language: LocaleTag(language.tag).language, country: $0.rawValue)
                } ?? Region.of(language: browsers.language, country: browsers.country)
            return Parts(
                language, language.translations, region, isRightToLeft: language.isRightToLeft,
                for: request)
        }
        parts = shared.copy()
    }

    public static func == (left: Translator, right: Translator) -> Bool {
        left.language == right.language && left.region.locale == right.region.locale
    }

    public func dates(as format: DateFormat) -> DateWriter {
        .writer(in: language, region, as: format)
    }

    public func text(of message: Message) -> String {
        var output = PlainText()
        write(message, to: &output)
        return output.text
    }

    /// Renders a message as a name, to be stored as the lifter's own data. Nil if it is too long.
    public func name(from message: Message) -> Name? { Name(rawValue: text(of: message)) }

    /// What an exercise is shown as. Only a name that is exactly the catalogue's is translated.
    public func title(ofExercise name: Name) -> Name {
        exerciseNames == .english ? name : translations?.vocabulary.titles[name] ?? name
    }

    /// The inverse of `title(ofExercise:)`. Nil for any other text.
    public func catalogueName(ofTitle text: String) -> Name? {
        exerciseNames == .english ? nil : translations?.vocabulary.catalogueNames[text]
    }

    public func write(_ message: Message, to output: inout some MessageOutput) {
        write(message.part, to: &output)
    }

    private func writeTranslation(of message: Message, to output: inout some MessageOutput) {
        let template = MessageTemplate(message)
        if parts.translations?.fixedTexts.write(template.key, to: &output) == true { return }
        guard let pattern = translations?.pattern(for: template.key, count: template.count) else {
            return writeEnglish(message, to: &output)
        }
        write(pattern, filledBy: { message.argument($0) }, to: &output)
    }

    /// The message's arguments are still translated.
    private func writeEnglish(_ message: Message, to output: inout some MessageOutput) {
        switch message.part {
        case .english(let text): output.write(text)
        case .template(let parts): for part in parts { write(part, to: &output) }
        default: write(message.part, to: &output)
        }
    }

    /// A placeholder that the message has no argument for is left out, and no mark stays open.
    private func write(
        _ pattern: MessagePattern, filledBy argument: (Int) -> Message.Part?,
        to output: inout some MessageOutput
    ) {
        guard !pattern.pieces.isEmpty else { return output.write(pattern.text) }
        var open: [(index: Int, mark: any Sendable)] = []
        var previous: Int?
        for piece in pattern.pieces {
            switch piece {
            case .text(let text):
                // The dot of "25. Dez." also ends its sentence.
                let hasDot =
                    text.utf8.first == UInt8(ascii: ".")
                    && previous.flatMap(argument).map(endsInDot) == true
                output.write(hasDot ? String(text.dropFirst()) : text)
            case .argument(let index):
                previous = index
                if let part = argument(index) { write(part, to: &output) }
            case .opening(let index):
                guard case .marked(_, let mark) = argument(index) else { continue }
                open.append((index, mark))
                output.open(mark)
            case .closing(let index) where index == open.last?.index:
                output.close(open.removeLast().mark)
            case .closing:
                continue
            }
        }
        for (_, mark) in open.reversed() { output.close(mark) }
    }

    /// A translation can put an argument anywhere, so only its text tells.
    private func endsInDot(_ part: Message.Part) -> Bool {
        part.hasFinalDot && text(of: Message(part)).utf8.last == UInt8(ascii: ".")
    }

    private func write(_ part: Message.Part, to output: inout some MessageOutput) {
        // Among words that run from the right, "100 kg × 5" would come out as "kg × 5 100".
        let isIsolated = isRightToLeft && part.isNotation
        if isIsolated { output.write("\u{2066}") }
        writeBare(part, to: &output)
        if isIsolated { output.write("\u{2069}") }
    }

    private func writeBare(_ part: Message.Part, to output: inout some MessageOutput) {
        switch part {
        case .english(let text) where translations != nil && !text.isEmpty:
            writeTranslation(of: Message(part), to: &output)
        case .template(let parts) where translations != nil && parts.contains(where: \.hasWords):
            writeTranslation(of: Message(part), to: &output)
        case .english, .template:
            writeEnglish(Message(part), to: &output)
        case .literal(let text), .verbatim(let text):
            output.write(text)
        case .context:
            break
        case .exercise(let name):
            output.write(title(ofExercise: name).rawValue)
        case .number(let number):
            output.write(String(number))
        case .decimal(let text):
            output.write(region.marks.written(text))
        case .grouped(let number):
            output.write(region.marks.grouped(number))
        case .weight(let typed):
            let weight = unit.map(typed.shown) ?? typed
            output.write(region.marks.written(weight.number))
            output.write(" ")
            output.write(weight.unit.rawValue)
        case .time(let time, let withSeconds):
            output.write(dates(as: region.dateFormat).text(of: time, withSeconds: withSeconds))
        case .effort(let effort, let kind):
            effort.writeNotation(for: kind) { writeBare($0, to: &output) }
        case .counted(let count, let one, let other):
            writeCount(count, one, other, to: &output)
        case .form(let count, let one, let other):
            output.write(count == 1 ? one : other)
        case .notation(let message):
            write(message, to: &output)
        case .joined(let messages, let separator):
            for (index, message) in messages.enumerated() {
                if index > 0 { output.write(separator) }
                write(message, to: &output)
            }
        case .marked(let words, let mark):
            output.open(mark)
            writeEnglish(words, to: &output)
            output.close(mark)
        }
    }

    private func writeCount(
        _ count: Int, _ one: String, _ other: String, to output: inout some MessageOutput
    ) {
        if let pattern = translations?.pattern(for: MessageKey("{1} " + one), count: count) {
            return write(pattern, filledBy: { $0 == 0 ? .grouped(count) : nil }, to: &output)
        }
        output.write(region.marks.grouped(count))
        output.write(" ")
        output.write(count == 1 ? one : other)
    }
}

private struct PlainText: MessageOutput {
    var text = ""

    mutating func write(_ more: String) { text += more }
    mutating func write(utf8: UnsafeBufferPointer<UInt8>) {
        text += String(decoding: utf8, as: UTF8.self)
    }
    func open(_ mark: any Sendable) {}
    func close(_ mark: any Sendable) {}
}
