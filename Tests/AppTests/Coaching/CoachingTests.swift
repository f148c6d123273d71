import Database
import Domain
import Services
import TestSupport
import Testing

@testable import LiftingLog

/// Beginning and ending, and what the two sides say to each other.
@Suite struct CoachingTests {
    @Test func aLifterWithoutACoachSeesOneLineUnderMore() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.log()

        for path in [
            "/", "/days/2026-03-14", "/days/2026-03-14/edit", "/workouts", "/progress", "/programs",
            "/settings",
        ] {
            #expect(
                try await !mara.open(path).words.lowercased().contains(/coach|comment|athlete/),
                "\(path)")
        }
        #expect(try await mara.open("/more").words.matches(of: /(?i)coach/).count == 1)
    }

    @Test func theFormForACodeIsFoldedAwayOnceALifterCoachesOrIsCoached() async throws {
        let pair = try await CoachedPair()
        let ines = try await pair.gym.join("ines")
        func title(in page: Reply, after opening: String) -> [String] {
            page.text.captures(#"\#(opening)([^<]*)</\w+><form[^>]*"/coaching/code""#)
        }

        let wrongCode = try await pair.theo.post("/coaching/code", ["code": "AAAA-AAAA-AAAA"])

        let folded = "<details><summary>"
        #expect(try await title(in: ines.open("/coaching"), after: "<h2[^>]*>") == ["Get a coach"])
        #expect(try await title(in: pair.theo.open("/coaching"), after: folded) == ["Get a coach"])
        #expect(
            try await title(in: pair.mara.open("/coaching"), after: folded) == ["Add another coach"]
        )
        #expect(title(in: wrongCode, after: "<details open><summary>") == ["Get a coach"])
    }

    @Test func aCodeLeadsToTheTermsAndNothingIsSharedUntilTheLifterAgrees() async throws {
        let gym = try await TestGym()
        let theo = try await gym.join("theo", ["first_name": "Theo"])
        let mara = try await gym.join("mara")
        let athlete = "/athletes/\(try await gym.id(of: "mara"))"
        let link = try await theo.coachLink()
        let code = try #require(
            try await theo.open("/coaching").text.captures(#"code-to-give">([^<]*)"#).first)
        #expect(try await mara.post("/coaching/code", ["code": "AAAA-AAAA-AAAA"]).status == 422)

        let terms = try await mara.follow(
            mara.post("/coaching/code", ["code": " " + code.lowercased().replacing("-", with: " ")])
        )

        #expect(try terms.words.contains("Theo Last sees") && terms.form(link)["grant"] == nil)
        #expect(try await theo.open(athlete).status == 404)
        #expect(try await theo.post(link).words.contains("That is your own link"))
        #expect(try await mara.press(link, on: terms).words.matches(of: /not allowed/).count == 5)
        #expect(try await theo.open(athlete).status == 200)
    }

    @Test(arguments: [false, true])
    func aLinkEndsWhenItRunsOutOrIsWithdrawn(isWithdrawn: Bool) async throws {
        let pair = try await CoachedPair()
        let link = try await pair.theo.coachLink()
        let ines = try await pair.gym.join("ines")

        if isWithdrawn {
            try await pair.theo.post("/coaching/link/withdraw")
        } else {
            pair.gym.clock.advance(by: .days(30))
        }

        #expect(try await ines.post(link).status == 404)
        #expect(try await pair.theo.open(pair.athlete).status == 200)
    }

    @Test func theLinkOpensAnAccountOnlyWhereTheAdminAllowsIt() async throws {
        let gym = try await TestGym()
        let admin = try await gym.admin("ines")
        let link = try await gym.join("theo").coachLink()
        let invitation = link.replacing("/coach/", with: "/invitations/")
        _ = try await admin.submit("/settings/signup", ["mode": "invite"])
        let mara = gym.browser()
        #expect(try await mara.open(link).link("Create an account") == nil)
        #expect(try await mara.open(invitation).status == 404)

        try await admin.press("/allow-coaches", on: admin.open("/settings/signup"))

        #expect(try await mara.open(link).link("Create an account") == invitation)
        #expect(
            try await mara.follow(mara.signUp("mara", at: invitation)).words.contains(
                "as your coach?"))
    }

    @Test(arguments: [false, true])
    func eitherSideEndsItAndTheAthleteKeepsTheComments(byCoach: Bool) async throws {
        let pair = try await CoachedPair()
        try await pair.mara.log()
        try await pair.mara.comment("An old question", at: pair.mara.thread())
        try await pair.theo.comment("Good depth", at: pair.theo.thread(below: pair.athlete))
        let (ender, page) =
            byCoach
            ? (pair.theo, pair.athlete)
            : (pair.mara, "/coaching/coaches/\(try await pair.gym.id(of: "theo"))")

        try await ender.press("/end", on: ender.open(page))

        #expect(try await pair.theo.open(pair.athlete + "/days/2026-03-14").status == 404)
        #expect(try await pair.mara.open("/days/2026-03-14").words.contains("Good depth"))
        pair.gym.clock.advance(by: .minutes(1))
        let ines = try await pair.gym.join("ines")
        try await pair.mara.agree(to: ines)
        #expect(
            try await !ines.open(pair.athlete + "/days/2026-03-14").words.contains(
                /Good depth|old question/))
    }

    @Test func theCoachReadsInTheirOwnUnitWithPlannedBesideDone() async throws {
        let pair = try await CoachedPair()
        try await pair.mara.follow(program: "Block; Day 1; Squat: 2x5 @ 100kg; Dip: 3x8")
        try await pair.mara.train("100 5", "100 3")
        _ = try await pair.theo.submit("/settings", ["unit": "lb"])

        let day = try await pair.theo.open(pair.athlete + "/days/2026-03-14")

        #expect(
            day.words.contains(
                "Squat 1 220.5 lb × 5 2 220.5 lb × 3 Planned: 220.5 lb × 5 × 2 missed 2 reps"),
            "\(day.words)")
        #expect(day.words.contains("Dip not done Planned: 8 reps × 3"))
        #expect(try await !pair.theo.visit(day.link("Squat")).words.contains(" kg"))
        #expect(
            try await pair.mara.open("/days/2026-03-14").words.contains("Planned: 100 kg × 5 × 2"))
    }

    @Test func aCommentIsAboutASetAndADoubleTapAddsOne() async throws {
        let pair = try await CoachedPair()
        try await pair.mara.lift("100 5", "105 3")
        let thread = try await pair.theo.thread(below: pair.athlete)
        let page = try await pair.theo.open(thread)
        let set = try #require(page.text.captures(#"value="([^"]*)">Squat, set 2"#).first)
        let form = try page.form(thread).filling(["set": set, "comment": "Chest up"])

        for _ in 1...2 { #expect(try await pair.theo.send(form)["location"] == thread) }

        let read = try await pair.mara.visit(pair.mara.open("/").link("From your coach"))
        #expect(
            read.words.matches(of: /Theo Berg today at 12:00 Squat, set 2: 105 kg × 3 Chest up/)
                .count == 1)
        #expect(
            try await pair.theo.send(form.filling(["comment": " "])).problems == [
                "comment": "Comment can’t be empty."
            ])
        try await pair.mara.comment("Will do", at: pair.mara.thread())
        #expect(try await pair.mara.open("/").link("From your coach") == nil)
    }

    @Test(arguments: [false, true])
    func aClipIsConvertedAndItsFilesGoWithItsCommentOrWorkout(withWorkout: Bool) async throws {
        let pair = try await CoachedPair()
        let gym = pair.gym
        try await pair.mara.log()
        let thread = try await pair.mara.thread()
        #expect(
            try await pair.mara.comment("", at: thread, withClip: true).words.contains(
                "being converted"))
        try await gym.convert()
        let source = try await pair.theo.open(pair.athlete + thread).text.captures(
            #"<video [^>]* src="([^"]*)""#
        ).first
        #expect(try await pair.theo.visit(source)["content-type"] == "video/mp4")
        #expect(try await pair.mara.open("/export").links.contains { $0.hasSuffix("/clip.mp4") })

        if withWorkout {
            _ = try await pair.mara.post(thread.replacing("/comments", with: "/delete"))
            #expect(try await pair.theo.visit(source).status == 404)
            gym.clock.advance(by: .days(31))
            try await gym.services.maintenance.removeExpired()
            try await gym.services.community.mediaCleaner.tidy()
        } else {
            try await pair.mara.press("/delete", on: pair.mara.open(thread))
        }

        #expect(try await gym.count("clips") == 0 && gym.uploads.isEmpty)
    }

    @Test func aCueShowsInTheWorkoutAndInTheSnapshotUntilTheCoachingEnds() async throws {
        let pair = try await CoachedPair()
        try await pair.mara.log(["date": "2026-03-10"])
        let before = try await pair.mara.open("/snapshot.json")[json: "revision"]
        let squat = try await pair.theo.visit(
            pair.theo.open(pair.athlete + "/progress/lifts").link("Squat"))

        _ = try await pair.theo.send(squat.form("/cue").filling(["cue": "Knees out"]))

        let snapshot = try await pair.mara.open("/snapshot.json")
        #expect(
            snapshot[json: "exercises.0.cue"] == "Theo Berg: Knees out"
                && snapshot[json: "revision"] != before)
        #expect(try await pair.mara.start().page.words.contains("Theo Berg: Knees out"))
        try await pair.theo.post(pair.athlete + "/end")
        #expect(try await pair.mara.open("/snapshot.json")[json: "exercises.0.cue"] == nil)
    }

    @Test func aCoachsNotesArePrivateAndAStalePageOverwritesNone() async throws {
        let pair = try await CoachedPair()
        try await pair.mara.log()
        try await pair.theo.comment("Good depth", at: pair.theo.thread(below: pair.athlete))
        let form = try await pair.theo.open(pair.athlete).form("/notes")

        #expect(try await pair.theo.send(form.filling(["notes": "Left hip"])).status == 303)

        let stale = try await pair.theo.send(form.filling(["notes": "Right knee"]))
        #expect(stale.status == 409 && stale.words.contains("Right knee"))
        let his = try await pair.theo.open("/export/json")
        let hers = try await pair.mara.open("/export/json")
        #expect(
            his[json: "coaching.notes.0.text"] == "Left hip"
                && his[json: "coaching.athletes.0.username"] == "mara")
        #expect(
            !hers.text.contains("Left hip") && hers[json: "coaching.coaches.0.username"] == "theo")
        #expect([his, hers].allSatisfy { $0[json: "coaching.comments.*.text"] == "Good depth" })
    }

    @Test func theOtherSideIsToldByPushOrMailOnlyIfTheyWantIt() async throws {
        let sink = try PushSink()
        let office = try await PostOffice(options: sink.options)
        let mara = try await office.joinAndConfirm("mara")
        let theo = try await office.joinAndConfirm("theo")
        let athlete = "/athletes/\(try await office.gym.id(of: "mara"))"
        _ = try await theo.subscribe(at: sink.endpoint)
        try await mara.agree(to: theo)
        try await mara.log()
        func talk() async throws -> [String] {
            try await mara.comment("Good?", at: mara.thread())
            try await theo.comment("Yes", at: theo.thread(below: athlete))
            try await office.gym.backgroundJobs.attendToCoaching()
            return try await office.delivery().map(\.subject)
        }
        #expect(
            try await talk() == ["About your Lifting Log account"] && sink.count == 0,
            "Only that of the new coach")

        try await theo.post("/coaching/notices", ["notices": "push"])
        try await mara.post("/coaching/notices", ["notices": "mail"])

        #expect(try await talk() == ["News from your coach or athlete"] && sink.count == 1)
        for _ in 1...6 { _ = try await talk() }
        #expect(sink.count == 5)
    }

    @Test func aNewCoachShowsOnTodayForAWeekAndASuspendedOneCanBeLeft() async throws {
        let pair = try await CoachedPair()
        let page = try #require(
            try await pair.mara.open("/").link("Your new coach Theo Berg can read your log"))
        #expect(try await pair.mara.open("/settings/devices").link("Your coaches") == "/coaching")
        pair.gym.clock.advance(by: .days(7))
        #expect(try await !pair.mara.open("/").words.contains("Theo"))
        try await pair.gym.execute("UPDATE lifters SET is_suspended = 1 WHERE username = 'theo'")

        #expect(
            try await pair.mara.press("/end", on: pair.mara.open(page)).notice
                == "The coaching has ended.")
        #expect(try await pair.gym.count("coachings") == 0)
    }

    @Test func aWorkoutCanBeHiddenBeforeAgreeingAndThenShapesNoRecordOrPlan() async throws {
        let gym = try await TestGym()
        let theo = try await gym.join("theo")
        let mara = try await gym.join("mara")
        let athlete = "/athletes/\(try await gym.id(of: "mara"))"
        try await mara.lift("100 5", on: "2026-03-01")
        try await mara.lift("212.5 5", on: "2026-03-08")
        let terms = try await mara.open(theo.coachLink())

        try await mara.press("/hide", on: mara.visit(terms.link("Hide a workout first")))
        try await mara.agree(to: theo)
        try await mara.follow(program: "Block; Day 1; Squat: 1x5")
        try await mara.train("150 5")

        #expect(try await mara.open("/days/2026-03-14").words.contains("Planned: 212.5 kg × 5"))
        #expect(
            try await theo.open(athlete + "/days/2026-03-14").words.contains(
                "150 kg × 5 Planned: 5 reps Comment"))
        #expect(try await theo.open(athlete + "/progress/lifts").words.contains("Squat 150 kg × 5"))
        #expect(try await theo.open(athlete).words.contains("Nothing new"))
    }

    @Test func commentsKeepAWorkoutWhoseSetsHaveAllBeenDeleted() async throws {
        let pair = try await CoachedPair()
        try await pair.mara.log()
        try await pair.mara.comment("Deep enough?", at: pair.mara.thread())
        let form = try #require(
            try await pair.mara.editPage("2026-03-14").forms.first {
                $0.action.hasPrefix("/entries/") && $0.action.hasSuffix("/delete")
            })

        _ = try await pair.mara.send(form)

        #expect(try await pair.mara.open(pair.mara.thread()).words.contains("Deep enough?"))
    }
}
