/// Reads the entries of one of gettext's PO files, each when it is asked for.
struct POFile: Sequence, IteratorProtocol {
    struct Entry {
        var context = ""
        var singular = ""
        var plural: String?
        /// The translation, or one for each plural form.
        var forms: [String] = []
        /// Whether the translation is a guess, or was made for another English.
        var isFuzzy = false

        var isHeader: Bool { singular.isEmpty }
        var isTranslated: Bool { !isFuzzy && !forms.isEmpty && !forms.contains(where: \.isEmpty) }
    }

    private typealias Bytes = Slice<UnsafeBufferPointer<UInt8>>

    private var rest: Bytes

    init(_ content: StaticString) {
        self.init(UnsafeBufferPointer(start: content.utf8Start, count: content.utf8CodeUnitCount))
    }

    /// The bytes must outlive the reading.
    init(_ bytes: UnsafeBufferPointer<UInt8>) { rest = bytes[...] }

    mutating func next() -> Entry? {
        var entry = Entry()
        while !rest.isEmpty, entry.forms.isEmpty || rest.starts(with: "msgstr".utf8) {
            let line = takeLine()
            if line.starts(with: "#,".utf8) {
                entry.isFuzzy = String(decoding: line, as: UTF8.self).contains("fuzzy")
            } else if line.starts(with: "#~".utf8) {
                entry.isFuzzy = false
            } else if line.starts(with: "msgctxt".utf8) {
                entry.context = takeText(beginningIn: line)
            } else if line.starts(with: "msgid_plural".utf8) {
                entry.plural = takeText(beginningIn: line)
            } else if line.starts(with: "msgid".utf8) {
                entry.singular = takeText(beginningIn: line)
            } else if line.starts(with: "msgstr".utf8) {
                entry.forms.append(takeText(beginningIn: line))
            }
        }
        return entry.forms.isEmpty ? nil : entry
    }

    private mutating func takeLine() -> Bytes {
        let line = rest.prefix { $0 != UInt8(ascii: "\n") }
        rest = rest.dropFirst(line.count + 1)
        return line
    }

    /// A text goes on in the lines below that begin with a quote.
    private mutating func takeText(beginningIn line: Bytes) -> String {
        var text = Self.quoted(in: line)
        while rest.first == UInt8(ascii: "\"") { text += Self.quoted(in: takeLine()) }
        return String(decoding: text, as: UTF8.self)
    }

    private static func quoted(in line: Bytes) -> [UInt8] {
        var bytes = line.drop { $0 != UInt8(ascii: "\"") }.dropFirst()
        var text: [UInt8] = []
        while let byte = bytes.popFirst(), byte != UInt8(ascii: "\"") {
            switch byte == UInt8(ascii: "\\") ? bytes.popFirst() : nil {
            case UInt8(ascii: "n"): text.append(UInt8(ascii: "\n"))
            case UInt8(ascii: "t"): text.append(UInt8(ascii: "\t"))
            case let escaped: text.append(escaped ?? byte)
            }
        }
        return text
    }
}
