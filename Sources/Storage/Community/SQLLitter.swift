import Database
import Domain
import Services

struct SQLLitter: LitterRepository {
    let database: any Connection

    func add(_ names: [MediaName], due: Instant) throws {
        for name in names {
            try database.run(
                "INSERT INTO litter (name, due_at) VALUES (\(name), \(due)) ON CONFLICT (name) DO UPDATE SET due_at = excluded.due_at"
            )
        }
    }

    func remove(_ names: [MediaName]) throws {
        for name in names { try database.run("DELETE FROM litter WHERE name = \(name)") }
    }

    func due(by now: Instant, limit: Int) throws -> [MediaName] {
        try database.all("SELECT name FROM litter WHERE due_at <= \(now) ORDER BY name LIMIT \(limit)") {
            try $0.next()
        }
    }
}
