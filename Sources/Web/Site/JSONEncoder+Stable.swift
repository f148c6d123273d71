import Foundation

extension JSONEncoder {
    /// The same value always gives the same bytes, which an ETag needs.
    static let stable = {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return encoder
    }()

    func bytes(of value: some Encodable) throws -> [UInt8] { Array(try encode(value)) }
}
