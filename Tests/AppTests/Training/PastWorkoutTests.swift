import Domain
import TestSupport
import Testing

/// A workout of an earlier day that is reopened, to correct it, doesn't pass for today's.
@Suite struct PastWorkoutTests {
    let gym: TestGym
    let mara: Browser

    init() async throws {
        gym = try await TestGym()
        mara = try await gym.join("mara")
    }

    /// The workout is done at noon on 14 March.
    private func reopen(afterHours hours: Int) async throws -> Floor {
        let summary = try await mara.start().log().finish()
        gym.clock.advance(by: .hours(hours))
        return try await summary.send(summary.form("reopen"))
    }

    @Test(arguments: [(1, false), (17, false), (19, true), (200, true)])
    func itSaysItsDayOnceTheNightIsOver(hours: Int, isPast: Bool) async throws {
        let floor = try await reopen(afterHours: hours).log()

        let warning = "This workout is from Sat 14 Mar . Finish it before you log today’s sets."
        #expect(floor["past"] == (isPast ? warning : nil))
        let today = try await mara.open("/").words
        #expect(today.contains("Saturday 14 March Workout under way") == isPast)
    }

    @Test(arguments: [(17, "2026-03-14"), (19, "2026-03-15")])
    func aQuickLineIsTodaysOnceTheNightIsOver(hours: Int, day: String) async throws {
        _ = try await reopen(afterHours: hours)

        _ = try await mara.submit("/", ["line": "Dip 8"])

        #expect(try await mara.open("/days/\(day)").words.contains("Dip"))
    }

    @Test(arguments: [(1, "Hotel"), (200, "My gym")])
    func itsGymIsNotWhereTheLifterIsNow(hours: Int, current: String) async throws {
        try await mara.addGym("Hotel")
        let hotel = try await #require(mara.open("/settings/gyms").link("Hotel")).suffix(36)
        func chosenGym(on page: Reply) -> [String] {
            page.text.captures(#"name="gym"[^>]*aria-pressed="true"[^>]*>([^<]*)"#)
        }
        let options = try await reopen(afterHours: hours).tap("panel=options")

        let floor = try await options.send(options.form("choose-gym"), ["gym": String(hotel)])

        #expect(try await chosenGym(on: floor.tap("panel=options").page) == ["Hotel"])
        try await floor.finish()
        #expect(try await chosenGym(on: mara.start().tap("panel=options").page) == [current])
    }
}
