import TestSupport
import Testing

/// The hidden panels of the workout screen are drawn once, and shared by all lifters.
@Suite struct HiddenPanelTests {
    let gym: TestGym

    init() async throws {
        gym = try await TestGym()
    }

    private func hiddenPanels(of floor: Floor) -> [String: String] {
        let panels = floor.page.text.groups(
            #"<section class="\w+" id="(\w+)"[^>]* hidden>(.*?)</section>"#)
        return Dictionary(uniqueKeysWithValues: panels.map { ($0[0], $0[1]) })
    }

    @Test func theyHoldNothingOfTheLifterWhoWasFirstToAsk() async throws {
        let mara = try await gym.join("mara")
        let lifting = try await mara.start("Secret lift").log(["weight": "137", "reps": "5"])
        let dock = try lifting.dock
        let workout = String(try #require(dock.action.split(separator: "/").last))
        let own = try ["Secret lift", "137", workout, #require(dock["entry"])]

        for floor in [lifting, try await lifting.tap("panel=options")] {
            let panels = hiddenPanels(of: floor)
            let markup = panels.values.joined()
            #expect(panels.count == 7)
            #expect(own.filter(markup.contains) == [])
            #expect(Set(markup.captures(#"name="csrf" value="([^"]*)""#)) == [""])
        }
    }

    @Test func theyFollowEachLiftersLanguageAndRegion() async throws {
        let mara = try await gym.join("mara")
        let workout = try await mara.start().dock.action
        var locales: [String?] = []
        var closers: [String?] = []

        for language in ["en", "de-DE", "de-CH", "en"] {
            mara.usualHeaders = "Accept-Language: \(language)\r\n"
            let picker = try #require(hiddenPanels(of: await mara.floor(at: workout))["picker"])
            locales.append(picker.captures(#"name="locale" value="([^"]*)""#).first)
            closers.append(picker.captures(#"data-slot="close"[^>]*>(.*?)</a>"#).first)
        }

        #expect(locales == [nil, "de/de_DE", "de/de_CH", nil])
        #expect(closers == ["Cancel", "Abbrechen", "Abbrechen", "Cancel"])
    }
}
