/// Display text, before it is translated.
///
/// A message is written as a literal. Its English is the key of its translations, and interpolated
/// values keep their types. Write whole sentences, since languages order their words differently.
///
///     let warning: Message = "\(name) has \(count, "set", "sets") left."
public struct Message: Sendable, ExpressibleByStringInterpolation {
    /// A page copies thousands of parts. The larger cases are `indirect`, so that a part fits in
    /// registers.
    enum Part: Sendable {
        /// A message without arguments.
        case english(String)
        /// A message with arguments, among its `literal` parts.
        case template([Part])
        /// The English between a template's arguments.
        case literal(String)
        /// What a lifter typed, or a symbol. It is the same in every language.
        case verbatim(String)
        /// Tells apart messages that have the same English. It isn't shown.
        case context(String)
        case exercise(Name)
        case number(Int)
        /// Plain numbers, perhaps with symbols.
        case decimal(String)
        case grouped(Int)
        case weight(Weight)
        case time(TimeOfDay, withSeconds: Bool)
        indirect case effort(Effort, ExerciseKind)
        /// Sets or plates in symbols, which run from left to right in any language.
        indirect case notation(Message)
        /// A number, and the words after it that depend on it.
        indirect case counted(Int, one: String, other: String)
        /// Words that depend on a number which is shown elsewhere.
        indirect case form(Int, one: String, other: String)
        case joined([Message], separator: String)
        /// Text that a page marks up, such as a link. Only the page knows the mark's type.
        indirect case marked(Message, by: any Sendable)

        /// Whether the part has an argument that ends in a dot, as the date "25. Dez." does.
        var hasFinalDot: Bool {
            switch self {
            case .verbatim(let text): text.utf8.last == UInt8(ascii: ".")
            case .template(let parts): parts.contains(where: \.hasFinalDot)
            default: false
            }
        }

        var isNotation: Bool {
            switch self {
            case .weight, .decimal, .effort, .notation: true
            default: false
            }
        }

        /// Whether a template's part has words, and not only the signs of a notation, as in
        /// "100 kg × 5".
        var hasWords: Bool {
            switch self {
            case .literal(let text): text != " " && text != " × " && text != " · "
            case .counted, .form, .marked: true
            default: false
            }
        }
    }

    let part: Part

    public init(stringLiteral english: String) {
        part = .english(english)
    }

    public init(stringInterpolation: StringInterpolation) {
        part = .template(stringInterpolation.parts)
    }

    init(_ part: Part) {
        self.part = part
    }

    public static func verbatim(_ value: some CustomStringConvertible) -> Message {
        Message(.verbatim(value.description))
    }

    /// An exercise's name, which is translated if it is the catalogue's.
    public static func exercise(_ name: Name) -> Message { Message(.exercise(name)) }

    /// - Parameter text: a plain number, such as "102.5".
    public static func decimal(_ text: String) -> Message { Message(.decimal(text)) }

    public static func weight(_ weight: Weight) -> Message { Message(.weight(weight)) }

    public static func notation(_ symbols: Message) -> Message { Message(.notation(symbols)) }

    /// For exports, the API, the command line and the log.
    public var english: String { Translator.english.text(of: self) }

    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var parts: [Part] = []

        public init(literalCapacity: Int, interpolationCount: Int) {
            parts.reserveCapacity(2 * interpolationCount + 1)
        }

        public mutating func appendLiteral(_ english: String) {
            if !english.isEmpty { add(.literal(english)) }
        }

        public mutating func appendInterpolation(_ text: String) { add(.verbatim(text)) }
        public mutating func appendInterpolation(_ number: Int) { add(.number(number)) }
        public mutating func appendInterpolation(_ weight: Weight) { add(.weight(weight)) }
        public mutating func appendInterpolation(_ nested: Message) { add(nested.part) }

        public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
            add(.verbatim(value.description))
        }

        public mutating func appendInterpolation(_ value: some DecimalValue) {
            add(.decimal(value.description))
        }

        public mutating func appendInterpolation(_ time: TimeOfDay) {
            add(.time(time, withSeconds: true))
        }

        /// For an English word with several meanings: `"Back\(context: "muscle")"`.
        public mutating func appendInterpolation(context: String) { add(.context(context)) }

        /// "1 set" or "1,200 sets". The first count in a message chooses the whole message's plural
        /// form.
        public mutating func appendInterpolation(_ count: Int, _ one: String, _ other: String) {
            add(.counted(count, one: one, other: other))
        }

        /// "set" or "sets", for a count that stands apart. It has to be the message's first count.
        public mutating func appendInterpolation(for count: Int, _ one: String, _ other: String) {
            add(.form(count, one: one, other: other))
        }

        public mutating func appendInterpolation(_ words: Message, markedBy mark: any Sendable) {
            add(.marked(words, by: mark))
        }

        private mutating func add(_ part: Part) { parts.append(part) }
    }
}

extension Message: Equatable {
    public static func == (left: Message, right: Message) -> Bool { left.english == right.english }
}

extension Sequence<Message> {
    /// Joins independent sentences or facts, each of which is translated separately.
    public func joined(separator: String) -> Message {
        Message(.joined(Array(self), separator: separator))
    }

    /// "Chest, Back", with the language's own comma.
    public var listed: Message {
        let items = Array(self)
        return items.dropFirst().reduce(items.first ?? "") { "\($0), \($1)\(context: "list")" }
    }
}

extension Sequence<Message?> {
    /// "52 min · 14 sets". Nil if every element is nil.
    public var dotted: Message? {
        let facts = compactMap(\.self)
        return facts.count > 1 ? facts.joined(separator: " · ") : facts.first
    }
}

extension Int {
    /// "10,000". For counts, which aren't negative.
    public var grouped: Message { Message(.grouped(self)) }
}

extension DefaultStringInterpolation {
    /// Warns of a `Message` inside an untyped literal, which is a `String` and would never be
    /// translated.
    @available(*, deprecated, message: "Declare this literal as a Message, or ask for `.english`.")
    public mutating func appendInterpolation(_ message: Message) { appendLiteral(message.english) }
}
