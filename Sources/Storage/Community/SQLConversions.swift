import Database
import Domain
import Services

struct SQLConversions: ConversionRepository {
    let database: any Connection

    func waiting(at now: Instant, limit: Int) throws -> [Conversion] {
        try database.all(
            "SELECT id, lifter_id, seconds, attempts FROM videos WHERE due_at <= \(now) ORDER BY id LIMIT \(limit)"
        ) {
            try Conversion(id: $0.next(), owner: $0.next(), length: $0.next(), attempts: $0.next())
        }
    }

    func claim(_ job: Conversion, until end: Instant) throws -> Bool {
        try update(
            job, after: job.attempts,
            "state = \(Video.State.converting), percent = 0, attempts = attempts + 1, due_at = \(end)")
    }

    func renew(_ job: Conversion, until end: Instant, percent: Int) throws -> Bool {
        try update(job, after: job.attempts + 1, "percent = \(percent), due_at = \(end)")
    }

    func release(_ job: Conversion) throws -> Bool {
        try update(job, after: job.attempts + 1, "state = \(Video.State.waiting), attempts = attempts - 1, due_at = 0")
    }

    func finish(_ job: Conversion, bytes: Int?) throws -> Bool {
        let state: Video.State = bytes == nil ? .failed : .ready
        return try update(job, after: job.attempts + 1, "state = \(state), bytes = \(bytes ?? 0), due_at = NULL")
    }

    private func update(_ job: Conversion, after attempts: Int, _ assignments: SQL) throws -> Bool {
        try database.run(
            "UPDATE videos SET \(assignments) WHERE id = \(job.id) AND attempts = \(attempts) AND due_at IS NOT NULL")
            == 1
    }
}
