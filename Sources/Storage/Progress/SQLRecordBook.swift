import Database
import Domain
import Services

struct SQLRecordBook: RecordRepository {
    private static let feat: SQL = "set_id, day, sequence, \(SQLSets.effort), rpe_tenths"

    let database: any Connection
    let owner: LifterID

    func save(_ record: Record, of exercise: ExerciseID) throws {
        let feat = record.feat
        try database.run(
            """
            INSERT INTO records (lifter_id, exercise_id, held_until, is_marked, \(Self.feat))
            VALUES (\(owner), \(exercise), \(record.heldUntil ?? .distantFuture), \(record.isMarked),
                    \(feat.id), \(feat.day), \(feat.sequence), \(effort: feat.effort), \(feat.set.rpe))
            """)
    }

    func remove(_ record: Record, of exercise: ExerciseID) throws {
        try database.run(
            """
            DELETE FROM records WHERE lifter_id = \(owner) AND exercise_id = \(exercise)
                AND held_until = \(record.heldUntil ?? .distantFuture)
                AND day = \(record.feat.day) AND sequence = \(record.feat.sequence)
            """)
    }

    func records(of exercise: ExerciseID, heldOn day: Day) throws -> [Record] {
        try database.all(
            """
            SELECT \(Self.feat), is_marked, NULLIF(held_until, \(Day.distantFuture)) FROM records
            WHERE lifter_id = \(owner) AND exercise_id = \(exercise) AND held_until >= \(day) ORDER BY day, sequence
            """
        ) { try Record(Self.feat(&$0), isMarked: $0.next(), heldUntil: $0.next()) }
    }

    func standing() throws -> [ExerciseID: [Feat]] { try feats(where: "held_until = \(Day.distantFuture)") }

    func feats(where condition: SQL) throws -> [ExerciseID: [Feat]] {
        var feats: [ExerciseID: [Feat]] = [:]
        try database.each(
            """
            SELECT exercise_id, \(Self.feat) FROM records
            WHERE lifter_id = \(owner) AND exercise_id IN (SELECT id FROM exercises WHERE lifter_id = \(owner))
                AND \(condition)
            ORDER BY exercise_id, day, sequence
            """
        ) { try feats[$0.next(), default: []].append(Self.feat(&$0)) }
        return feats
    }

    func history(of lift: CompetitionLift) throws -> [Feat] {
        try database.all(
            """
            SELECT \(Self.feat) FROM records WHERE lifter_id = \(owner) AND exercise_id IN (
                SELECT id FROM exercises WHERE lifter_id = \(owner) AND role = \(lift) AND kind = \(ExerciseKind.weighted))
            ORDER BY day, sequence, exercise_id
            """, Self.feat)
    }

    private static func feat(_ row: inout Row) throws -> Feat {
        try Feat(id: row.next(), day: row.next(), sequence: row.next(), effort: row.nextEffort(), rpe: row.next())
    }
}
