/// Finds a message in a language's file. It is a hash (FNV-1a) of the English with its placeholders,
/// so that looking a message up needn't put that text together.
struct MessageKey: Hashable, Sendable {
    private var text: UInt64 = 0xcbf2_9ce4_8422_2325
    private var context: UInt64 = 0

    init(_ english: String = "", context: String = "") {
        append(english)
        if !context.isEmpty { setContext(context) }
    }

    mutating func append(_ english: String) {
        var english = english
        english.withUTF8 { bytes in
            for byte in bytes { append(byte) }
        }
    }

    mutating func append(_ opening: Unicode.Scalar, _ number: Int, _ closing: Unicode.Scalar) {
        append(UInt8(ascii: opening))
        if number > 9 { append(String(number / 10)) }
        append(UInt8(ascii: "0") + UInt8(number % 10))
        append(UInt8(ascii: closing))
    }

    private mutating func append(_ byte: UInt8) { text = (text ^ UInt64(byte)) &* 0x100_0000_01b3 }

    mutating func setContext(_ context: String) { self.context = MessageKey(context).text }

    var bits: UInt64 { text ^ context }

    func hash(into hasher: inout Hasher) { hasher.combine(bits) }
}

/// What finds a message's translation. The English of a key is like "Or <1>log in as {2}</1>."
/// `scripts/lib/swift_messages.py` writes the same. A page makes hundreds, so this allocates nothing.
struct MessageTemplate {
    private(set) var key = MessageKey()
    /// The number that chooses the plural form.
    private(set) var count: Int?
    private var placeholders = 0

    init(_ message: Message) {
        add(message)
    }

    private mutating func add(_ message: Message) {
        switch message.part {
        case .english(let english): key.append(english)
        case .template(let parts): for part in parts { add(part) }
        default: add(message.part)
        }
    }

    private mutating func add(_ part: Message.Part) {
        switch part {
        case .literal(let english):
            key.append(english)
        case .context(let context):
            key.setContext(context)
        case .counted(let number, let one, _) where count == nil:
            count = number
            key.append("{", nextPlaceholder(), "}")
            key.append(" ")
            key.append(one)
        case .form(let number, let one, _):
            count = count ?? number
            key.append(one)
        case .marked(let words, _):
            let number = nextPlaceholder()
            key.append("<", number, ">")
            add(words)
            key.append("<")
            key.append("/", number, ">")
        default:
            key.append("{", nextPlaceholder(), "}")
        }
    }

    private mutating func nextPlaceholder() -> Int {
        placeholders += 1
        return placeholders
    }
}

extension Message {
    /// What fills a placeholder of the message's template, from 0.
    func argument(_ index: Int) -> Part? {
        var before = index
        var isCounted = false
        return argument(skipping: &before, isCounted: &isCounted)
    }

    /// An argument that stands alone counts as a template of that one.
    private var templateParts: [Part] {
        switch part {
        case .english: []
        case .template(let parts): parts
        default: [part]
        }
    }

    private func argument(skipping before: inout Int, isCounted: inout Bool) -> Part? {
        for part in templateParts {
            switch part {
            case .literal, .context:
                continue
            case .form:
                isCounted = true
                continue
            case .counted(let number, _, _) where !isCounted:
                isCounted = true
                if before == 0 { return .grouped(number) }
            default:
                if before == 0 { return part }
            }
            before -= 1
            if case .marked(let words, _) = part,
                let inner = words.argument(skipping: &before, isCounted: &isCounted)
            {
                return inner
            }
        }
        return nil
    }
}

/// A translation, cut at its placeholders.
struct MessagePattern: Sendable {
    /// Numbers are indices into a template's arguments.
    enum Piece {
        case text(String)
        case argument(Int)
        case opening(Int)
        case closing(Int)
    }

    let text: String
    /// Empty for a text without placeholders.
    private(set) var pieces: [Piece] = []

    init(_ text: String) {
        self.text = text
        var start = text.startIndex
        for index in text.utf8.indices where "{<".utf8.contains(text.utf8[index]) {
            guard let (piece, end) = Self.placeholder(in: text.utf8[index...]) else { continue }
            if start < index { pieces.append(.text(String(text.unicodeScalars[start..<index]))) }
            pieces.append(piece)
            start = end
        }
        guard !pieces.isEmpty, start < text.endIndex else { return }
        pieces.append(.text(String(text.unicodeScalars[start...])))
    }

    private static func placeholder(in rest: Substring.UTF8View) -> (Piece, end: String.Index)? {
        let isClosing = rest.starts(with: "</".utf8)
        let isArgument = rest.first == UInt8(ascii: "{")
        let digits = rest.dropFirst(isClosing ? 2 : 1).prefix { "0123456789".utf8.contains($0) }
        guard let number = Int(String(decoding: digits, as: UTF8.self)), number > 0,
            rest[digits.endIndex...].first == UInt8(ascii: isArgument ? "}" : ">")
        else { return nil }
        let mark: Piece = isClosing ? .closing(number - 1) : .opening(number - 1)
        return (isArgument ? .argument(number - 1) : mark, rest.index(after: digits.endIndex))
    }
}
