import Domain
import Interchange

/// As much of a lifter's log as it takes to see what a file would add to it.
struct LogSurvey: Sendable {
    let finder: ExerciseFinder
    /// The workouts that history lists.
    let days: [WorkoutID: Day]
    let imported: [ImportedWorkout]
    let weighedDays: Set<Day>
    let routines: Set<RoutineID>
    let hasDraft: Bool
    let programs: Set<ProgramID>

    init(_ log: any LogRecords) throws {
        finder = try ExerciseFinder(log)
        days = try log.workouts.days()
        imported = try log.imported.published()
        weighedDays = Set(try log.bodyweights.weighings(from: .distantPast).map(\.day))
        routines = Set(try log.routines.headings().map(\.id))
        hasDraft = try log.routines.draft() != nil
        programs = Set(try log.programs.all().map(\.id))
    }
}

/// Which of a file's workouts the log has already.
///
/// One from another app stays away once it has been deleted here. This app's own files are backups, and bring it back.
struct Overlap {
    private(set) var new: [ReadWorkout] = []
    /// The log's workouts that the file has too.
    private(set) var present: Set<WorkoutID> = []
    /// For workouts that are skipped though the file has changed them.
    private(set) var remarks: [LineRemark] = []

    init(of workouts: [ReadWorkout], in format: ImportFormat, with log: LogSurvey) {
        let candidates = format.isOwn ? log.imported.filter { log.days[$0.id] != nil } : log.imported
        let byStem = Dictionary(grouping: candidates, by: \.key.stem)
        let byFormerID = Dictionary(candidates.compactMap { earlier in earlier.formerID.map { ($0, earlier) } }) {
            first, _ in first
        }
        for workout in workouts {
            if let id = workout.id, let own = log.days[id] != nil ? id : byFormerID[id]?.id {
                present.insert(own)
                continue
            }
            let unmatched = byStem[workout.key.stem, default: []].lazy.filter { [present] in !present.contains($0.id) }
            let same = unmatched.first { $0.key == workout.key }
            guard
                let earlier = same
                    ?? (format.isHandWritten ? unmatched.first { workout.key.isRewriting(of: $0.key) } : nil)
            else {
                new.append(workout)
                continue
            }
            present.insert(earlier.id)
            guard !format.isOwn, earlier.setCount != workout.setCount else { continue }
            let reason = """
                The workout of \(workout.day) has \(workout.setCount.counting("set")), but was imported before with \
                \(earlier.setCount.grouped). To take it as it is now, undo that import first.
                """
            remarks.append(LineRemark(line: workout.line, reason))
        }
    }
}
