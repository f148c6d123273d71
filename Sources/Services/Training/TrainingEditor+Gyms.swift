import Domain

extension TrainingEditor {
    /// Each machine that hasn't been begun is planned again, for this gym. Correcting the gym of a past
    /// workout doesn't change where the lifter is now.
    func chooseGym(_ id: GymID) throws -> Receipt {
        let gym = try existing(log.gyms.all()[id])
        let workout = try existing(log.workouts.workout(workoutID))
        if !workout.details.isPast(at: time, dayOf: context.day) { try log.gyms.choose(gym.id) }
        try log.workouts.setGym(gym.id, of: workoutID)
        for entry in workout.entries where entry.sets.isEmpty && workout.gym != gym.id {
            let exercise = try existing(log.exercises.exercise(entry.exercise.id))
            guard exercise.traits.equipment.differsByGym, let old = workout.prescriptions[entry.id]
            else { continue }
            try log.prescriptions.remove(of: entry.id)
            let new =
                try replanned(old, of: exercise)
                ?? old.forSubstitute(of: exercise.traits, keepingReps: true)
            if let new { try log.prescriptions.add(new, to: entry.id, at: context.now) }
        }
        return receipt(.changed, Receipt.Subject(workout.details), on: workout.details.day, at: nil)
    }

    /// Nil unless the exercise is still in the slot that it was planned from.
    private func replanned(_ old: Prescription, of exercise: Exercise) throws -> Prescription? {
        guard let past = try log.pastRoutines.scheduled(of: workoutID),
            let routine = try log.routines.routine(past.routine),
            let slot = routine.slots.first(where: { $0.id == old.slot }),
            slot.exercise.id == exercise.id
        else { return nil }
        let scheduled = try context.planner.scheduled(again: past)
        var new = try context.planner.planning(for: routine)
            .prescription(for: slot, inWeek: scheduled.place?.week ?? 1, as: scheduled)
        new?.note = old.note
        new?.alternatives = old.alternatives
        new?.rest = old.rest
        return new
    }
}
