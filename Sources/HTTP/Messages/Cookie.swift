/// A cookie to set. Scripts can't read it, and other sites' forms don't send it.
public struct Cookie: Sendable {
    let header: String

    /// A lifetime of zero removes the cookie.
    public init(name: String, value: String, path: String, lifetime: Duration, isSecure: Bool) {
        let attributes = "Path=\(path); Max-Age=\(lifetime.components.seconds); HttpOnly; SameSite=Lax"
        header = "\(name)=\(value); \(attributes)\(isSecure ? "; Secure" : "")"
    }
}

extension Response {
    public mutating func set(_ cookie: Cookie) {
        headers.add("set-cookie", cookie.header)
    }
}

extension RequestHead {
    /// Where several share the name, browsers send the one with the longest path first, and that one counts.
    public func cookie(named name: String) -> String? {
        let prefix = "\(name)=".utf8
        for line in headers.values("cookie") {
            if let pair = line.trimmedPieces(separatedBy: ";").first(where: { $0.utf8.starts(with: prefix) }) {
                return String(pair.utf8.dropFirst(prefix.count))
            }
        }
        return nil
    }
}
