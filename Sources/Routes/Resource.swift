/// What is served without looking at who asks.
public enum Resource: Equatable, Sendable {
    case health
    case robots
    case manifest
    /// It is at the root because a service worker can look after only what is below it.
    case serviceWorker
    /// All of `Public/` shares one version, so that its modules can import each other by relative paths.
    case asset(version: String, path: String)

    public var address: Address {
        switch self {
        case .health: Address("healthz")
        case .robots: Address("robots.txt")
        case .manifest: Address("manifest.webmanifest")
        case .serviceWorker: Address("service-worker.js")
        case .asset(let version, let path): Address("assets", version, path)
        }
    }

    public static func matching(_ address: Address) -> Resource? {
        let segments = address.segments
        if segments.count > 2, segments[0] == "assets" {
            return .asset(version: segments[1], path: segments[2...].joined(separator: "/"))
        }
        return segments.count == 1 ? atRoot[segments[0]] : nil
    }

    private static let atRoot = Dictionary(
        uniqueKeysWithValues: [health, robots, manifest, serviceWorker].map { ($0.address.segments[0], $0) })
}

/// A file that pages refer to.
public struct Asset: Sendable {
    /// The files in `Public/styles/`, joined.
    public static let stylesheet = Asset(path: "app.css")
    /// Those in `Public/styles/pages/`, which the workout screen does without.
    public static let pageStyles = Asset(path: "pages.css")
    /// The built-in exercises, which the server writes as it starts.
    public static let catalogue = Asset(path: "catalogue.json")
    public static let logo = Asset(path: "logo.svg")
    public static let smallIcon = Asset(path: "icons/192.png")
    public static let largeIcon = Asset(path: "icons/512.png")
    public static let appScript = Asset(path: "scripts/app.js")
    public static let serviceWorkerScript = Asset(path: "scripts/service-worker.js")
    public static let trainingScript = Asset(path: "scripts/training/main.js")
    public static let timeZoneScript = Asset(path: "scripts/time-zone.js")
    public static let prefilledUnitsScript = Asset(path: "scripts/prefilled-units.js")
    public static let historyScript = Asset(path: "scripts/history.js")
    public static let shareScript = Asset(path: "scripts/share.js")
    public static let farewellScript = Asset(path: "scripts/farewell.js")
    public static let uploadScript = Asset(path: "scripts/upload.js")
    public static let onceScript = Asset(path: "scripts/once.js")
    public static let tokenScript = Asset(path: "scripts/token.js")
    /// The community's pages, and the timer, which plays its videos.
    public static let communityScript = Asset(path: "scripts/community/main.js")

    /// Each is sent joined with what it imports. The first is on every page, so the others share its modules.
    public static let scripts = [
        appScript, serviceWorkerScript, trainingScript, timeZoneScript, prefilledUnitsScript, historyScript,
        shareScript, farewellScript, uploadScript, tokenScript, onceScript, communityScript,
    ]

    public let path: String
}
