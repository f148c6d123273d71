import Database
import Foundation

private let (encoder, decoder) = (JSONEncoder(), JSONDecoder())

extension SQL.StringInterpolation {
    /// Nil is bound as NULL.
    mutating func appendInterpolation(json value: (some Encodable)?) throws {
        appendInterpolation(try value.map { String(decoding: try encoder.encode($0), as: UTF8.self) })
    }
}

extension Row {
    mutating func nextJSON<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value? {
        try next(String?.self).map { try decoder.decode(Value.self, from: Data($0.utf8)) }
    }
}
