extension Collection<UInt8> {
    /// Lower-case hexadecimal.
    @inlinable public var hex: String {
        String(unsafeUninitializedCapacity: count * 2) { digits in
            var end = 0
            for byte in self {
                digits[end] = UInt8(hexDigitFor: byte >> 4)
                digits[end + 1] = UInt8(hexDigitFor: byte & 0x0F)
                end += 2
            }
            return end
        }
    }
}

extension [UInt8] {
    /// Reads pairs of hexadecimal digits, in either case.
    public init?(hex text: String) {
        var text = text
        let bytes = text.withUTF8 { digits in
            // With a capacity of 0, Swift 6.3 writes to the empty array that all threads share.
            Self(unsafeUninitializedCapacity: digits.count / 2 + 1) { bytes, count in
                while count < digits.count / 2, let high = digits[2 * count].nibble,
                    let low = digits[2 * count + 1].nibble
                {
                    bytes[count] = high << 4 | low
                    count += 1
                }
            }
        }
        guard bytes.count * 2 == text.utf8.count else { return nil }
        self = bytes
    }
}

extension UInt8 {
    @inlinable init(hexDigitFor nibble: UInt8) {
        self = nibble < 10 ? UInt8(ascii: "0") &+ nibble : UInt8(ascii: "a") &+ nibble &- 10
    }

    /// This byte's value as an ASCII hexadecimal digit. Nil if it isn't one.
    var nibble: UInt8? {
        switch self {
        case UInt8(ascii: "0")...UInt8(ascii: "9"): self - UInt8(ascii: "0")
        case UInt8(ascii: "a")...UInt8(ascii: "f"): self - UInt8(ascii: "a") + 10
        case UInt8(ascii: "A")...UInt8(ascii: "F"): self - UInt8(ascii: "A") + 10
        default: nil
        }
    }
}
