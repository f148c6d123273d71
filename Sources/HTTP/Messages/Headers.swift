/// Header fields in order. Names are stored in lower case, and must be looked up in lower case.
public struct Headers: Sendable, ExpressibleByDictionaryLiteral {
    struct Field {
        let name: String
        let value: String
    }

    private(set) var fields: [Field]

    public init(dictionaryLiteral fields: (String, String)...) {
        self.fields = fields.map(Field.init)
    }

    /// The first value with this name. Setting it replaces them all.
    public subscript(name: String) -> String? {
        get { fields.first { $0.name == name }?.value }
        set {
            fields.removeAll { $0.name == name }
            if let newValue { add(name, newValue) }
        }
    }

    public mutating func add(_ name: String, _ value: String) {
        fields.append(Field(name: name, value: value))
    }

    /// Adds each of the fields whose name isn't here yet.
    public mutating func fill(from defaults: Headers) {
        for field in defaults.fields where self[field.name] == nil { fields.append(field) }
    }

    public func values(_ name: String) -> [String] {
        fields.compactMap { $0.name == name ? $0.value : nil }
    }

    /// The members of a comma-separated header, across all of its lines.
    public func list(_ name: String) -> [String] {
        values(name).flatMap { $0.trimmedPieces(separatedBy: ",") }
    }
}

extension String {
    /// Splits by byte, takes spaces and tabs off each piece, and drops the empty ones.
    func trimmedPieces(separatedBy separator: Unicode.Scalar) -> [String] {
        let separator = UInt8(ascii: separator)
        var text = self
        return text.withUTF8 { bytes in
            bytes.split(separator: separator).compactMap { piece in
                let trimmed = UnsafeBufferPointer(rebasing: piece).trimmingBlanks
                return trimmed.isEmpty ? nil : String(decoding: trimmed, as: UTF8.self)
            }
        }
    }
}
