/// The fields of a query string or of an `application/x-www-form-urlencoded` body, in order.
public struct FormData: Sendable {
    public struct Field: Sendable {
        public let name: String
        /// Bytes that aren't text stand here as U+FFFD.
        public let value: String
        /// False if the value held invalid UTF-8 or NUL, neither of which every database can store.
        public let isText: Bool
    }

    public let fields: [Field]

    public init(_ bytes: ArraySlice<UInt8>) {
        fields = bytes.split(separator: UInt8(ascii: "&")).map { pair in
            let name = pair.prefix { $0 != UInt8(ascii: "=") }
            // 0xFF is never valid UTF-8, so NUL takes the same way as other bytes that aren't text.
            let value = pair.dropFirst(name.count + 1).percentDecoded(plusIsSpace: true).map { $0 == 0 ? 0xFF : $0 }
            let text = String(validating: value, as: UTF8.self)
            return Field(
                name: String(decoding: name.percentDecoded(plusIsSpace: true), as: UTF8.self),
                value: text ?? String(decoding: value, as: UTF8.self),
                isText: text != nil)
        }
    }
}

extension ArraySlice<UInt8> {
    /// A percent sign without two hex digits behind it stands for itself, as it does in browsers.
    func percentDecoded(plusIsSpace: Bool) -> [UInt8] {
        var decoded: [UInt8] = []
        decoded.reserveCapacity(count)
        var index = startIndex
        while index < endIndex {
            let byte = self[index]
            if byte == UInt8(ascii: "%"), index + 2 < endIndex,
                let high = self[index + 1].hexValue, let low = self[index + 2].hexValue
            {
                decoded.append(high << 4 | low)
                index += 3
            } else {
                decoded.append(plusIsSpace && byte == UInt8(ascii: "+") ? .space : byte)
                index += 1
            }
        }
        return decoded
    }
}
