/// A range of addresses in CIDR notation. A bare address is a range of one.
public struct IPRange: Sendable {
    private let start: IPAddress
    private let hostBits: Int

    public init?(_ text: String) {
        let parts = text.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.count <= 2, let start = IPAddress(String(parts[0])) else { return nil }
        let width = parts[0].contains(":") ? 128 : 32
        guard let prefix = parts.count == 2 ? Int(digits: parts[1]) : width, prefix <= width else { return nil }
        self.start = start
        hostBits = width - prefix
    }

    public func contains(_ address: IPAddress) -> Bool {
        address.bits >> hostBits == start.bits >> hostBits
    }
}

/// The proxies whose `X-Forwarded-For` is believed.
public struct TrustedProxies: Sendable {
    private let ranges: [IPRange]

    public init(_ ranges: [IPRange]) {
        self.ranges = ranges
    }

    public func trusts(_ address: IPAddress) -> Bool {
        ranges.contains { $0.contains(address) }
    }

    /// Reads from the right, where proxies add, and stops at the first address that isn't theirs.
    /// Whatever stands further left was written by the client.
    public func client(behind peer: IPAddress, headers: Headers) -> IPAddress {
        var client = peer
        for hop in headers.list("x-forwarded-for").reversed() {
            guard trusts(client), let address = IPAddress(hop) ?? Endpoint(hop).flatMap({ IPAddress($0.host) }) else {
                break
            }
            client = address
        }
        return client
    }
}
