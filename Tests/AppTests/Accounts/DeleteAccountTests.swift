import Database
import Domain
import SQLiteDriver
import Storage
import TestSupport
import Testing

@Suite struct DeleteAccountTests {
    @Test func itWarnsAndCancelOrAWrongPasswordLeavesTheLifterLoggedIn() async throws {
        let mara = try await TestGym().join("mara")

        let warning = try await mara.open("/settings/delete-account")
        #expect(warning.words.contains("This is permanent"))
        #expect(try await mara.visit(warning.link("Cancel")).status == 200)

        let refused = try await mara.submit("/settings/delete-account", ["password": "guess"])
        #expect(refused.problems == ["password": "Password is incorrect."])
        #expect(try await mara.isLoggedIn)
    }

    /// A new table fails this test until it has a `lifter_id` that cascades and `useEverything` puts a row in it.
    @Test(arguments: [false, true])
    func noTableHasARowOfTheirsAfterwards(byAdmin: Bool) async throws {
        let provider = try TestProvider()
        let gym = try await TestGym(baseURL: TestProvider.site, options: provider.options + MailSink().options)
        let theo = try await gym.admin("theo")
        try await theo.log()
        let mara = try await gym.join("mara")
        try await useEverything(mara, in: gym)
        try await useCommunity(mara, beside: theo, in: gym)
        let id = try await gym.id(of: "mara")
        _ = try await provider.logIn(
            mara, after: mara.submit("/settings/oidc/gym-id/link", ["password": TestGym.password]))
        _ = try await mara.submit("/settings/oidc/gym-id/link", ["password": TestGym.password])
        try await theo.press("/reset-link", on: theo.open("/settings/accounts/\(id)"))
        let before = try await rows(of: id, in: gym)
        #expect(before.filter { $0.value == 0 }.isEmpty && before.count >= 42)

        let reply =
            byAdmin
            ? try await theo.submit("/settings/accounts/\(id)/delete")
            : try await mara.submit("/settings/delete-account", ["password": TestGym.password])

        #expect(reply.status == 303)
        #expect(try await rows(of: id, in: gym).filter { $0.value > 0 }.isEmpty)
        #expect(try await !theo.open("/settings/server").words.contains("mara"))
        #expect(try await !mara.isLoggedIn)
        #expect(try await theo.entries() == ["Squat 102.5 kg × 5 × 3"])
        #expect(try await gym.browser().signUp("mara").status == 303)
    }

    private func useEverything(_ lifter: Browser, in gym: TestGym) async throws {
        try await lifter.log()
        try await lifter.log(["exercise": "Bench press"])
        try await lifter.press("/delete", on: lifter.editPage())
        _ = try await lifter.submit("/settings/profile", ["bodyweight": "70", "squat": "120"])
        let list = try await lifter.open("/exercises")
        let squat = try #require(list.link("Squat")).split(separator: "/")[1]
        _ = try await lifter.send(lifter.visit(list.link("Bench")).form("/merge").filling(["into": String(squat)]))
        _ = try await lifter.submit("/settings/plates")
        _ = try await lifter.submit("/programs/linear-5x5")
        try await lifter.train("100 5")
        try await lifter.importing(Files.strong(days: 1...2))
        _ = try await lifter.upload(Files.strong(days: 3...4))
        _ = try await lifter.makeToken()
        try await gym.execute("INSERT INTO recounts SELECT lifter_id, id, 20260101 FROM exercises")
        _ = try await gym.browser().logIn("mara", password: "guess")
    }

    private func useCommunity(_ lifter: Browser, beside other: Browser, in gym: TestGym) async throws {
        let (third, id) = try await (gym.member("ines"), gym.id(of: "theo"))
        try await other.joinCommunity("Theo")
        try await lifter.joinCommunity("Mara")
        try await lifter.make("follow", to: id)
        try await lifter.make("block", to: gym.id(of: "ines"))
        try await third.make("follow", to: id)
        try await lifter.addLink("Squat depth")
        let video = try await other.addLink("Bench arch")
        try await lifter.post("\(video)/view")
        try await lifter.post("\(video)/report")
        try await lifter.goLive()
        _ = try await lifter.submit("/timer")
    }

    private func rows(of id: LifterID, in gym: TestGym) async throws -> [String: Int] {
        let tables: [String] = try await gym.database.read {
            try $0.all("SELECT name FROM sqlite_schema WHERE type = 'table'") { try $0.next() }
        }
        var counts: [String: Int] = [:]
        for table in tables
        where !["migrations", "setup_links", "sqlite_stat1", "invitations", "server_facts", "litter"].contains(table) {
            let column: SQL = table == "lifters" ? "id" : "lifter_id"
            counts[table] = try await gym.count("\(SQL(stringLiteral: table)) WHERE \(column) = \(id)")
        }
        return counts
    }
}
