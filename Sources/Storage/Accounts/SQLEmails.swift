import Database
import Domain
import Services

struct SQLEmails: EmailRepository {
    let database: any Connection

    func set(_ email: EmailAddress, isConfirmed: Bool, for id: LifterID) throws -> Bool {
        try database.run(
            """
            UPDATE lifters
            SET email = \(email), email_key = \(email.key), is_email_confirmed = \(isConfirmed), pending_email = NULL
            WHERE id = \(id) AND NOT EXISTS (
                SELECT 1 FROM lifters AS others WHERE others.email_key = \(email.key) AND others.id <> \(id))
            """) == 1
    }

    func setPending(_ email: EmailAddress?, for id: LifterID) throws {
        try database.run("UPDATE lifters SET pending_email = \(email) WHERE id = \(id)")
    }
}
