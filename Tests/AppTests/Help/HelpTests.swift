import Foundation
import Routes
import TestSupport
import Testing

@Suite struct HelpTests {
    let mara: Browser

    init() async throws {
        mara = try await TestGym().join("mara")
    }

    @Test func theGuideIsUnderMoreAndLeadsToEveryOtherPage() async throws {
        let guide = try await mara.visit(mara.open("/more").link("Help"))

        #expect(guide.text.contains("<h1>A lifter&#39;s guide</h1>"))
        #expect(guide.text.contains("<td><code>102.5 kg × 5</code></td>"))
        let others = HelpTopic.allCases.dropFirst().map { "/help/\($0.rawValue)" }
        #expect(Set(guide.links).isSuperset(of: others))
    }

    @Test(arguments: HelpTopic.allCases)
    func eachLinkAndPictureLeadsToSomething(topic: HelpTopic) async throws {
        let path = "/help/\(topic.rawValue)"
        let page = try await mara.open(path)
        let article = try #require(page.text.captures("<article(.*)</article>").first)

        for link in article.groups(##"(?:href|src)="(/[^"#]*|)(?:#([^"]*))?""##) {
            let target = try await mara.visit(link[0].isEmpty ? path : link[0])
            #expect(target.status == 200, "\(link)")
            #expect(link[1].isEmpty || target.text.contains(#" id="\#(link[1])""#), "\(link)")
        }
        #expect(!article.contains("](") && !article.contains("|--"))
    }

    /// Help drops a picture or a link that it doesn't know, so this reads the manual itself.
    @Test(arguments: HelpTopic.allCases)
    func eachFileThatAPageNamesIsThere(topic: HelpTopic) throws {
        let folder = URL(filePath: #filePath).appending(path: "../../../../docs").standardized
        let text = try String(contentsOf: folder.appending(path: topic.fileName), encoding: .utf8)

        for file in text.captures(#"\]\((?!https:)([^)#]+)"#) {
            let path = folder.appending(path: file).path
            #expect(FileManager.default.fileExists(atPath: path), "\(file)")
            #expect(file.hasSuffix(".md") || HelpPicture(rawValue: file) != nil, "\(file)")
        }
    }

    @Test func aLinkToAPageForAdminsIsLeftAsWords() async throws {
        let page = try await mara.open("/help/import")

        #expect(page.text.contains("the server&#39;s disk reserve is refused"))
        #expect(try await mara.open("/help/hosting").status == 404)
    }
}
