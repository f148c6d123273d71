import Domain
import Routes

extension Translator {
    /// The translator of the page being rendered. It is bound once for a page, so that it needn't
    /// be passed to each part.
    @TaskLocal static var ofPage = Translator.english
}

/// The tags around some words of a message.
private struct Element {
    let opening: HTML
    let closing: HTML
}

extension HTML.StringInterpolation: MessageOutput {
    mutating func appendInterpolation(_ message: Message) {
        Translator.ofPage.write(message, to: &self)
    }

    /// For a message literal, which without the `say:` label would be a `String`.
    mutating func appendInterpolation(say message: Message) { appendInterpolation(message) }

    mutating func appendInterpolation(_ weight: Weight) {
        appendInterpolation(say: .weight(weight))
    }

    mutating func appendInterpolation(_ value: some DecimalValue) {
        appendInterpolation(say: .decimal(value.description))
    }

    /// A translation is escaped like any other text.
    public mutating func write(_ text: String) { appendInterpolation(text) }

    public mutating func write(utf8: UnsafeBufferPointer<UInt8>) { appendEscaped(utf8) }

    public mutating func open(_ mark: any Sendable) {
        if let element = mark as? Element { appendInterpolation(element.opening) }
    }

    public mutating func close(_ mark: any Sendable) {
        if let element = mark as? Element { appendInterpolation(element.closing) }
    }
}

extension Message.StringInterpolation {
    mutating func appendInterpolation(_ words: Message, between opening: HTML, _ closing: HTML) {
        appendInterpolation(words, markedBy: Element(opening: opening, closing: closing))
    }

    mutating func appendInterpolation(link: Link, _ words: Message) {
        appendInterpolation(words, between: "<a href=\"\(link)\">", "</a>")
    }

    mutating func appendInterpolation(strong words: Message) {
        appendInterpolation(words, between: "<strong>", "</strong>")
    }

    mutating func appendInterpolation(code: String) {
        appendInterpolation(.verbatim(code), between: "<code>", "</code>")
    }
}
