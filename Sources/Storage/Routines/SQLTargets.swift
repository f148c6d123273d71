import Database
import Domain

/// The rows of targets that belong to a slot or to a prescription.
struct SQLTargets<Holder> {
    private static var columns: SQL {
        "stage, set_count, \(SQLSets.effort), tenths_of_max, tenths_of_top, reps_up_to, is_open_ended, rpe_tenths"
    }

    let database: any Connection
    let owner: LifterID
    let table: SQL
    /// The column that names the holder.
    let holder: SQL

    func add(_ targets: [SetTarget], to id: Identifier<Holder>) throws {
        for (position, target) in targets.enumerated() {
            let effort = Effort(weight: target.weight, reps: target.reps, time: target.time, distance: target.distance)
            let ofMax: Percent? = if case .ofMax(let share) = target.load { share } else { nil }
            let ofTop: Percent? = if case .ofTop(let share) = target.load { share } else { nil }
            try database.run(
                """
                INSERT INTO \(table) (lifter_id, \(holder), position, \(Self.columns))
                VALUES (\(owner), \(id), \(position), \(target.stage), \(target.count), \(effort: effort),
                        \(ofMax), \(ofTop), \(target.upTo), \(target.isOpenEnded), \(target.rpe))
                """)
        }
    }

    func targets(of id: Identifier<Holder>) throws -> [SetTarget] {
        try database.all(
            "SELECT \(Self.columns) FROM \(table) WHERE lifter_id = \(owner) AND \(holder) = \(id) ORDER BY position"
        ) { row in
            let (stage, count, effort) = try (row.next(Int.self), row.next(SetCount.self), row.nextEffort())
            let (ofMax, ofTop) = try (row.next(Percent?.self), row.next(Percent?.self))
            let load = effort.weight.map(SetTarget.Load.weight) ?? ofMax.map { .ofMax($0) } ?? ofTop.map { .ofTop($0) }
            var target = try SetTarget(count, of: effort.reps, upTo: row.next(), load: load)
            (target.isOpenEnded, target.rpe) = try (row.next(), row.next())
            (target.stage, target.time, target.distance) = (stage, effort.time, effort.distance)
            return target
        }
    }
}
