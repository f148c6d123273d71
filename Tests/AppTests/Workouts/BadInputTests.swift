import Database
import TestSupport
import Testing

@Suite struct BadInputTests {
    let gym: TestGym
    let mara: Browser

    init() async throws {
        gym = try await TestGym()
        mara = try await gym.join("mara")
    }

    @Test(arguments: [
        ("weight", ["", "heavy", "-5", "nan", "inf", "1e400", "0x10", "1,000", "10001", "1.2345"]),
        ("reps", ["", "five", "-1", "nan", "1e400", "2.5", "10001", "99999999999999999999999"]),
        ("sets", ["", "x", "-1", "nan", "1e400", "0", "101"]),
        ("exercise", ["", "  ", String(repeating: "x", count: 201), "a\u{7}b"]),
        ("comment", [String(repeating: "x", count: 10_001)]),
        ("date", ["soon", "2026-02-30", "1949-12-31", "2026-03-16", "nan"]),
    ])
    func aBadValueIsNamedAndTheTypingKept(field: String, values: [String]) async throws {
        for value in values {
            let sent = try await mara.entryForm(["comment": "keep me"]).filling([field: value])

            let reply = try await mara.send(sent)

            #expect(
                reply.status == 422 && Array(reply.problems.keys) == [field], "\(value.prefix(20))")
            #expect(reply.problems[field]?.lowercased().hasPrefix(field) == true)
            let kept = try reply.form("/workouts/new")
            #expect(
                ["exercise", "weight", "reps", "sets", "comment", "date"].allSatisfy {
                    kept[$0] == sent[$0]
                })
        }
        #expect(try await gym.count("sets") + gym.count("exercises") == 0)
    }

    @Test func valuesAtTheLimitsAreSaved() async throws {
        let longest = [
            "exercise": String(repeating: "é", count: 200),
            "comment": String(repeating: "🏋", count: 10_000),
        ]
        try await mara.log(
            longest.merging([
                "weight": "10000", "reps": "10000", "sets": "100", "date": "1950-01-01",
            ]) { $1 })
        try await mara.log(["date": "2026-03-15"])
        #expect(try await gym.count("sets") == 103)
    }

    @Test func aFullWorkoutTakesNoMoreExercises() async throws {
        let line = repeatElement("Squat 60x5; Bench press 40x5", count: 25).joined(separator: "; ")
        for _ in 1...4 { _ = try await mara.submit("/", ["line": line]) }
        try await mara.log(["date": "2026-03-13"])
        let forms = try await [
            mara.entryForm(["comment": "keep me"]),
            mara.editForm(on: "2026-03-13").filling(["date": "2026-03-14", "comment": "keep me"]),
            mara.open("/").form("/").filling(["line": "Deadlift 100x5 (keep me)"]),
        ]

        for form in forms {
            let reply = try await mara.send(form)
            #expect(
                reply.status == 422 && reply.words.contains("200 exercises")
                    && reply.text.contains("keep me"))
        }

        #expect(try await gym.count("entries") == 201)
        #expect(try await mara.log(["separate": "1"]).notice?.hasPrefix("Saved") == true)
    }

    @Test func everyProblemIsReportedAtOnce() async throws {
        let reply = try await mara.send(
            mara.entryForm(["exercise": "", "weight": "x", "reps": "y", "unit": "stone"]))
        #expect(Set(reply.problems.keys) == ["exercise", "weight", "reps", "unit"])
    }

    @Test(arguments: ["%FF", "%C3%28", "%00", "%ED%A0%80"])
    func bytesThatAreNotTextAreRefusedInAnyField(bytes: String) async throws {
        for field in ["exercise", "weight", "comment"] {
            let form = try await mara.entryForm([field: "1marker"])
            let reply = try await mara.request(
                "POST", form.action, body: form.body.replacing("marker", with: bytes))
            #expect(reply.status == 422 && reply.problems[field]?.contains("invalid text") == true)
            #expect(try reply.form("/workouts/new")[field]?.hasPrefix("1\u{FFFD}") == true)
        }
        #expect(try await gym.count("sets") == 0)
    }

    @Test func aFormOverTheLimitIsToldTheLimit() async throws {
        let reply = try await mara.send(
            mara.entryForm(["comment": String(repeating: "x", count: 300_000)]))
        #expect(
            reply.status == 413 && reply.words.contains("Nothing was saved")
                && reply.words.contains("256 KB"))
    }

    @Test func markupInAnyFieldStaysText() async throws {
        let markup = "\"\u{301}'></textarea><script>x</script>&amp;"
        let admin = try await gym.admin("admin")
        _ = try await mara.submit("/settings/profile", ["first_name": markup, "last_name": markup])
        var pages = [try await mara.log(["exercise": markup, "comment": markup])]
        let entry = try await mara.editForm()
        let workout = try await mara.editForm("workouts").filling(["title": markup, "note": markup])
        pages.append(try await mara.follow(mara.send(workout)))
        pages.append(try await mara.send(entry.filling(["weight": markup, "date": markup])))
        pages.append(try await gym.browser().logIn(markup))
        pages.append(try await admin.open("/settings/accounts"))
        for path in [
            "/", "/workouts", "/days/2026-03-14", "/settings/profile", entry.action, workout.action,
        ] {
            pages.append(try await mara.open(path))
        }

        for page in pages {
            #expect(page.text.contains("&lt;script&gt;x") && !page.text.contains("<script>x"))
            #expect(!page.body.contains([0x22, 0xCC, 0x81]))
        }
        #expect(entry["exercise"] == markup && entry["comment"] == markup)
    }

    /// A key that can't be read counts as none.
    private static let unread = ["key"]

    @Test func eachAwkwardValueInEachFieldIsTakenOrRefusedWithAReason() async throws {
        try await mara.log()
        let awkward = [
            "", "-1", "nan", "\u{0}", "%", "9999-99-99", "99999999999999999999", "\u{202E}İß",
        ]
        let pages = [
            "/workouts/new", "/workouts", "/settings/profile", "/calculators/wilks",
            "/calculators/one-rep-max",
            "/calculators/plates", "/settings/plates",
        ]
        var forms = [try await mara.editForm(), try await mara.editForm("workouts")]
        let floor = try await mara.start().log()
        let picker = try await floor.tap("panel=add")
        let exercise = try await mara.settings(of: "Squat")
        forms += try [
            floor.dock.filling(["at": "1", "step": ""]), picker.form("add-entry", entry: 1),
            exercise.form("/edit"),
        ]
        for page in pages { forms.append(try await mara.open(page).form(page)) }

        for form in forms {
            for field in Set(form.fields.map(\.name)) {
                for value in awkward {
                    let filled = form.filling([field: value])
                    let path = form.action.prefix { $0 != "#" }
                    let reply =
                        form["csrf"] == nil
                        ? try await mara.open("\(path)?\(filled.body)")
                        : try await mara.send(filled)
                    let context: Comment =
                        "\(form.action) \(field)=\(value): \(reply.status) \(reply.words.prefix(200))"
                    switch reply.status {
                    case 200, 303:
                        #expect(
                            field != "csrf" && (value != "\u{0}" || Self.unread.contains(field)),
                            context)
                    case 403: #expect(field == "csrf", context)
                    case 404:
                        #expect(
                            field == "entry" && reply.words.contains("no longer in your log"),
                            context)
                    case 422:
                        let alerts = reply.text.captures(#"role="alert"[^>]*>([^<]+)"#)
                        #expect(!reply.problems.isEmpty || !alerts.isEmpty, context)
                    default: Issue.record(context)
                    }
                }
            }
        }
    }
}
