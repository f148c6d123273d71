import Database
import Domain
import Services

struct SQLExpiry: ExpiryRepository {
    let database: any Connection

    func removeTombstones(before cutoff: Instant) throws {
        try database.run("DELETE FROM workouts WHERE removed_at < \(cutoff)")
        try database.run("DELETE FROM entries WHERE removed_at < \(cutoff)")
        try database.run("DELETE FROM sets WHERE removed_at < \(cutoff)")
        try database.run("DELETE FROM routines WHERE removed_at < \(cutoff)")
        try database.run("DELETE FROM programs WHERE removed_at < \(cutoff)")
    }

    func removeReceipts(before cutoff: Instant) throws {
        try database.run("UPDATE operations SET receipt = NULL WHERE receipt IS NOT NULL AND applied_at < \(cutoff)")
    }

    func removeLogins(unusedSince cutoff: Instant) throws {
        try database.run("DELETE FROM logins WHERE used_at < \(cutoff)")
    }

    func removeBrowsers(unusedSince cutoff: Instant) throws {
        try database.run("DELETE FROM browsers WHERE used_at < \(cutoff)")
    }

    func removeAttempts(before cutoff: Instant) throws {
        try database.run("DELETE FROM attempts WHERE first_at < \(cutoff)")
    }

    func removeLinks(expiredBy now: Instant) throws {
        try database.run("DELETE FROM account_links WHERE expires_at <= \(now)")
        try database.run("DELETE FROM invitations WHERE expires_at <= \(now)")
        try database.run("DELETE FROM handshakes WHERE expires_at <= \(now)")
    }

    func removeMail(queuedBefore cutoff: Instant) throws {
        try database.run("DELETE FROM mail WHERE queued_at < \(cutoff)")
    }
}
