import Domain
import Services
import TestSupport
import Testing

/// The list of dates and each entry's line are stored beside the log, so they are checked against a recomputation.
@Suite struct SummaryTests {
    @Test(arguments: [1, 2, 3] as [UInt64])
    func theListOfDatesFollowsFromTheLogAndUndoRestoresIt(seed: UInt64) async throws {
        let trainee = try await Trainee()
        let (services, lifter) = (trainee.services, trainee.lifter)
        var dice = Dice(seed: seed)

        func workouts() async throws -> [Workout] {
            let all = try await trainee.workouts(on: dice.days)
            #expect(all.map(\.written) == all.map { WrittenWorkout($0.whole) })
            return all.map(\.whole)
        }

        for step in 0..<120 {
            let before = try await workouts()
            let operation = try await dice.operation(on: before, trainee.exercises)
            let done = try await services.logbook.perform(operation, key: nil, for: lifter)
            if step % 4 == 3, done.receipt.undo != nil {
                _ = try await services.logbook.perform(.undo(key: done.key), key: nil, for: lifter)
                #expect(try await workouts() == before)
            }

            let after = try await workouts()
            let expected = dice.days.reversed().map { day in
                let lines = after.filter { $0.details.day == day }.map {
                    WorkoutSummary(
                        title: $0.details.title, minutes: nil, line: summary(of: $0) ?? "blank",
                        hasRecord: $0.entries.contains { $0.sets.contains(where: \.isRecord) })
                }
                return DaySummary(day: day, workouts: lines)
            }
            let listed = try await services.history.days(before: nil, for: lifter).items
            #expect(listed == expected.filter { !$0.workouts.isEmpty })
        }
    }
}

private func summary(of workout: Workout) -> String? {
    let first = workout.performed.prefix(WorkoutOutline.entriesShown).map(EntryLine.init)
    return WorkoutOutline(
        details: workout.details, wasWrittenIn: true, firstEntries: first, entryCount: workout.performed.count,
        hasRecord: false
    ).summary
}
