import Database
import Domain
import Services

struct SQLMeasures: MeasureRepository {
    let database: any Connection
    let owner: LifterID

    func latestBodyweight() throws -> Weight? {
        try database.one("SELECT weight, unit FROM bodyweights WHERE lifter_id = \(owner) ORDER BY day DESC LIMIT 1") {
            try $0.nextWeight()
        } ?? nil
    }

    func setBodyweight(_ weight: Weight, on day: Day) throws {
        try database.run(
            """
            INSERT INTO bodyweights (lifter_id, day, weight, unit)
            VALUES (\(owner), \(day), \(weight.thousandths), \(weight.unit))
            ON CONFLICT (lifter_id, day) DO UPDATE SET weight = excluded.weight, unit = excluded.unit
            """)
    }

    func removeBodyweight(on day: Day) throws {
        try database.run("DELETE FROM bodyweights WHERE lifter_id = \(owner) AND day = \(day)")
    }

    func bestLifts() throws -> [CompetitionLift: Weight] {
        try database.weightsByLift("SELECT lift, weight, unit FROM best_lifts WHERE lifter_id = \(owner)")
    }

    func setBestLifts(_ lifts: [CompetitionLift: Weight]) throws {
        try database.run("DELETE FROM best_lifts WHERE lifter_id = \(owner)")
        for (lift, weight) in lifts {
            try database.run(
                """
                INSERT INTO best_lifts (lifter_id, lift, weight, unit)
                VALUES (\(owner), \(lift), \(weight.thousandths), \(weight.unit))
                """)
        }
    }
}
