import Database
import Domain
import Services

struct SQLPrescriptions: PrescriptionRepository {
    /// The columns that `basis` reads, for a query that joins other tables.
    static let basis: SQL = """
        prescriptions.progression_id, prescriptions.weight, prescriptions.unit, prescriptions.stage, extra_reps,
        first_stage_weight, first_stage_unit, prescriptions.made_at, prescriptions.scheme, is_authoritative,
        prescriptions.program_id, prescriptions.cycle, prescriptions.week
        """
    /// The columns that `adjustment` reads.
    static let adjustment: SQL = """
        adjustments.id, adjustments.progression_id, day, made_at, weight, unit, stage, program_id, cycle, week, turn_id
        """

    /// A condition on `entries`: the entry was planned for an easy week.
    static let isOfEasyWeek: SQL = """
        (1 = COALESCE((SELECT is_easy FROM prescriptions
            WHERE prescriptions.lifter_id = entries.lifter_id AND prescriptions.entry_id = entries.id), 0))
        """

    let database: LogConnection
    let owner: LifterID

    func add(_ prescription: Prescription, to entry: EntryID, at now: Instant) throws {
        let basis = prescription.basis
        let state = basis?.state
        let alternatives = prescription.alternatives.isEmpty ? nil : prescription.alternatives
        try database.run(
            """
            INSERT INTO prescriptions (
                lifter_id, entry_id, rest_seconds, reason, slot_id, note, alternatives, progression_id, weight, unit,
                stage, extra_reps, first_stage_weight, first_stage_unit, made_at, scheme, is_authoritative,
                program_id, cycle, week, is_easy)
            VALUES (\(owner), \(entry), \(prescription.rest), \(prescription.reason), \(prescription.slot),
                \(prescription.note), \(json: alternatives), \(basis?.progression), \(weight: state?.weight),
                \(state?.stage), \(state?.extraReps), \(weight: state?.firstStageWeight),
                \(basis.map { min($0.madeAt, now) }), \(basis?.scheme), \(basis?.isAuthoritative ?? true),
                \(place: basis?.place), \(prescription.isEasy))
            """)
        try SQLTargets(database: database, owner: owner).add(prescription.targets, to: entry)
    }

    func setRest(_ rest: Seconds?, of entry: EntryID) throws {
        try database.run(
            "UPDATE prescriptions SET rest_seconds = \(rest) WHERE lifter_id = \(owner) AND entry_id = \(entry)"
        )
    }

    func remove(of entry: EntryID) throws {
        try database.run(
            "DELETE FROM prescriptions WHERE lifter_id = \(owner) AND entry_id = \(entry)")
    }

    func removeAll(in workout: WorkoutID) throws {
        try database.run(
            """
            DELETE FROM prescriptions WHERE lifter_id = \(owner)
                AND entry_id IN (SELECT id FROM entries WHERE lifter_id = \(owner) AND workout_id = \(workout))
            """)
        database.note {
            $0.workouts.insert(workout)
            $0.hasChangedNumbers = true
        }
    }

    func giveMissingSchemes() throws {
        let lead = SQLNumbers.lead("scheme", of: "prescriptions.progression_id", owner: owner)
        try database.run(
            """
            UPDATE prescriptions SET scheme = \(lead)
            WHERE lifter_id = \(owner) AND scheme IS NULL AND progression_id IS NOT NULL
            """)
    }

    func prescriptions(in workout: WorkoutID) throws -> [EntryID: Prescription] {
        var all: [EntryID: Prescription] = [:]
        try database.each(
            """
            SELECT id, \(SQLTargets.joinedColumns), rest_seconds, reason, slot_id, note, alternatives, is_easy,
                \(Self.basis)
            FROM entries JOIN prescriptions ON prescriptions.lifter_id = \(owner) AND prescriptions.entry_id = id
            LEFT JOIN prescribed_targets AS targets ON targets.lifter_id = \(owner) AND targets.entry_id = id
            WHERE entries.lifter_id = \(owner) AND workout_id = \(workout) AND removed_at IS NULL
            ORDER BY targets.position
            """
        ) { row in
            let id = try row.next(EntryID.self)
            let target = try SQLTargets.target(&row)
            if all[id] == nil {
                var prescription = try Prescription(
                    targets: [], rest: row.next(), reason: row.next())
                prescription.slot = try row.next()
                prescription.note = try row.next()
                prescription.alternatives = try row.nextJSON() ?? []
                prescription.isEasy = try row.next()
                prescription.basis = try Self.basis(&row)
                all[id] = prescription
            }
            if let target { all[id]?.targets.append(target) }
        }
        guard database.sight.isOfCoach else { return all }
        try database.each(
            "SELECT id FROM entries WHERE lifter_id = \(owner) AND workout_id = \(workout) AND \(LogSight.followsHiddenEntry)"
        ) { row in
            let id = try row.next(EntryID.self)
            all[id] = all[id].map { Prescription(targets: $0.targets.map(\.withoutWeight)) }
        }
        return all
    }

    func add(_ adjustment: Adjustment) throws {
        if let scheduled = adjustment.scheduled,
            try !database.finds(
                "SELECT 1 FROM turns WHERE lifter_id = \(owner) AND id = \(scheduled)")
        {
            return
        }
        try database.run(
            """
            INSERT INTO adjustments (
                lifter_id, id, progression_id, day, made_at, weight, unit, stage, program_id, cycle, week, turn_id)
            VALUES (\(owner), \(adjustment.id), \(adjustment.progression), \(adjustment.day), \(adjustment.time),
                \(weight: adjustment.weight), \(adjustment.stage), \(place: adjustment.place), \(adjustment.scheduled))
            ON CONFLICT DO NOTHING
            """)
        // A clock that has been put back can date an adjustment before a checkpoint.
        let isEarly = try database.finds(
            """
            SELECT 1 FROM checkpoints WHERE lifter_id = \(owner) AND progression_id = \(adjustment.progression)
                AND (next_at, next_id) > (\(adjustment.time), \(adjustment.id))
            """)
        if isEarly { database.note { $0.hasChangedNumbers = true } }
    }

    func adjustments() throws -> [Adjustment] {
        try database.all(
            "SELECT \(Self.adjustment) FROM adjustments WHERE lifter_id = \(owner) ORDER BY made_at, id",
            Self.adjustment
        ).compactMap(\.self)
    }

    func removeAdjustment(_ id: AdjustmentID) throws {
        try database.run("DELETE FROM adjustments WHERE lifter_id = \(owner) AND id = \(id)")
        database.note { $0.hasChangedNumbers = true }
    }

    /// Nil for a prescription without a number. The columns must be the row's last.
    static func basis(_ row: inout Row) throws -> Prescription.Basis? {
        guard let progression = try row.next(ProgressionID?.self) else { return nil }
        let state = try ProgressionState(
            weight: row.nextWeight(), stage: row.next(), extraReps: row.next(),
            firstStageWeight: row.nextWeight())
        var basis = try Prescription.Basis(progression, at: state, since: row.next())
        basis.scheme = try row.next()
        basis.isAuthoritative = try row.next()
        basis.place = try row.nextPlace()
        return basis
    }

    /// Nil for NULLs. The columns must be the row's last.
    static func adjustment(_ row: inout Row) throws -> Adjustment? {
        guard let id = try row.next(AdjustmentID?.self) else { return nil }
        var adjustment = try Adjustment(
            id: id, progression: row.next(), day: row.next(), time: row.next())
        adjustment.weight = try row.nextWeight()
        adjustment.stage = try row.next()
        adjustment.place = try row.nextPlace()
        adjustment.scheduled = try row.next()
        return adjustment
    }
}
