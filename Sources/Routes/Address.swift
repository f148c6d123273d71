import Domain

/// A URL below the base path, in parts that are not yet encoded.
public struct Address: Sendable {
    public struct Parameter: Sendable {
        public let name: String
        public let value: String

        public init(name: String, value: String) {
            self.name = name
            self.value = value
        }
    }

    public let segments: [String]
    public let query: [Parameter]

    public init(segments: [String], query: [Parameter]) {
        self.segments = segments
        self.query = query
    }

    /// Parameters without a value are left out.
    init(_ segments: String..., query: KeyValuePairs<String, String?> = [:]) {
        self.init(
            segments: segments, query: query.compactMap { name, value in value.map { .init(name: name, value: $0) } })
    }

    /// The query, to be read as a form.
    var submission: Submission { Submission(query.map { .init(name: $0.name, value: $0.value, isText: true) }) }

    subscript(name: String) -> String? { query.first { $0.name == name }?.value }

    /// A parameter that can't be read counts as absent, here and below.
    func value<Value: RawRepresentable<String>>(_ name: String) -> Value? { self[name].flatMap(Value.init(rawValue:)) }

    func day(_ name: String) -> Day? { self[name].flatMap(Day.init) }
}

/// An address with its one variable segment lifted out: `/days/2026-03-14` has the shape `/days/:day`.
/// Routes are matched by shape, and the log names them by it.
public struct Shape {
    public private(set) var pattern = ""
    private(set) var day: Day?
    private(set) var secret: Secret?
    private(set) var provider: Provider.Key?
    private var bits: UInt128?

    public init(_ address: Address) {
        for segment in address.segments {
            pattern += "/" + placeholder(for: segment)
        }
        if pattern.isEmpty { pattern = "/" }
    }

    func id<Subject>() -> Identifier<Subject>? { bits.map(Identifier.init(bits:)) }

    private mutating func placeholder(for segment: String) -> String {
        if pattern.hasSuffix("/oidc"), let found = Provider.Key(rawValue: segment) {
            provider = found
            return ":provider"
        }
        switch segment.utf8.count {
        case 10:
            guard let found = Day(segment) else { break }
            day = found
            return ":day"
        case 36:
            guard let found = LifterID(rawValue: segment) else { break }
            bits = found.bits
            return ":id"
        case Secret.byteCount * 2:
            guard let found = Secret(text: segment) else { break }
            secret = found
            return ":token"
        default:
            break
        }
        // An encoded slash doesn't make two segments of one.
        return segment.utf8.contains(UInt8(ascii: "/")) ? "?" : segment
    }
}
