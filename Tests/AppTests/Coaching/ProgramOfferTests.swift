import Database
import Domain
import TestSupport
import Testing

@testable import LiftingLog
@testable import Services

/// A coach's program on its way to the athletes.
@Suite struct ProgramOfferTests {
    let pair: CoachedPair
    let program: String
    var mara: Browser { pair.mara }
    var theo: Browser { pair.theo }

    init() async throws {
        pair = try await CoachedPair()
        program = try await pair.theo.writeProgram(
            "Block; Day 1; Squat: 3x5;   made it: +2.5kg; Day 2; Bench press: 3x5 at 60kg")
        try await theo.send(program: program, to: pair.maraID)
        try await setNumber("100", of: pair.maraID)
    }

    @Test func eachAthleteAcceptsItWithTheirOwnNumbersAndKeepsIt() async throws {
        let una = try await pair.gym.join("una")
        let unaID = try await pair.gym.id(of: "una")
        try await una.agree(to: theo)
        try await theo.send(program: program, to: unaID)
        try await setNumber("60", of: unaID)
        #expect(try await mara.next.isEmpty)
        let offer = "/coaching/coaches/\(try await pair.gym.id(of: "theo"))/programs/\(program)"
        #expect(try await mara.open("/").link("Look at it") == offer)

        for athlete in [mara, una] { try await athlete.acceptOffer() }

        #expect(try await mara.next[1].hasPrefix("Squat 100 kg × 5 × 3"))
        #expect(try await una.next[1].hasPrefix("Squat 60 kg × 5 × 3"))
        _ = try await theo.submit("/settings/delete-account", ["password": TestGym.password])
        #expect(try await mara.next[1].hasPrefix("Squat 100 kg × 5 × 3"))
    }

    @Test func aChangeArrivesAsADifferenceOnlyOnceSentAndKeepsPlaceAndNumbers() async throws {
        try await mara.acceptOffer()
        try await mara.train("100 5", "100 5", "100 5")
        try await theo.edit(program: "/programs/\(program)", "60", to: "65")
        #expect(try await mara.open("/coaching").link("Look at it") == nil)

        _ = try await theo.submit("/coaching/programs/\(program)")

        try await pair.gym.backgroundJobs.attendToCoaching()
        let difference = try await mara.offer().text.captures(#"difference"[^>]*>(.*?)</pre>"#)
            .first?.visibleText
        #expect(difference == "Day 2 − Bench press: 3x5 at 60 kg + Bench press: 3x5 at 65 kg")
        #expect(try await mara.next[1].hasPrefix("Bench press 60 kg"))
        try await mara.acceptOffer()
        #expect(try await mara.next[1].hasPrefix("Bench press 65 kg"))
        try await mara.train("65 5")
        #expect(try await mara.next[1].hasPrefix("Squat 102.5 kg"))
    }

    @Test func aChangeComesByItselfIfChosenButNeverInMidWorkout() async throws {
        try await mara.acceptOffer()
        try await allowChanges()
        let floor = try await mara.startRoutine().log()
        try await change("60", to: "65")

        try await pair.gym.backgroundJobs.attendToCoaching()

        #expect(try await mara.acceptOffer().words.contains("can’t change during a workout"))
        try await floor.finish()
        #expect(try await mara.next[1].hasPrefix("Bench press 60 kg"))
        pair.gym.clock.advance(by: .minutes(5))
        try await pair.gym.backgroundJobs.attendToCoaching()
        #expect(try await mara.next[1].hasPrefix("Bench press 65 kg"))
    }

    @Test func whatTheAthleteChangedIsNeverReplacedUnasked() async throws {
        try await mara.acceptOffer()
        try await allowChanges()
        let own = try #require(try await mara.open("/programs").link("Block"))
        try await mara.edit(program: own, "Squat: 3x5", to: "Squat: 4x5")
        try await change("60", to: "65")

        try await pair.gym.backgroundJobs.attendToCoaching()

        let offer = try await mara.offer()
        #expect(
            offer.words.contains("also replaces the changes that you made")
                && offer.words.contains("− Squat: 4x5"))
        #expect(try await mara.next[1].hasPrefix("Squat 100 kg × 5 × 4"))
    }

    @Test func anAthleteAcceptsOnlyWhatTheySawOnceAndCanDecline() async throws {
        let stale = try #require(try await mara.offer().forms.last)
        try await change("60", to: "65")
        #expect(try await mara.send(stale).words.contains("was sent again after you opened this"))

        var form = try #require(try await mara.offer().forms.last)
        form.action += "/decline"
        #expect(try await mara.send(form).status == 303)
        #expect(try await theo.open(pair.athlete).words.contains("Block declined"))

        try await theo.send(program: program, to: pair.maraID)
        form = try #require(try await mara.offer().forms.last)
        for _ in 1...2 { #expect(try await mara.send(form).status == 303) }
        #expect(try await pair.gym.count("programs WHERE lifter_id = \(pair.maraID)") == 1)
    }

    @Test func weightsArriveInTheAthletesUnitAndOnTheirPlates() async throws {
        _ = try await theo.submit("/settings", ["unit": "lb"])
        try await mara.lift("90 5", on: "2026-03-01")
        try await change("60 kg", to: "135 lb")
        #expect(
            try await theo.open("\(pair.athlete)/programs/\(program)").words.contains(
                "best 198.4 lb × 5"))
        try await setNumber("225", of: pair.maraID)

        let offer = try await mara.offer().words
        #expect(offer.contains("Squat 102.5 kg") && offer.contains("3x5 at 60 kg"), "\(offer)")
        try await mara.acceptOffer()
        #expect(try await mara.next[1].hasPrefix("Squat 102.5 kg × 5 × 3"))
    }

    @Test func aProgramKeptFromAnEarlierCoachingIsNotDoubled() async throws {
        try await mara.acceptOffer()
        try await mara.train("100 5", "100 5", "100 5")
        try await theo.post(pair.athlete + "/end")
        try await mara.agree(to: theo)
        try await theo.send(program: program, to: pair.maraID)

        try await mara.acceptOffer()

        #expect(try await pair.gym.count("programs WHERE lifter_id = \(pair.maraID)") == 1)
        #expect(try await mara.next[1].hasPrefix("Bench press 60 kg"))
    }

    @Test func anOfferGoesWithItsProgram() async throws {
        try await theo.post("/programs/\(program)", ["operation": "delete"])
        #expect(try await mara.open("/coaching").link("Look at it") == nil)

        try await theo.send(program: theo.writeProgram("Next; Day 1; Dip: 3x8"), to: pair.maraID)

        #expect(try await pair.gym.count("program_offers") == 1)
    }

    private func setNumber(_ weight: String, of athlete: LifterID) async throws {
        try #require(
            try await theo.submit("/athletes/\(athlete)/programs/\(program)", ["weight": weight])
                .status == 303)
    }

    private func allowChanges() async throws {
        try await mara.post(
            "/coaching/coaches/\(pair.gym.id(of: "theo"))", ["grant": "changes", "given": "1"])
    }

    private func change(_ old: String, to new: String) async throws {
        try await theo.edit(program: "/programs/\(program)", old, to: new)
        try await theo.send(program: program, to: pair.maraID)
    }
}

@Suite struct SentProgramTests {
    @Test(arguments: LibraryProgram.all.map(\.key.rawValue))
    func everyProgramOfTheLibraryArrivesAsItWasWritten(key: String) throws {
        let blueprint = try #require(LibraryProgram.all.first { $0.key.rawValue == key }).blueprint(
            in: .lb)
        let contents = try #require(blueprint.contents)
        let exercises = try Set(contents.slots.map(\.exercise)).map {
            Exercise(
                id: $0.id,
                details: ExerciseDetails(
                    name: $0.name, traits: try #require(blueprint.traits[$0.id])))
        }

        #expect(
            try SentProgram(contents, exercises: exercises).blueprint().contents?.text
                == contents.text)
    }
}
