import Foundation

/// ICU's pattern for a date or a time (Unicode TR 35). It is filled in here, since a
/// `DateFormatter` costs more than a page.
struct DatePattern: Sendable {
    enum Piece: Sendable {
        case text(String)
        /// A letter, and how often it is repeated.
        case field(Unicode.Scalar, Int)
    }

    private(set) var pieces: [Piece] = []

    /// - Parameter fields: those that are wanted, such as `dMMM`. ICU orders and joins them.
    init(_ fields: String, in locale: Locale) {
        self.init(DateFormatter.dateFormat(fromTemplate: fields, options: 0, locale: locale) ?? "")
    }

    init(_ pattern: String) {
        var rest = pattern[...]
        while let first = rest.first {
            if first == "'" {
                let quoted = rest.dropFirst().prefix { $0 != "'" }
                pieces.append(.text(quoted.isEmpty ? "'" : String(quoted)))
                rest = rest.dropFirst(quoted.count + 2)
            } else {
                let run = rest.prefix { $0 == first }
                let letter = first.isLetter ? first.asciiValue.map(Unicode.Scalar.init) : nil
                pieces.append(letter.map { .field($0, run.count) } ?? .text(String(run)))
                rest = rest.dropFirst(run.count)
            }
        }
    }

    var has12HourClock: Bool { letters.contains { $0 == "h" || $0 == "K" } }

    var order: DateFormat {
        switch letters.first(where: { "yMLd".unicodeScalars.contains($0) }) {
        case "y": .yearFirst
        case "d": .dayFirst
        default: .monthFirst
        }
    }

    /// What stands between the fields.
    var joints: String { text { _, _ in " " } }

    func text(filling field: (_ letter: Unicode.Scalar, _ length: Int) -> String) -> String {
        var text = ""
        for piece in pieces {
            switch piece {
            case .text(let joint): text += joint
            case .field(let letter, let length): text += field(letter, length)
            }
        }
        return text
    }

    private var letters: [Unicode.Scalar] {
        pieces.compactMap { if case .field(let letter, _) = $0 { letter } else { nil } }
    }
}
