extension Sequence<UInt8> {
    /// Lower-case hexadecimal.
    public var hex: String { String(decoding: hexDigits, as: UTF8.self) }

    var hexDigits: [UInt8] {
        var digits: [UInt8] = []
        digits.reserveCapacity(underestimatedCount * 2)
        for byte in self {
            digits.append(digit(for: byte >> 4))
            digits.append(digit(for: byte & 0x0F))
        }
        return digits
    }

    private func digit(for nibble: UInt8) -> UInt8 {
        nibble < 10 ? UInt8(ascii: "0") + nibble : UInt8(ascii: "a") + nibble - 10
    }
}

extension [UInt8] {
    /// Reads pairs of hexadecimal digits, in either case.
    public init?(hex digits: some Sequence<UInt8>) {
        self.init()
        reserveCapacity(32)
        var rest = digits.makeIterator()
        while let first = rest.next() {
            guard let high = Self.nibble(first), let low = rest.next().flatMap(Self.nibble) else { return nil }
            append(high << 4 | low)
        }
    }

    private static func nibble(_ digit: UInt8) -> UInt8? {
        switch digit {
        case UInt8(ascii: "0")...UInt8(ascii: "9"): digit - UInt8(ascii: "0")
        case UInt8(ascii: "a")...UInt8(ascii: "f"): digit - UInt8(ascii: "a") + 10
        case UInt8(ascii: "A")...UInt8(ascii: "F"): digit - UInt8(ascii: "A") + 10
        default: nil
        }
    }
}
