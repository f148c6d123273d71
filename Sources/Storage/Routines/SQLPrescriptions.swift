import Database
import Domain
import Services

struct SQLPrescriptions: PrescriptionRepository {
    private struct Dated {
        let time: Instant
        /// Of two things in the same millisecond, the one with the greater ID came later.
        let id: Identifier<Dated>
        let event: ProgressionEvent
    }

    private static let standing: SQL = "weight, unit, stage, extra_reps, first_stage_weight, first_stage_unit"
    private static let adjustment: SQL = "id, progression_id, weight, unit, turn_id, day, made_at"
    private static let mostAdjustments = 100

    let database: any Connection
    let owner: LifterID

    private var targets: SQLTargets<Entry> {
        SQLTargets(database: database, owner: owner, table: "prescribed_targets", holder: "entry_id")
    }

    func add(_ prescription: Prescription, to entry: EntryID, at now: Instant) throws {
        let (standing, time) = (prescription.basis?.standing, prescription.basis.map { min($0.madeAt, now) })
        try database.run(
            """
            INSERT INTO prescriptions (lifter_id, entry_id, made_at, rest_seconds, reason, progression_id, \(Self.standing))
            VALUES (\(owner), \(entry), \(time), \(prescription.rest), \(prescription.reason), \(prescription.basis?.progression),
                    \(weight: standing?.weight), \(standing?.stage), \(standing?.extraReps), \(weight: standing?.firstStageWeight))
            """)
        try targets.add(prescription.targets, to: entry)
    }

    func prescriptions(in workout: WorkoutID) throws -> [EntryID: Prescription] {
        var all: [EntryID: Prescription] = [:]
        try database.each(
            """
            SELECT entry_id, rest_seconds, reason, progression_id, \(Self.standing), made_at
            FROM entries JOIN prescriptions ON prescriptions.lifter_id = entries.lifter_id AND entry_id = id
            WHERE entries.lifter_id = \(owner) AND workout_id = \(workout) AND removed_at IS NULL
            """
        ) { row in
            let id = try row.next(EntryID.self)
            all[id] = try Prescription(
                targets: targets.targets(of: id), rest: row.next(), reason: row.next(),
                basis: row.next(ProgressionID?.self).map {
                    Prescription.Basis($0, at: try Self.standing(&row), since: try row.next())
                })
        }
        return all
    }

    func add(_ adjustment: Adjustment) throws {
        if let turn = adjustment.turn,
            try !database.finds("SELECT 1 FROM turns WHERE lifter_id = \(owner) AND id = \(turn)")
        {
            return
        }
        try database.run(
            """
            INSERT INTO adjustments (lifter_id, \(Self.adjustment))
            VALUES (\(owner), \(adjustment.id), \(adjustment.progression), \(weight: adjustment.weight), \(adjustment.turn),
                \(adjustment.day), \(adjustment.time))
            ON CONFLICT DO NOTHING
            """)
    }

    func adjustments() throws -> [Adjustment] {
        try database.all("SELECT \(Self.adjustment) FROM adjustments WHERE lifter_id = \(owner) ORDER BY made_at, id") {
            try Adjustment(
                id: $0.next(), progression: $0.next(), weight: $0.nextWeight(), turn: $0.next(), day: $0.next(),
                time: $0.next())
        }
    }

    func removeAdjustment(_ id: AdjustmentID) throws {
        try database.run("DELETE FROM adjustments WHERE lifter_id = \(owner) AND id = \(id)")
    }

    func events(of progression: ProgressionID, on exercise: ExerciseLabel, attempts limit: Int, at now: Instant) throws
        -> [ProgressionEvent]
    {
        let attempts = try attempts(at: progression, on: exercise, limit: limit, now: now)
        let adjustments = try database.all(
            """
            SELECT made_at, id, weight, unit, day FROM adjustments
            WHERE lifter_id = \(owner) AND progression_id = \(progression) AND made_at >= \(attempts.last?.time.milliseconds ?? .min)
            ORDER BY made_at DESC, id DESC LIMIT \(Self.mostAdjustments)
            """
        ) { row in
            try Dated(
                time: row.next(), id: row.next(),
                event: row.nextWeight().map { try .override($0, on: row.next()) } ?? .skip)
        }
        return (attempts + adjustments).sorted { ($0.time, $0.id.bits) < ($1.time, $1.id.bits) }.map(\.event)
    }

    /// Latest first. An exercise that was skipped, or is still being done, counts only if it has all of its sets.
    /// `IS TRUE` keeps planners from starting at the exercise, whose whole history they would then read.
    private func attempts(at progression: ProgressionID, on exercise: ExerciseLabel, limit: Int, now: Instant) throws
        -> [Dated]
    {
        try database.all(
            """
            SELECT made_at, entry_id, entries.day, \(Self.standing) FROM prescriptions
            CROSS JOIN entries CROSS JOIN workouts
            WHERE prescriptions.lifter_id = \(owner) AND progression_id = \(progression)
                AND entries.lifter_id = \(owner) AND entries.id = entry_id AND entries.removed_at IS NULL
                AND workouts.lifter_id = \(owner) AND workouts.id = workout_id AND workouts.removed_at IS NULL
                AND (exercise_id = \(exercise.id)) IS TRUE AND (
                    SELECT COUNT(*) FROM sets WHERE sets.lifter_id = \(owner) AND sets.entry_id = entries.id
                        AND sets.removed_at IS NULL AND kind NOT IN (\(SetKind.warmUp), \(SetKind.drop))
                ) >= CASE WHEN is_skipped = 1 OR open_until > \(now) THEN (
                    SELECT SUM(set_count) FROM prescribed_targets AS asked
                    WHERE asked.lifter_id = \(owner) AND asked.entry_id = entries.id
                ) ELSE 1 END
            ORDER BY made_at DESC, entry_id DESC LIMIT \(limit)
            """
        ) { row in
            let (time, id) = try (row.next(Instant.self), row.next(EntryID.self))
            let attempt = try Attempt(
                on: row.next(), from: Self.standing(&row), targets: targets.targets(of: id), sets: sets(of: id),
                kind: exercise.kind)
            return Dated(time: time, id: Identifier(bits: id.bits), event: .attempt(attempt))
        }
    }

    private func sets(of entry: EntryID) throws -> [SetContent] {
        try database.all(
            """
            SELECT \(SQLSets.content) FROM sets
            WHERE lifter_id = \(owner) AND entry_id = \(entry) AND removed_at IS NULL ORDER BY position, id
            """
        ) { try $0.nextSetContent() }
    }

    private static func standing(_ row: inout Row) throws -> Standing {
        try Standing(
            weight: row.nextWeight(), stage: row.next(), extraReps: row.next(), firstStageWeight: row.nextWeight())
    }
}
