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

    /// Each asks in a new language, so that the panels are first drawn beside a running workout.
    @Test func theyAreTheSameWhoeverIsFirstToAsk() async throws {
        let otherGym = try await TestGym()
        let mara = try await gym.join("mara")
        let theo = try await otherGym.join("theo")
        _ = try await theo.choose(["unit": "lb", "date_format": "mdy"])
        var panels: [[String: String]] = []

        for (lifter, exercise) in [(mara, "Squat"), (theo, "Dip")] {
            let workout = try await lifter.start(exercise).log().dock.action
            lifter.usualHeaders = "Accept-Language: fr\r\n"
            panels.append(hiddenPanels(of: try await lifter.floor(at: workout)))
        }

        #expect(panels[0].count == 7 && panels[0] == panels[1])
        #expect(Set(panels[0].values.joined().captures(#"name="csrf" value="([^"]*)""#)) == [""])
    }

    @Test func theyFollowEachLiftersLanguageAndRegion() async throws {
        let mara = try await gym.join("mara")
        let workout = try await mara.start().dock.action
        var locales: [String?] = []
        var closers: [String?] = []

        for (language, names) in [
            ("en", "translated"), ("de-DE", "translated"), ("de-CH", "translated"),
            ("de-CH", "english"),
        ] {
            _ = try await mara.choose(["exercise_names": names])
            mara.usualHeaders = "Accept-Language: \(language)\r\n"
            let picker = try #require(hiddenPanels(of: await mara.floor(at: workout))["picker"])
            locales.append(picker.captures(#"name="locale" value="([^"]*)""#).first)
            closers.append(picker.captures(#"data-slot="close"[^>]*>(.*?)</a>"#).first)
        }

        #expect(locales == [nil, "de/de_DE", "de/de_CH", "en/de_CH"])
        #expect(closers == ["Cancel", "Abbrechen", "Abbrechen", "Abbrechen"])
    }
}
