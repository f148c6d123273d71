import CUchardet

/// A text encoding, by iconv's name for it.
public struct Charset: Sendable {
    public let name: String

    public init(named name: String) {
        self.name = name
    }

    /// uchardet's guess. It takes UTF-8 with few accents for other encodings, so rule that out first.
    public init(guessedFrom bytes: [UInt8]) {
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        bytes.withUnsafeBytes {
            _ = uchardet_handle_data(
                detector, $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
        }
        uchardet_data_end(detector)
        name = String(cString: uchardet_get_charset(detector))
    }

    /// The text as UTF-8. Nil if the bytes aren't in this encoding, or iconv doesn't know it.
    public func decode(_ bytes: [UInt8]) -> [UInt8]? {
        guard !name.isEmpty, let converter = iconv_open("UTF-8", name),
            Int(bitPattern: converter) != -1
        else { return nil }
        defer { iconv_close(converter) }
        guard !bytes.isEmpty else { return [] }
        var input = bytes.map(CChar.init(bitPattern:))
        var (unread, room) = (bytes.count, 4 * bytes.count)
        let text = [UInt8](unsafeUninitializedCapacity: room) { output, count in
            input.withUnsafeMutableBufferPointer { input in
                var from = input.baseAddress
                var to = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(
                    to: CChar.self)
                _ = iconv(converter, &from, &unread, &to, &room)
            }
            count = 4 * bytes.count - room
        }
        return unread == 0 ? text : nil
    }
}
