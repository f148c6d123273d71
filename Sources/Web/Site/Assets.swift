import Domain
import HTTP
import Platform
import Routes

/// The files of `Public/`, served under a hash of their contents so that browsers can keep them for ever.
public struct Assets: Sendable {
    private static let contentTypes = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
    ]

    public let version: String
    private let files: [String: StaticFile]

    /// - Parameter contents: the bytes of each file, by its path within `Public/`.
    public init(_ contents: [String: [UInt8]]) {
        var served: [String: [UInt8]] = [:]
        var everything: [UInt8] = []
        for (path, bytes) in contents.sorted(by: { $0.key < $1.key }) {
            // The styles are written as several files, and sent as one.
            served[path.hasPrefix("styles/") ? Asset.stylesheet.rawValue : path, default: []] += bytes
            everything += Array(path.utf8) + bytes
        }
        let version = Crypto.sha256(everything).prefix(5).hex
        self.version = version
        files = served.reduce(into: [:]) { files, file in
            let type = file.key.split(separator: ".").last.flatMap { Self.contentTypes[String($0)] }
            files[file.key] = StaticFile(file.value, contentType: type ?? "application/octet-stream", version: version)
        }
    }

    /// A page from before an upgrade may ask for another version. It gets today's file, but may not keep it.
    func response(version: String, path: String, to head: RequestHead) -> Response? {
        let cacheControl = version == self.version ? "public, max-age=31536000, immutable" : "no-cache"
        return files[path]?.response(to: head, cacheControl: cacheControl)
    }
}
