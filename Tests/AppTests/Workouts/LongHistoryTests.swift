import Database
import Domain
import TestSupport
import Testing

@Suite struct LongHistoryTests {
    @Test func everydayPagesAndOperationsDoNoMoreWorkAsTheLogGrows() async throws {
        let short = try await stepsOfAVisit(after: 30)
        let long = try await stepsOfAVisit(after: 300)
        #expect(isSame(long, as: short))
    }

    @Test func followingARoutineDoesNoMoreWorkAsItGoesOn() async throws {
        let short = try await stepsOfAWorkout(after: 20)
        let long = try await stepsOfAWorkout(after: 60)
        #expect(isSame(long, as: short))
    }

    @Test func aNewcomersImportDoesWorkInStepWithItsLength() async throws {
        let gym = try await TestGym()
        try await gym.join("mara").importing(Files.strong(days: 1...300))
        try await gym.analyse()
        var work = [try await gym.workDone()]
        for (name, days) in [("theo", 100), ("ines", 400)] {
            try await gym.join(name).importing(Files.strong(days: 1...days))
            work.append(try await gym.workDone())
        }
        #expect(work[2] - work[1] < 5 * (work[1] - work[0]))
    }

    /// PostgreSQL is told never to plan one.
    @Test func noEverydayQueryScansATable() async throws {
        let gym = try await TestGym(on: .sqlite)
        let ofMigrations: Set<String> = try await gym.database.write { connection in
            Set(try connection.all("SELECT sql FROM sqlite_stmt") { try $0.next() })
        }
        let lifter = try await gym.join("mara")
        _ = try await lifter.submit("/programs/linear-5x5")
        for weight in [100, 105] { try await lifter.train("\(weight) 5") }
        try await lifter.log(["date": "2025-11-01"])
        try await visit(as: lifter)
        for path in ["/progress", "/exercises", "/healthz"] { _ = try await lifter.open(path) }
        #expect(try await lifter.visit(lifter.open("/progress").link("Squat")).status == 200)

        let plans: Transaction<[String]> = { connection in
            let statements: [String] = try connection.all(
                "SELECT sql FROM sqlite_stmt WHERE sql NOT LIKE '%sqlite_stmt%'"
            ) { try $0.next() }
            return try statements.filter { !ofMigrations.contains($0) }.flatMap { text in
                try connection.all(SQL(stringLiteral: "EXPLAIN QUERY PLAN \(text)")) { row in
                    _ = try (row.next(Int.self), row.next(Int.self), row.next(Int.self))
                    return "\(try row.next(String.self)) in: \(text)"
                }
            }
        }
        let steps = try await gym.database.read(plans) + gym.database.write(plans)

        let tables = try await gym.tables().keys
        #expect(steps.count { $0.hasPrefix("SEARCH") } > 100)
        #expect(
            steps.filter { step in
                tables.contains { step.hasPrefix("SCAN \($0) ") } || step.contains("AUTOMATIC")
            }
                == [])
    }

    /// Each workout sets a record.
    private func stepsOfAWorkout(after count: Int) async throws -> Int {
        let gym = try await TestGym()
        let lifter = try await gym.join("mara")
        try await lifter.build("Monday", "Squat 1 5")
        try await lifter.target("Squat", in: "Monday", ["rule": "linear"])
        var before = 0
        for number in 0...count {
            gym.clock.advance(by: .days(20))
            if number == count {
                try await gym.analyse()
                before = try await gym.workDone()
            }
            try await lifter.train("\(100 + 5 * number) 5")
        }

        return try await gym.workDone() - before
    }

    private func stepsOfAVisit(after days: Int) async throws -> Int {
        let gym = try await TestGym()
        let lifter = try await gym.join("mara")
        let form = try await lifter.entryForm(["key": ""])
        for day in 0..<days {
            let reply = try await lifter.send(
                form.filling(["date": Day(daysSinceEpoch: 20_400 - day).description]))
            try #require(reply.status == 303)
        }

        try await gym.analyse()
        let before = try await gym.workDone()
        try await visit(as: lifter)
        return try await gym.workDone() - before
    }

    private func visit(as lifter: Browser) async throws {
        try await lifter.log()
        for path in ["/", "/workouts", "/workouts?before=2025-11-07", "/days/2025-11-01"] {
            _ = try await lifter.open(path)
        }
        try await lifter.press(
            "/undo",
            on: lifter.follow(
                lifter.send(lifter.editForm().filling(["sets": "2", "date": "2025-11-01"]))))
        try await lifter.press(
            "/undo",
            on: lifter.follow(
                lifter.send(lifter.editForm("workouts").filling(["date": "2026-03-13"]))))
        try await lifter.press("/delete", on: lifter.editPage())
        try await lifter.start().log().log().undo().add("Dip").finish()
        _ = try await lifter.open("/snapshot.json")
    }

    /// PostgreSQL's plans differ a little with the size of the tables.
    private func isSame(_ long: Int, as short: Int) -> Bool {
        TestEngine.current == .sqlite
            ? short > 1000 && long == short : short > 100 && long < short * 5 / 4
    }
}
