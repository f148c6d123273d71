import Domain
import Foundation
import HTTP
import Platform
import Routes

/// The files of `Public/`, served under a hash of their contents so that browsers can keep them for
/// ever.
public struct Assets: Sendable {
    static let scriptType = "text/javascript; charset=utf-8"
    private static let contentTypes = [
        "css": "text/css; charset=utf-8", "js": scriptType,
        "svg": "image/svg+xml",
        "png": "image/png", "json": "application/json",
    ]

    public let version: String
    /// The light theme's page colour, read from the stylesheet so that colours are defined once.
    let pageColour: String
    let imports: ScriptImports
    let scriptWords: ScriptWords
    private let files: [String: StaticFile]

    /// - Parameter contents: the bytes of each file, by its path within `Public/`.
    public init(_ contents: [String: [UInt8]]) throws {
        var served = contents.filter { !$0.key.hasPrefix("styles/") }
        served[Asset.catalogue.path] = try ExerciseJSON.catalogueFile()
        served[Asset.stylesheet.path] = Self.joined(contents, in: "styles/")
        served[Asset.pageStyles.path] = Self.joined(contents, in: "styles/pages/")
        imports = ScriptImports(contents)
        scriptWords = ScriptWords(scripts: contents.filter { $0.key.hasSuffix(".js") }.map(\.value))
        let everything = served.sorted { $0.key < $1.key }.flatMap { Array($0.key.utf8) + $0.value }
        let version = Crypto.sha256(everything).prefix(5).hex
        self.version = version
        files = served.reduce(into: [:]) { files, file in
            let type = file.key.split(separator: ".").last.flatMap { Self.contentTypes[String($0)] }
            files[file.key] = StaticFile(
                file.value, contentType: type ?? "application/octet-stream", version: version)
        }
        let styles = String(decoding: served[Asset.stylesheet.path] ?? [], as: UTF8.self)
        pageColour =
            styles.range(of: "--page: ").map {
                String(styles[$0.upperBound...].prefix { $0 != ";" })
            } ?? "white"
    }

    /// Concatenates the styles that are directly in a folder, in name order and without their comments.
    private static func joined(_ contents: [String: [UInt8]], in folder: String) -> [UInt8] {
        let files = contents.filter {
            $0.key.hasPrefix(folder) && !$0.key.dropFirst(folder.count).contains("/")
        }
        let text = String(
            decoding: files.sorted { $0.key < $1.key }.flatMap(\.value), as: UTF8.self)
        let comment = #"(?s)/\*.*?\*/"#
        return Array(
            text.replacingOccurrences(of: comment, with: "", options: .regularExpression).utf8)
    }

    /// A page from before an upgrade may ask for another version. It gets the current file, with
    /// `no-cache`.
    func response(version: String?, path: String, to head: RequestHead) -> Response? {
        let file = scriptWords.file(at: path) ?? files[path].map { ($0, version == self.version) }
        let cacheControl = file?.isCurrent == true ? "max-age=31536000, immutable" : "no-cache"
        return file?.content.response(to: head, cacheControl: cacheControl)
    }
}
