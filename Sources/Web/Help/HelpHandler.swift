import Domain
import HTTP
import ManualFiles
import Markdown
import Platform
import Routes
import Services
import Views

/// Shows the manual's pages for lifters.
enum HelpHandler {
    private struct Picture: MediaFile {
        let bytes: [UInt8]
        let version: String

        init(_ bytes: [UInt8]) {
            self.bytes = bytes
            version = Crypto.sha256(bytes).prefix(5).hex
        }

        var size: Int { bytes.count }

        func read(_ range: Range<Int>) -> [UInt8] { Array(bytes[range]) }
    }

    /// The pages are read when Help is first opened.
    private static let pages: [HelpTopic: MarkdownNode] = HelpTopic.allCases.reduce(into: [:]) {
        $0[$1] = ManualFiles.file(named: $1.fileName).flatMap(MarkdownNode.init(parsing:))
    }

    private static let pictures: [HelpPicture: Picture] = HelpPicture.allCases.reduce(into: [:]) {
        $0[$1] = ManualFiles.file(named: $1.rawValue).map(Picture.init)
    }

    static func show(_ topic: HelpTopic) -> Reply { .show(HelpPage(topic, among: pages)) }

    static func send(_ picture: HelpPicture) throws -> Reply {
        guard let file = pictures[picture] else { throw LogRefusal.notFound }
        return Reply(status: .ok, content: .file(file, version: file.version, type: "image/png"))
    }
}
