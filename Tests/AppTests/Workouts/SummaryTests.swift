import Domain
import Services
import TestSupport
import Testing

/// The list of dates and each entry's line are stored beside the log, so they are checked against a recomputation.
@Suite struct SummaryTests {
    @Test(arguments: [1, 2, 3] as [UInt64])
    func theListOfDatesFollowsFromTheLogAndUndoRestoresIt(seed: UInt64) async throws {
        let gym = try await TestGym()
        try await gym.join("mara")
        let services = gym.services
        let lifter = try await Lifter(
            id: gym.id(of: "mara"), username: Username(typed: "mara"), isAdmin: false, preferences: Preferences())
        var dice = Dice(seed: seed)

        func workouts() async throws -> [Workout] {
            var all: [Workout] = []
            for day in dice.days {
                for stored in try await services.history.log(of: day, for: lifter).workouts {
                    let workout = try await services.history.workout(stored.id, for: lifter)
                    #expect(stored == WrittenWorkout(workout))
                    all.append(workout)
                }
            }
            return all
        }

        for step in 0..<120 {
            let before = try await workouts()
            let operation = try await dice.operation(on: before, services.exercises.all(for: lifter).map(\.exercise))
            let done = try await services.logbook.perform(operation, key: nil, for: lifter)
            if step % 4 == 3 {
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

private struct Dice {
    let days = (0..<4).map { Day(daysSinceEpoch: 20_500 + $0) }
    private var random: SeededRandom

    init(seed: UInt64) {
        random = SeededRandom(seed: seed)
    }

    mutating func operation(on workouts: [Workout], _ exercises: [Exercise]) throws -> LogOperation {
        let (day, name) = try (pick(days), Name(typed: pick(["Squat", "SQUAT", "Bench", "Row"])))
        let effort = try Effort(
            weight: Weight(typed: pick(["60", "100", "225 lb"]), unit: .kg), reps: Reps(typed: pick(["3", "5"])))
        let entries = workouts.flatMap { workout in
            workout.entries.map { PlacedEntry($0, workoutID: workout.id, day: workout.details.day) }
        }
        switch entries.isEmpty ? 0 : pick(Array(0..<15)) {
        case 0..<5:
            let draft = try EntryDraft(
                day: day, exercise: name, effort: effort, sets: SetCount(typed: pick(["1", "3"])), comment: nil,
                startsWorkout: pick([false, false, true]))
            return .writeIn(draft: draft)
        case 5, 6:
            let placed = pick(entries)
            let sets = EntryRevision(keeping: placed).sets.dropFirst(pick([0, 1])) + [.init(id: nil, effort: effort)]
            let revision = EntryRevision(place: .day(day), exercise: name, comment: nil, sets: Array(sets))
            return .reviseEntry(id: placed.entry.id, to: revision, from: placed.version)
        case 7:
            return .removeEntry(id: pick(entries).entry.id)
        case 8:
            let workout = pick(workouts)
            let details = WorkoutDetails(day: day, title: pick([nil, name]))
            return .reviseWorkout(id: workout.id, to: details, from: workout.details.version)
        case 9, 10:
            let (placed, note) = try (pick(entries), pick([nil, Note(typed: "two\nlines")]))
            let content = SetContent(effort, kind: pick([.normal, .warmUp]), note: note)
            return .train(
                workout: placed.workoutID, step: .logSet(id: nil, entry: placed.entry.id, content: content), at: nil)
        case 11:
            let placed = pick(entries)
            let step = placed.entry.sets.first.map { TrainingStep.removeSet(id: $0.id) }
            return .train(
                workout: placed.workoutID, step: step ?? .removeEntry(id: placed.entry.id, setsSeen: 0), at: nil)
        case 12:
            let exercise = pick(exercises)
            var details = exercise.details
            details.traits = ExerciseTraits(kind: pick([.weighted, .bodyweight, .assisted]))
            return .reviseExercise(id: exercise.id, to: details, from: exercise.details.version)
        case 13 where exercises.count > 1:
            let pair = exercises.shuffled(using: &random)
            return .mergeExercise(id: pair[0].id, into: pair[1].id)
        default: return .removeWorkout(id: pick(workouts).id)
        }
    }

    private mutating func pick<Value>(_ values: [Value]) -> Value {
        values[.random(in: values.indices, using: &random)]
    }
}
