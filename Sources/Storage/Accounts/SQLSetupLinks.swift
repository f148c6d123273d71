import Database
import Domain
import Services

struct SQLSetupLinks: SetupLinkRepository {
    let database: any Connection

    func add(_ token: Digest, at now: Instant, endingThoseBefore cutoff: Instant) throws {
        try database.run("DELETE FROM setup_links WHERE made_at < \(cutoff)")
        try database.run("INSERT INTO setup_links (token_hash, made_at) VALUES (\(token), \(now))")
    }

    func contains(_ token: Digest) throws -> Bool {
        try database.finds("SELECT 1 FROM setup_links WHERE token_hash = \(token)")
    }

    func removeAll() throws { try database.run("DELETE FROM setup_links") }
}
