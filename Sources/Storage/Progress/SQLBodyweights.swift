import Database
import Domain
import Services

struct SQLBodyweights: BodyweightRepository {
    let database: any Connection
    let owner: LifterID

    func set(_ weight: Weight?, on day: Day) throws {
        guard let weight else {
            try database.run("DELETE FROM bodyweights WHERE lifter_id = \(owner) AND day = \(day)")
            return
        }
        try database.run(
            """
            INSERT INTO bodyweights (lifter_id, day, weight, unit) VALUES (\(owner), \(day), \(weight: weight))
            ON CONFLICT (lifter_id, day) DO UPDATE SET weight = excluded.weight, unit = excluded.unit
            """)
    }

    func latest(until day: Day) throws -> Weighing? { try weighings("day <= \(day) ORDER BY day DESC LIMIT 1").first }

    func first(after day: Day) throws -> Weighing? { try weighings("day > \(day) ORDER BY day LIMIT 1").first }

    func weighings(from start: Day) throws -> [Weighing] { try weighings("day >= \(start) ORDER BY day") }

    func weighings(before day: Day, limit: Int) throws -> [Weighing] {
        try weighings("day < \(day) ORDER BY day DESC LIMIT \(limit)")
    }

    private func weighings(_ rest: SQL) throws -> [Weighing] {
        try database.all("SELECT weight, unit, day FROM bodyweights WHERE lifter_id = \(owner) AND \(rest)") { row in
            try row.nextWeight().map { try Weighing($0, on: row.next()) }
        }.compactMap(\.self)
    }
}
