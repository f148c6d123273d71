import Domain
import TestSupport
import Testing

/// A page that comes from the cache is the one that would have been drawn.
@Suite struct PageCacheTests {
    let gym: TestGym
    let mara: Browser

    init() async throws {
        gym = try await TestGym()
        mara = try await gym.join("mara")
    }

    @Test func eachResponseHasKeysAndATokenOfItsOwn() async throws {
        let path = try await mara.start().dock.action
        let first = try await mara.floor(at: path)
        let second = try await mara.floor(at: path)

        let keys = (first.forms + second.forms).compactMap { $0["key"] }
        #expect(keys.count == 8 && Set(keys).count == keys.count)
        #expect(try first.dock["csrf"] != second.dock["csrf"])
        try await first.log()
        #expect(try await second.log().logged.count == 2)
    }

    @Test func eachResponseWouldStartAWorkoutOfItsOwn() async throws {
        _ = try await mara.follow(program: "Plan; Day A; Squat: 3x5 at 100 kg")
        var workouts: Set<String> = []

        for _ in 1...3 {
            let forms = try await mara.open("/").forms
            workouts.insert(try #require(forms.first { $0["operation"] == "start-routine" }).action)
        }

        #expect(workouts.count == 3)
    }

    @Test func anotherDeviceGetsATokenThatFitsItsLogin() async throws {
        let tablet = gym.browser()
        _ = try await tablet.logIn("mara")
        _ = try await mara.open("/")

        let form = try await #require(tablet.open("/").forms.first { $0["line"] != nil })

        #expect(try await mara.send(form.filling(["line": "Dip 8"])).status == 403)
        #expect(try await tablet.send(form.filling(["line": "Squat 60x8"])).status == 303)
    }

    @Test func aChangeThroughAnotherInstanceShowsAtOnce() async throws {
        let other = try await TestGym(in: gym.place).browser()
        other.cookies = mara.cookies
        #expect(try await mara.open("/days/2026-03-14").entries == [])

        try await other.log()

        #expect(try await mara.open("/days/2026-03-14").words.contains("102.5 kg"))
    }

    @Test func neitherAnotherLifterNorAnotherLanguageGetsIt() async throws {
        let theo = try await gym.join("theo")
        try await theo.log(["exercise": "Deadlift"])
        try await mara.log()
        #expect(try await mara.open("/workouts").words.contains("Squat 102.5 kg"))

        #expect(try await theo.open("/workouts").words.contains("Deadlift 102.5 kg"))
        mara.usualHeaders = "Accept-Language: de\r\n"
        #expect(try await mara.open("/workouts").words.contains("102,5 kg"))
    }

    @Test func aCoachSeesWhatTheAthleteHasJustLogged() async throws {
        let athlete = try await gym.join("ines")
        try await athlete.agree(to: mara)
        let list = "/athletes/\(try await gym.id(of: "ines"))/workouts"
        #expect(try await mara.open(list).words.contains("No workouts yet"))

        try await athlete.log()

        #expect(try await mara.open(list).words.contains("Squat 102.5 kg"))
    }

    /// The pages are kept a second before each time at which the clock alone changes one of them:
    /// the minutes, the end of the rest, the end of the sitting, the time-out, midnight, and
    /// the last moment to resume. An address with an unused parameter is drawn anew.
    @Test func thePassingOfTimeShowsAtOnce() async throws {
        let workout = try await mara.start().log().dock.action
        let start = gym.clock.now
        func pages(_ query: String = "") async throws -> [String] {
            var pages: [String] = []
            for path in ["/", workout] { pages.append(try await mara.open(path + query).words) }
            return pages
        }

        for minutes in [1, 3, 60, 6 * 60, 12 * 60, 24 * 60] {
            gym.clock.advance(by: start + .minutes(minutes) - .seconds(1) - gym.clock.now)
            let before = try await pages()
            gym.clock.advance(by: .seconds(2))

            let drawn = try await pages("?unused=\(minutes)")
            #expect(try await pages() == drawn, "\(minutes)")
            #expect(before != drawn, "\(minutes)")
        }
    }
}
