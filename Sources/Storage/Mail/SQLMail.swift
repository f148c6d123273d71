import Database
import Domain
import Services

struct SQLMail: MailRepository {
    let database: any Connection

    func add(_ mail: QueuedMail) throws {
        try database.run(
            """
            INSERT INTO mail (id, lifter_id, kind, recipient, queued_at, attempts, due_at)
            VALUES (\(mail.id), \(mail.lifterID), \(mail.kind), \(mail.recipient), \(mail.queued), 0, \(mail.queued))
            ON CONFLICT (lifter_id, kind, recipient) DO UPDATE
            SET id = excluded.id, queued_at = excluded.queued_at, attempts = 0, due_at = excluded.due_at, failure = NULL
            """)
    }

    func next(dueBy now: Instant) throws -> QueuedMail? {
        try database.one(
            """
            SELECT id, lifter_id, kind, recipient, queued_at, attempts FROM mail
            WHERE due_at <= \(now) ORDER BY due_at, id LIMIT 1
            """
        ) { row in
            try QueuedMail(
                id: row.next(), lifterID: row.next(), kind: row.next(), recipient: row.next(), queued: row.next(),
                attempts: row.next())
        }
    }

    func claim(_ mail: QueuedMail, until end: Instant) throws -> Bool {
        try database.run(
            "UPDATE mail SET attempts = attempts + 1, due_at = \(end) WHERE id = \(mail.id) AND attempts = \(mail.attempts)"
        ) == 1
    }

    func fail(_ mail: QueuedMail, because reason: String, retryingAt time: Instant?) throws {
        try database.run("UPDATE mail SET failure = \(reason), due_at = \(time) WHERE id = \(mail.id)")
    }

    func remove(_ mail: QueuedMail) throws {
        try database.run("DELETE FROM mail WHERE id = \(mail.id)")
    }

    func removeAll(_ kind: QueuedMail.Kind, of lifter: LifterID) throws {
        try database.run("DELETE FROM mail WHERE lifter_id = \(lifter) AND kind = \(kind)")
    }

    func report(failures limit: Int) throws -> MailReport {
        let failures = try database.all(
            """
            SELECT recipient, failure, queued_at, attempts, due_at FROM mail
            WHERE failure IS NOT NULL ORDER BY id DESC LIMIT \(limit)
            """
        ) { row in
            try MailFailure(
                recipient: row.next(), reason: row.next(), queued: row.next(), attempts: row.next(),
                isGivenUp: row.next(Instant?.self) == nil)
        }
        return try MailReport(
            waiting: database.value("SELECT COUNT(*) FROM mail WHERE due_at IS NOT NULL") ?? 0,
            givenUp: database.value("SELECT COUNT(*) FROM mail WHERE due_at IS NULL") ?? 0, failures: failures)
    }
}
