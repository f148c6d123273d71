import Database
import Services

struct SQLSetupLinks: SetupLinkRepository {
    let database: any Connection

    func replace(with token: Digest) throws {
        try database.run("DELETE FROM setup_links")
        try database.run("INSERT INTO setup_links (token_hash) VALUES (\(token))")
    }

    func contains(_ token: Digest) throws -> Bool {
        try database.finds("SELECT 1 FROM setup_links WHERE token_hash = \(token)")
    }

    func remove(_ token: Digest) throws -> Bool {
        try database.run("DELETE FROM setup_links WHERE token_hash = \(token)") == 1
    }
}
