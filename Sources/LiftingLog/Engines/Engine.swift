import Backup
import Database

/// The database that `--database` names, and what is done with it as a whole. Its description holds no password.
protocol Engine: Sendable, CustomStringConvertible {
    func open(_ waits: DatabaseWaits) throws -> any Driver

    /// Throws if the database, which is set up by now, goes with another data folder.
    func pairWithFolder(_ database: any Driver) async throws

    /// Only `serve` and `user add` set a database up. For the others, one that isn't means that an option is wrong.
    func checkExists() throws

    /// Writes it, as of one moment, to a new SQLite file. It blocks.
    func copy(to path: String) throws

    /// Puts a backup that has been checked in its place. Returns the folders that now hold what was there.
    func finish(_ restoration: Restoration) throws -> [String]
}

struct DatabaseWaits {
    /// For another writer to let go.
    var lock = Duration.seconds(3)
    /// For a sign of life from a server.
    var answer = Duration.seconds(2)
}
