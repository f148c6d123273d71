import Routes

/// Markup. Only literals in the source can be markup: text that is interpolated is escaped, and
/// there is no way around that.
public struct HTML: ExpressibleByStringInterpolation, Sendable {
    private enum Storage {
        /// Much of a page is literals, which this saves from being copied.
        case literal(StaticString)
        case written([UInt8])
    }

    private let storage: Storage

    public init(stringLiteral literal: StaticString) {
        storage = .literal(literal)
    }

    public init(stringInterpolation: StringInterpolation) {
        storage = .written(stringInterpolation.bytes)
    }

    public var bytes: [UInt8] {
        switch storage {
        case .literal(let literal): literal.withUTF8Buffer(Array.init)
        case .written(let bytes): bytes
        }
    }

    public struct StringInterpolation: StringInterpolationProtocol {
        private static let usualInterpolationSize = 48

        fileprivate var bytes: [UInt8] = []
        private let expectedSize: Int

        public init(literalCapacity: Int, interpolationCount: Int) {
            expectedSize = literalCapacity + interpolationCount * Self.usualInterpolationSize
        }

        public mutating func appendLiteral(_ literal: StaticString) {
            literal.withUTF8Buffer { append($0) }
        }

        public mutating func appendInterpolation(_ text: String) {
            var text = text
            text.withUTF8 { appendEscaped($0) }
        }

        mutating func appendInterpolation(_ value: some CustomStringConvertible) {
            appendInterpolation(value.description)
        }

        mutating func appendInterpolation(_ link: Link) {
            link.bytes.withUnsafeBufferPointer { appendEscaped($0) }
        }

        mutating func appendInterpolation(_ markup: HTML) {
            switch markup.storage {
            case .literal(let literal): appendLiteral(literal)
            case .written(let written): written.withUnsafeBufferPointer { append($0) }
            }
        }

        mutating func appendInterpolation(if condition: Bool, _ markup: @autoclosure () -> HTML) {
            if condition { appendInterpolation(markup()) }
        }

        mutating func appendInterpolation(hidden isHidden: Bool) {
            if isHidden { appendLiteral(" hidden") }
        }

        mutating func appendInterpolation<Value>(ifLet value: Value?, _ markup: (Value) -> HTML) {
            if let value { appendInterpolation(markup(value)) }
        }

        mutating func appendInterpolation<Items: Sequence>(
            each items: Items, _ markup: (Items.Element) -> HTML
        ) {
            for item in items { appendInterpolation(markup(item)) }
        }

        /// Escapes by byte. Escaping by `Character` would miss a quote followed by a combining
        /// mark.
        mutating func appendEscaped(_ text: UnsafeBufferPointer<UInt8>) {
            var rest = text
            while let index = rest.firstIndex(where: {
                $0 <= UInt8(ascii: ">") && Self.entity(for: $0) != nil
            }) {
                append(UnsafeBufferPointer(rebasing: rest[..<index]))
                appendLiteral(Self.entity(for: rest[index]) ?? "")
                rest = UnsafeBufferPointer(rebasing: rest[(index + 1)...])
            }
            append(rest)
        }

        /// Markup that stays empty allocates nothing. A long piece leaves room for what follows it,
        /// so that it isn't copied again.
        private mutating func append(_ more: UnsafeBufferPointer<UInt8>) {
            guard !more.isEmpty else { return }
            let needed = bytes.count + more.count
            if needed > bytes.capacity {
                bytes.reserveCapacity(max(needed + expectedSize, 2 * bytes.count))
            }
            bytes.append(contentsOf: more)
        }

        private static func entity(for byte: UInt8) -> StaticString? {
            switch byte {
            case UInt8(ascii: "&"): "&amp;"
            case UInt8(ascii: "<"): "&lt;"
            case UInt8(ascii: ">"): "&gt;"
            case UInt8(ascii: "\""): "&quot;"
            case UInt8(ascii: "'"): "&#39;"
            default: nil
            }
        }
    }
}

extension DefaultStringInterpolation {
    /// Warns of `HTML` inside an untyped literal, which is a `String` and would show the markup's
    /// bytes as numbers.
    @available(*, deprecated, message: "This literal is a String. Declare it as HTML.")
    mutating func appendInterpolation(_ markup: HTML) {
        appendLiteral(String(decoding: markup.bytes, as: UTF8.self))
    }
}
