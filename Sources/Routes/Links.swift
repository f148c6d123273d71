import Domain

/// A path on this site, with the base path in front. Only `Links` makes one.
public struct Link: Equatable, Sendable {
    public let path: String
}

/// Turns routes into links. They never name a host, so they work at whatever address the server is reached.
public struct Links: Sendable {
    private let prefix: String
    private let assetVersion: String

    public init(baseURL: BaseURL?, assetVersion: String) {
        prefix = baseURL?.pathPrefix ?? ""
        self.assetVersion = assetVersion
    }

    public func to(_ page: Page) -> Link { to(page.address) }
    public func to(_ page: PublicPage) -> Link { to(page.address) }
    public func to(_ asset: Asset) -> Link { Link(path: "\(prefix)/assets/\(assetVersion)/\(asset.rawValue)") }
    public func posting(_ action: Action) -> Link { to(action.address) }
    public func posting(_ action: PublicAction) -> Link { to(action.address) }

    /// The address without the base path, as a "return to" value holds it. Routes' segments need no encoding.
    public static func relative(_ address: Address) -> String {
        var text = ""
        for segment in address.segments {
            text += "/"
            text += segment
        }
        if text.isEmpty { text = "/" }
        guard !address.query.isEmpty else { return text }
        return text + "?" + address.query.map { "\($0.name)=\(percentEncoded($0.value))" }.joined(separator: "&")
    }

    private func to(_ address: Address) -> Link { Link(path: prefix + Self.relative(address)) }

    private static func percentEncoded(_ text: String) -> String {
        text.utf8.map { $0.isUnreserved || $0 == UInt8(ascii: "/") ? String(Unicode.Scalar($0)) : "%" + [$0].hex }
            .joined()
    }
}

extension UInt8 {
    /// Whether it stands for itself in a URL (RFC 3986, 2.3).
    var isUnreserved: Bool {
        switch Unicode.Scalar(self) {
        case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": true
        default: false
        }
    }
}
