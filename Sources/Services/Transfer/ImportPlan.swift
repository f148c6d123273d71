import Domain
import Interchange

/// As much of a lifter's log as it takes to see what a file would add to it.
struct LogSurvey: Sendable {
    let finder: ExerciseFinder
    /// The workouts that history lists.
    let days: [WorkoutID: Day]
    let imported: [String: [WorkoutID]]
    let weighedDays: Set<Day>
    let routines: Set<RoutineID>
    let hasDraft: Bool
    let programs: Set<ProgramID>

    init(_ log: any LogRecords) throws {
        finder = try ExerciseFinder(log)
        days = try log.workouts.days()
        imported = Dictionary(grouping: try log.imported.published(), by: \.key).mapValues { $0.map(\.workout) }
        weighedDays = Set(try log.bodyweights.weighings(from: .distantPast).map(\.day))
        routines = Set(try log.routines.headings().map(\.id))
        hasDraft = try log.routines.draft() != nil
        programs = Set(try log.programs.all().map(\.id))
    }
}

/// What an import will add: the part of a file that the log doesn't have, and the exercise for each name in it.
struct ImportPlan: Sendable {
    private static let samplesShown = 30

    private(set) var preview: ImportPreview
    /// Oldest first.
    private(set) var workouts: [ReadWorkout]
    private(set) var weighings: [Weighing] = []
    /// Without the routines and programs that the lifter has already.
    private(set) var belongings: Belongings?
    let exercises: ExerciseMap
    /// It tells whether another import has got in between.
    let importedCount: Int

    init(_ reading: consuming Reading, into log: LogSurvey, identifiers: IdentifierSource, preferences: Preferences)
        throws
    {
        (preview, workouts) = (ImportPreview(reading.report), reading.workouts)
        importedCount = log.imported.values.reduce(0) { $0 + $1.count }
        let (report, present) = (
            reading.report, Self.removePresent(from: &workouts, of: reading.report.format, in: log)
        )
        preview.alreadyPresent = reading.workouts.count - workouts.count
        let logged = Set(log.days.filter { !present.contains($0.key) }.values)
        preview.loggedDays = Set(workouts.map(\.day)).intersection(logged).sorted()
        if report.choices.skipsLoggedDays { workouts.removeAll { logged.contains($0.day) } }

        exercises = try ExerciseMap(for: workouts, of: reading, finder: log.finder, identifiers: identifiers)
        var open = report.format.isOwn ? nil : Set(workouts.map(\.day))
        var weighed = log.weighedDays
        weighings = reading.weighings.filter {
            (open?.remove($0.day) != nil || open == nil) && weighed.insert($0.day).inserted
        }
        belongings = try reading.belongings.map { try Self.news(in: $0, to: log) }
        if !reading.hasExactNames { weighWhatNeedsIt(unit: report.choices.unit ?? preferences.unit) }

        preview.names = exercises.mappings
        preview.adoptsSettings = belongings != nil && log.days.isEmpty
        preview.totals = totals
        preview.hasNews =
            (!workouts.isEmpty && !report.hasNoSets) || !weighings.isEmpty || !exercises.new.isEmpty
            || preview.adoptsSettings
            || belongings.map { !$0.routines.isEmpty || !$0.programs.isEmpty } == true
        preview.samples = workouts.suffix(Self.samplesShown).reversed().map { read in
            WrittenWorkout(exercises.workout(from: read, at: Instant(milliseconds: 0), identifiers: identifiers))
        }
    }

    /// A workout from another app stays away once it has been deleted here. This app's own files are backups, and bring
    /// it back. Returns the workouts of the log that the file has too.
    private static func removePresent(from workouts: inout [ReadWorkout], of format: ImportFormat, in log: LogSurvey)
        -> Set<WorkoutID>
    {
        var present = Set<WorkoutID>()
        workouts.removeAll { workout in
            let imported = log.imported[workout.key] ?? []
            let found =
                format.isOwn ? (imported + [workout.id].compactMap(\.self)).filter { log.days[$0] != nil } : imported
            present.formUnion(found)
            return !found.isEmpty
        }
        return present
    }

    private static func news(in file: Belongings, to log: LogSurvey) throws -> Belongings {
        var news = file
        news.routines.removeAll { log.routines.contains($0.id) || ($0.isDraft && log.hasDraft) }
        news.programs.removeAll { log.programs.contains($0.id) }
        guard log.routines.count + news.routines.count(where: { !$0.isDraft }) <= Routine.mostKept,
            log.programs.count + news.programs.count <= Program.mostKept, news.routines.count(where: \.isDraft) <= 1
        else {
            throw ImportProblem(
                "With these there would be over \(Routine.mostKept) routines, or \(Program.mostKept) programs.")
        }
        return news
    }

    /// Apps write no weight and a weight of 0 alike, and a weighted exercise has to have one.
    private mutating func weighWhatNeedsIt(unit: WeightUnit) {
        for index in workouts.indices {
            for place in workouts[index].entries.indices {
                let entry = workouts[index].entries[place]
                guard exercises[entry.exercise]?.traits.kind == .weighted,
                    entry.sets.contains(where: { $0.content.effort.weight == nil })
                else { continue }
                let unit = entry.sets.lazy.compactMap(\.content.effort.weight).first?.unit ?? unit
                for set in entry.sets.indices {
                    workouts[index].entries[place].sets[set].content = entry.sets[set].content.weighed(in: unit)
                }
            }
        }
    }

    private var totals: ImportTotals {
        var totals = ImportTotals()
        (totals.workouts, totals.days) = (workouts.count, Set(workouts.map(\.day)).count)
        (totals.firstDay, totals.lastDay) = (workouts.first?.day, workouts.last?.day)
        (totals.weighings, totals.routines) = (weighings.count, belongings?.routines.count { !$0.isDraft } ?? 0)
        for set in workouts.lazy.flatMap(\.entries).flatMap(\.sets) {
            let reps = set.content.effort.reps?.rawValue ?? 0
            totals.sets += 1
            totals.reps += reps
            totals.volumeInKilograms += (set.content.effort.weight?.kilograms ?? 0) * Double(reps)
        }
        return totals
    }
}
