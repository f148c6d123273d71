/// A host and a port, as in `127.0.0.1:8080` or `[::1]:8080`.
public struct Endpoint: Equatable, Sendable, CustomStringConvertible {
    public let host: String
    /// Listening on port 0 takes any free one.
    public let port: UInt16

    public init(host: String, port: UInt16) {
        self.host = host
        self.port = port
    }

    public init?(_ text: String) {
        guard let colon = text.lastIndex(of: ":"),
            let port = Int(digits: text[colon...].dropFirst()).flatMap(UInt16.init(exactly:))
        else { return nil }
        let host = text[..<colon]
        let isBracketed = host.first == "[" && host.last == "]"
        guard !host.isEmpty, isBracketed || !host.contains(":") else { return nil }
        self.init(host: String(isBracketed ? host.dropFirst().dropLast() : host), port: port)
    }

    public var description: String { host.contains(":") ? "[\(host)]:\(port)" : "\(host):\(port)" }
}
