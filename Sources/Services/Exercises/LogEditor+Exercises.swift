import Domain

extension LogEditor {
    /// The lifter's exercise of this name, for sets that are being written in.
    func exercise(named name: Name, for efforts: [Effort]) throws -> Exercise {
        let known = try log.exercises.exercise(key: name.key)
        let traits = known?.traits ?? Catalogue.traits(of: name, suiting: efforts)
        let exercise = try takeUp(ExerciseChoice(name: name, traits: traits), known: known)
        for effort in efforts { try check(effort, suits: exercise) }
        return exercise
    }

    func exercise(_ choice: ExerciseChoice) throws -> Exercise {
        try takeUp(choice, known: known(choice.id, choice.name))
    }

    /// One that has been deleted since is made again.
    func exercise(_ label: ExerciseLabel) throws -> Exercise {
        let known = try known(label.id, label.name)
        let traits = known == nil ? ExerciseTraits(kind: label.kind) : nil
        return try takeUp(ExerciseChoice(id: label.id, name: label.name, traits: traits), known: known)
    }

    private func known(_ id: ExerciseID?, _ name: Name) throws -> Exercise? {
        try id.flatMap { try log.exercises.exercise(log.exercises.survivor(of: $0) ?? $0) }
            ?? log.exercises.exercise(key: name.key)
    }

    /// On its first use an exercise is made, under the name as typed. Choosing an archived one brings it back.
    private func takeUp(_ choice: ExerciseChoice, known: Exercise?) throws -> Exercise {
        // The catalogue knows more than the lifter was asked, but isn't believed against them.
        let item = Catalogue.offer(named: choice.name).flatMap {
            [nil, $0.traits.kind].contains(choice.traits?.kind) ? $0 : nil
        }
        let traits = item?.traits ?? choice.traits ?? ExerciseTraits(kind: .weighted)

        var exercise =
            known
            ?? Exercise(
                id: choice.id ?? identifiers.next(), details: ExerciseDetails(name: choice.name, traits: traits),
                catalogueName: item?.name)
        exercise.isArchived = false
        // A lifter who made it with the wrong kind removes it from the workout, and makes it again.
        if let asked = choice.traits,
            (asked.kind, asked.equipment) != (exercise.traits.kind, exercise.traits.equipment),
            try !log.exercises.isInAnyWorkout(exercise.id)
        {
            (exercise.details.traits, exercise.catalogueName) = (traits, item?.name)
        }
        if exercise != known { try log.exercises.save(exercise) }
        return exercise
    }

    func check(_ effort: Effort, suits exercise: Exercise) throws {
        guard effort.weight != nil || exercise.traits.kind != .weighted else { throw LogRefusal.weightNeeded }
    }

    /// An exercise that is logged in the other unit opens in it next time. The rest follow the lifter's setting.
    func remember(unitOf effort: Effort, for exercise: Exercise) throws {
        guard let unit = effort.weight?.unit else { return }
        var changed = exercise
        changed.unit = unit == preferences.unit ? nil : unit
        if changed != exercise { try log.exercises.save(changed) }
    }

    func addExercise(_ details: ExerciseDetails) throws -> Receipt {
        guard try log.exercises.exercise(key: details.name.key) == nil else { throw LogRefusal.nameTaken }
        let exercise = Exercise(
            id: identifiers.next(), details: details, catalogueName: Catalogue.offer(named: details.name)?.name)
        try log.exercises.save(exercise)
        var receipt = receipt(.saved, details.name.rawValue, undo: .removeExercise(id: exercise.id))
        receipt.rows = WrittenRows(exercise: exercise.id)
        return receipt
    }

    func reviseExercise(_ id: ExerciseID, to details: ExerciseDetails, from version: Version) throws -> Receipt {
        let before = try existing(log.exercises.exercise(id))
        try check(before.details.version, is: version)
        try change(before, to: details)
        return receipt(
            .changed, details.name.rawValue, undo: .reviseExercise(id: id, to: before.details, from: details.version))
    }

    /// The list of dates shows names, and writes sets by their kind, so it follows a change of either.
    func change(_ exercise: Exercise, to details: ExerciseDetails) throws {
        var changed = exercise
        changed.details = details
        try saveUnderFreeName(changed)
        if details.traits.kind != exercise.traits.kind {
            try refresh(changed.label)
        } else if details.name != exercise.name {
            for workout in try log.exercises.workouts(using: exercise.id) { try summarise(workout) }
        }
    }

    func mergeExercise(_ id: ExerciseID, into otherID: ExerciseID) throws -> Receipt {
        let (exercise, other) = try (existing(log.exercises.exercise(id)), existing(log.exercises.exercise(otherID)))
        guard id != otherID else { throw LogRefusal.notFound }
        let entries = try log.exercises.entries(using: id)
        try log.exercises.assign(entries, to: otherID)
        try log.exercises.setSurvivor(otherID, of: id)
        _ = try log.exercises.removeIfUnused(id)
        try refresh(other.label)
        return receipt(
            .merged, "\(exercise.name) into \(other.name)", undo: .restoreExercise(exercise: exercise, entries: entries)
        )
    }

    func removeExercise(_ id: ExerciseID) throws -> Receipt {
        var exercise = try existing(log.exercises.exercise(id))
        if try log.exercises.removeIfUnused(id) {
            return receipt(.deleted, exercise.name.rawValue, undo: .restoreExercise(exercise: exercise, entries: []))
        }
        exercise.isArchived = true
        try log.exercises.save(exercise)
        return receipt(.archived, exercise.name.rawValue, undo: .unarchiveExercise(id: id))
    }

    func unarchiveExercise(_ id: ExerciseID) throws -> Receipt {
        var exercise = try existing(log.exercises.exercise(id))
        exercise.isArchived = false
        try log.exercises.save(exercise)
        return receipt(.restored, exercise.name.rawValue, undo: .removeExercise(id: id))
    }

    func restoreExercise(_ exercise: Exercise, entries: [EntryID]) throws -> Receipt {
        try saveUnderFreeName(exercise)
        try log.exercises.setSurvivor(nil, of: exercise.id)
        let holders = Set(try entries.compactMap(log.entries.entry).map(\.entry.exercise))
        try log.exercises.assign(entries, to: exercise.id)
        for holder in holders where holder.id != exercise.id { try refresh(holder) }
        try refresh(exercise.label)
        return receipt(.restored, exercise.name.rawValue, undo: nil)
    }

    /// A name that only a corrected typo still holds is free.
    private func saveUnderFreeName(_ exercise: Exercise) throws {
        if let holder = try log.exercises.exercise(key: exercise.name.key), holder.id != exercise.id {
            guard try log.exercises.removeIfUnused(holder.id) else { throw LogRefusal.nameTaken }
        }
        try log.exercises.save(exercise)
    }

    /// Works out again all that follows from an exercise's sets.
    private func refresh(_ exercise: ExerciseLabel) throws {
        try scorekeeper.recountAll(of: exercise)
        for workout in try log.exercises.workouts(using: exercise.id) {
            try rewriteEntries(of: workout)
            try summarise(workout)
        }
    }

    private func receipt(_ outcome: Receipt.Outcome, _ subject: String, undo: LogOperation?) -> Receipt {
        Receipt(outcome, subject, on: today, scene: .exercises, undo: undo)
    }
}
