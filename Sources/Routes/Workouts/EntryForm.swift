import Domain

/// The fields of New workout. The form that edits an entry has the same, with a row for each run of sets.
public enum EntryField: String, FormField {
    case exercise, weight, unit, reps, sets, comment, date, separate
    case setIDs = "set_ids"
    case version

    public var label: String {
        switch self {
        case .exercise: "Exercise"
        case .weight: "Weight"
        case .unit: "Unit"
        case .reps: "Reps"
        case .sets, .setIDs: "Sets"
        case .comment: "Comment"
        case .date: "Date"
        case .separate: "Start another workout on this day"
        case .version: "Version"
        }
    }
}

extension Form<EntryField> {
    public init(_ draft: EntryDraft) {
        self.init([
            .exercise: draft.exercise.rawValue, .weight: draft.effort.weight?.number,
            .unit: draft.effort.weight?.unit.rawValue, .reps: draft.effort.reps?.description,
            .sets: draft.sets.description, .comment: draft.comment?.rawValue, .date: draft.day.description,
            .separate: draft.startsWorkout ? "1" : nil,
        ])
    }

    public init(editing placed: PlacedEntry) {
        self.init([
            .exercise: placed.entry.exercise.rawValue, .comment: placed.entry.comment?.rawValue,
            .date: placed.day.description, .version: placed.version.rawValue,
        ])
        for (row, run) in placed.entry.runs.enumerated() {
            self[.weight, row: row] = run.effort.weight?.number ?? ""
            self[.unit, row: row] = run.effort.weight?.unit.rawValue ?? ""
            self[.reps, row: row] = run.effort.reps?.description ?? ""
            self[.sets, row: row] = String(run.count)
            self[.setIDs, row: row] = run.ids.map(\.rawValue).joined(separator: " ")
        }
    }

    /// The rows up to the last that holds anything.
    public var filledRows: Int {
        let count = min(rows(of: .reps), EntryRevision.maximumSets)
        return (0..<count).last { !isBlank(row: $0) || !isBlank(.setIDs, row: $0) }.map { $0 + 1 } ?? 0
    }

    public var version: Version { Version(rawValue: self[.version]) }

    public mutating func readDraft(_ habits: Habits) -> EntryDraft? {
        let exercise = read(.exercise, as: Name.self)
        let effort = readEffort(row: 0, habits)
        let sets = read(.sets, as: SetCount.self)
        let comment = readIfFilled(.comment, as: Note.self)
        let day = isBlank(.date) ? habits.today : readWorkoutDay(.date, habits)
        guard isValid, let exercise, let sets, let day else { return nil }
        return EntryDraft(
            day: day, exercise: exercise, effort: effort, sets: sets, comment: comment,
            startsWorkout: !isBlank(.separate))
    }

    public mutating func readRevision(_ habits: Habits) -> EntryRevision? {
        let exercise = read(.exercise, as: Name.self)
        let sets = (0..<filledRows).flatMap { readRun(row: $0, habits) }
        let comment = readIfFilled(.comment, as: Note.self)
        let day = readWorkoutDay(.date, habits)
        if sets.isEmpty && isValid {
            reject(.sets, InputProblem("must be at least 1. To remove them all, delete the exercise"))
        } else if sets.count > EntryRevision.maximumSets {
            reject(.sets, InputProblem("can be at most \(EntryRevision.maximumSets.grouped) in all"))
        }
        guard isValid, let exercise, let day else { return nil }
        return EntryRevision(place: .day(day), exercise: exercise, comment: comment, sets: sets)
    }

    public mutating func rejectMissingWeights() {
        for row in 0..<filledRows where isBlank(.weight, row: row) && !isRemoved(row: row) {
            reject(.weight, row: row, InputProblem("can’t be empty for this exercise. For no weight, write 0"))
        }
    }

    private func isBlank(row: Int) -> Bool { [.weight, .reps, .sets].allSatisfy { isBlank($0, row: row) } }

    private func isRemoved(row: Int) -> Bool { isBlank(row: row) || self[.sets, row: row].trimmed == "0" }

    /// The row's sets keep their IDs, as far as those go.
    private mutating func readRun(row: Int, _ habits: Habits) -> [EntryRevision.RevisedSet] {
        guard !isRemoved(row: row) else { return [] }
        let effort = readEffort(row: row, habits)
        let ids = self[.setIDs, row: row].split(separator: " ").map { SetID(rawValue: String($0)) }
        let count = read(.sets, row: row, as: SetCount.self)?.rawValue ?? 0
        return (0..<count).map { .init(id: $0 < ids.count ? ids[$0] : nil, effort: effort) }
    }

    private mutating func readEffort(row: Int, _ habits: Habits) -> Effort {
        let unit = readIfFilled(.unit, row: row, as: WeightUnit.self) ?? habits.preferences.unit
        let weight = isBlank(.weight, row: row) ? nil : readWeight(.weight, row: row, in: unit)
        return Effort(weight: weight, reps: read(.reps, row: row, as: Reps.self))
    }
}
