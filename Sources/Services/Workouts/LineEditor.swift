import Domain

/// Writes entries from the quick line or an API client into a workout, and erases them again.
struct LineEditor {
    let context: EditContext

    private var log: any LogRepositories { context.log }
    private var workouts: WorkoutEditor { WorkoutEditor(context: context) }
    private var now: Instant { context.now }

    /// Sets of the exercise that the workout is currently on are added to its existing entry, so
    /// that a watch can log them one by one.
    func write(_ entries: [WrittenEntry], into place: WritingPlace, line: String?) throws -> Receipt
    {
        let workoutID = try workoutID(for: place)
        let isNewWorkout = if case .newWorkout = place { true } else { false }
        var rows = WrittenRows(workout: workoutID)
        var madeEntries: [EntryID] = []
        var understood: [Receipt.WrittenExercise] = []
        var doubt: Doubt?
        for written in entries {
            let isNew =
                try log.exercises.exercise(key: written.exercise.key) == nil
                && Catalogue.offer(named: written.exercise) == nil
            let exercise = try context.exercises.resolve(
                named: written.exercise, for: written.sets.map(\.effort))
            let usual = try context.exercises.usualWeight(of: exercise)
            let continued =
                try isNewWorkout
                ? nil
                : existing(log.workouts.workout(workoutID)).entry(goingOnWith: exercise.id, at: now)
            let id = try continued?.id ?? addEntry(for: written, of: exercise, to: workoutID)
            if continued == nil { madeEntries.append(id) }
            rows.entries.append(id)
            rows.sets += try add(written, to: id, continuing: continued, in: workoutID)
            try context.exercises.remember(written.sets.last?.effort.weight?.unit, for: exercise)

            understood.append(
                Receipt.WrittenExercise(
                    exercise.name, kind: exercise.traits.kind, runs: written.runs,
                    comment: written.comment,
                    isNew: isNew))
            let heaviest = written.sets.compactMap(\.effort.weight).heaviest
            doubt = doubt ?? Doubt(about: heaviest, sets: written.sets.count, usual: usual)
        }
        var receipt = Receipt(
            .saved, .written(understood), on: try existing(log.workouts.details(of: workoutID)).day,
            scene: .today,
            undo: isNewWorkout
                ? .removeWorkout(id: workoutID)
                : .erase(sets: rows.sets, entries: madeEntries, line: line))
        receipt.rows = rows
        receipt.doubt = doubt
        return receipt
    }

    /// Removes the sets. An entry that was created for them is removed too, unless it has gained
    /// other sets since.
    func erase(_ sets: [SetID], from madeEntries: [EntryID], line: String?) throws -> Receipt {
        let holders = Set(try sets.compactMap(log.sets.entry(holding:)))
        for id in sets { try log.sets.setRemoved(now, of: id) }
        for entry in try holders.compactMap(log.entries.entry).map(\.entry) {
            if entry.sets.isEmpty, madeEntries.contains(entry.id) {
                try log.entries.setRemoved(now, of: entry.id)
            }
            try context.exercises.rememberLatestUnit(
                of: entry.exercise.id, usual: context.preferences.unit)
        }
        var receipt = Receipt(
            .deleted, .sets(count: sets.count), on: context.today, scene: .today, undo: nil)
        receipt.line = line
        return receipt
    }

    private func workoutID(for place: WritingPlace) throws -> WorkoutID {
        if let id = try log.workout(at: place, now: now, dayOf: context.day) { return id }
        guard case .newWorkout(let details, let start, let end) = place else {
            return try workouts.add(on: place.day ?? context.today)
        }
        let id = try workouts.add(on: details.day, timing: WorkoutTiming(start: start, end: end))
        try log.workouts.update(id, to: details)
        return id
    }

    private func addEntry(
        for written: WrittenEntry, of exercise: Exercise, to workout: WorkoutID
    ) throws -> EntryID {
        let row = try EntryRow(
            id: context.identifiers.next(), workoutID: workout,
            position: workouts.positionForEntry(in: workout),
            exerciseID: exercise.id, comment: written.comment)
        try log.entries.add(row, state: EntryState(addedAt: now, superset: written.superset))
        return row.id
    }

    /// In a workout that is under way the sets are logged now, which starts the rest clock.
    private func add(
        _ written: WrittenEntry, to id: EntryID, continuing entry: Entry?, in workout: WorkoutID
    ) throws -> [SetID] {
        guard (entry?.sets.count ?? 0) + written.sets.count <= Entry.maximumSets else {
            throw LogRefusal.tooManySets
        }
        try workouts.checkRoom(forSets: written.sets.count, in: workout)
        var contents = written.sets
        // The comment becomes a note on the last set. An existing entry's comment is about its
        // earlier sets, and Undo couldn't restore it if it were replaced.
        if entry != nil, let comment = written.comment, let last = contents.indices.last {
            contents[last].note =
                contents[last].note.flatMap { Note(rawValue: "\($0)\n\(comment)") } ?? comment
        }
        var timing = try existing(log.workouts.timing(of: workout))
        let isUnderWay = timing.isOpen(at: now)
        let sets = contents.map {
            LoggedSet(id: context.identifiers.next(), content: $0, loggedAt: isUnderWay ? now : nil)
        }
        for (set, position) in zip(sets, try log.sets.nextPosition(in: id)...) {
            try log.sets.add(set, to: id, position: position)
        }
        if isUnderWay {
            timing.noteSet(at: now)
            try log.workouts.setTiming(timing, of: workout)
        }
        return sets.map(\.id)
    }
}

extension Workout {
    /// The entry that more sets of `exercise` go into: the last entry, if it is of that exercise.
    /// While the workout is under way, any entry of that exercise will do.
    fileprivate func entry(goingOnWith exercise: ExerciseID, at now: Instant) -> Entry? {
        let candidates = (timing.isOpen(at: now) ? entries : entries.suffix(1)).filter {
            $0.exercise.id == exercise && !$0.state.isSkipped
        }
        let unfinished = candidates.first {
            $0.workingSetCount < prescriptions[$0.id]?.targets.setCount ?? 0
        }
        return unfinished ?? candidates.last
    }
}
