/// One of a lifter's logins, as they see it.
public struct Device: Sendable {
    public let id: DeviceID
    public let name: DeviceName
    public let loggedIn: Instant
    /// To within an hour.
    public let lastUsed: Instant

    public init(id: DeviceID, name: DeviceName, loggedIn: Instant, lastUsed: Instant) {
        self.id = id
        self.name = name
        self.loggedIn = loggedIn
        self.lastUsed = lastUsed
    }
}

public typealias DeviceID = Identifier<Device>

/// "Safari on iPhone". It is made of the words below alone, so whoever logs in can't write their own.
public struct DeviceName: RawRepresentable, Sendable, CustomStringConvertible {
    // Each browser also names those that it descends from, so the order matters.
    private static let browsers: KeyValuePairs = [
        "Edg": "Edge", "OPR/": "Opera", "SamsungBrowser/": "Samsung Internet", "Firefox/": "Firefox",
        "FxiOS/": "Firefox", "CriOS/": "Chrome", "Chrome/": "Chrome", "AppleWebKit/": "Safari",
    ]
    private static let systems: KeyValuePairs = [
        "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows",
        "Macintosh": "Mac or iPad", "Linux": "Linux",
    ]

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(userAgent: String) {
        let start = userAgent.utf8.prefix(512)
        let words = [Self.browsers, Self.systems].compactMap { names in
            names.first { start.firstRange(of: $0.key.utf8) != nil }?.value
        }
        rawValue = words.isEmpty ? "Unknown browser" : words.joined(separator: " on ")
    }

    public var description: String { rawValue }
}
