import Foundation

/// One line that names something: an exercise, a workout, a person.
public struct Name: Typeable, RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    public static let maximumLength = 200

    public let rawValue: String

    public init?(rawValue: String) {
        guard !rawValue.isEmpty, rawValue.hasAtMost(Self.maximumLength) else { return nil }
        self.rawValue = rawValue
    }

    /// For names that are written in the source.
    package init(known name: String) {
        rawValue = name
    }

    /// Each run of white space becomes one space.
    public init(typed text: String) throws(InputProblem) {
        // Splits by scalar, since a combining mark makes one character with the space before it.
        rawValue = text.unicodeScalars.split { $0.properties.isWhitespace }.map(String.init).joined(
            separator: " ")
        guard !rawValue.isEmpty else { throw .missing }
        try rawValue.checkIsText(ofAtMost: Self.maximumLength)
    }

    public var description: String { rawValue }

    /// What names are matched by: "Pull-up", "pull up" and "PULLÚP" have the same key.
    public var key: String {
        let key = String(
            rawValue.folded.unicodeScalars.filter {
                $0 != " " && !$0.properties.isDash && $0 != "'" && $0 != "’"
            })
        return key.isEmpty ? rawValue : key
    }
}

/// Free text of any number of lines: a comment or a note. It is never empty; an absent one is nil.
public struct Note: Typeable, RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    public static let maximumLength = 10_000

    public let rawValue: String

    public init?(rawValue: String) {
        guard !rawValue.isEmpty, rawValue.hasAtMost(Self.maximumLength) else { return nil }
        self.rawValue = rawValue
    }

    /// Each kind of line break becomes a line feed.
    public init(typed text: String) throws(InputProblem) {
        rawValue = text.trimmed.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            .joined(separator: "\n")
        guard !rawValue.isEmpty else { throw .missing }
        try rawValue.checkIsText(ofAtMost: Self.maximumLength)
    }

    public var description: String { rawValue }
}

extension String {
    /// Concatenates strings. Several times quicker than interpolation or `joined()` for a few short
    /// parts, which is the common case in lists.
    public init(joining parts: [String]) {
        self.init(unsafeUninitializedCapacity: parts.reduce(0) { $0 + $1.utf8.count }) { text in
            var end = 0
            for var part in parts {
                end = part.withUTF8 { text[end...].initialize(fromContentsOf: $0) }
            }
            return end
        }
    }

    /// Without white space at either end.
    public var trimmed: String {
        var rest = drop(while: \.isWhitespace)
        while rest.last?.isWhitespace == true { rest.removeLast() }
        return String(rest)
    }

    /// With the full-width letters, digits and marks of East Asian keyboards as ASCII. Each scalar
    /// stays one scalar.
    public var narrowed: String {
        guard utf8.contains(where: { $0 >= 0xE3 }) else { return self }
        let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
            switch scalar {
            case "＂", "＼": scalar
            case "！"..."～": Unicode.Scalar(scalar.value - 0xFEE0) ?? scalar
            case "、": ","
            default: scalar
            }
        }
        return String(UnicodeScalarView(scalars))
    }

    /// Splits "135 lbs" into its number and its word. Either may be empty.
    var numberAndWord: (number: String, word: String) {
        let text = narrowed.trimmed
        let word = String(text.reversed().prefix { $0.isLetter || $0 == "#" }.reversed())
        return (String(text.dropLast(word.count)).trimmed, word)
    }

    /// In lower case and without accents. Databases disagree on both, so searches use text folded
    /// here.
    public var folded: String {
        if utf8.allSatisfy({ $0 < 0x80 }) { return lowercased() }
        let scalars = decomposedStringWithCompatibilityMapping.uppercased().lowercased()
            .unicodeScalars
        let kept = scalars.filter {
            !(0x300...0x36F).contains($0.value) && $0.properties.generalCategory != .format
        }
        return String(kept).precomposedStringWithCanonicalMapping
    }

    /// Whether the string has a longer run of combining marks or flag letters than any language
    /// needs. Comparing such a string takes time that grows with the square of the run.
    /// `IncomingText` has the same rule for requests.
    public var hasEndlessMarks: Bool {
        guard utf8.count > 128 else { return false }
        var run = 0
        return unicodeScalars.contains { scalar in
            let joins =
                scalar.value >= 0x300
                && (scalar.properties.isGraphemeExtend
                    || scalar.properties.canonicalCombiningClass != .notReordered
                    || (0x1F1E6...0x1F1FF).contains(scalar.value))
            run = joins ? run + 1 : 0
            return run > 64
        }
    }

    /// Counts code points, as databases do. A count of `Character`s would put no bound on the size.
    func hasAtMost(_ length: Int) -> Bool {
        utf8.count <= length || unicodeScalars.count <= length
    }

    func checkIsText(ofAtMost length: Int) throws(InputProblem) {
        guard hasAtMost(length) else {
            throw InputProblem("can be at most \(length.grouped) characters long")
        }
        guard unicodeScalars.allSatisfy({ !$0.isControl || $0 == "\n" || $0 == "\t" }) else {
            throw .notText
        }
    }
}

extension Unicode.Scalar {
    /// Unicode has fixed these for good, and looking up a category is slow.
    fileprivate var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }

    /// Whether it is of Japanese or Chinese, which have no spaces between their words.
    public var isOfUnspacedScript: Bool { (0x3040...0x9FFF).contains(value) }
}
