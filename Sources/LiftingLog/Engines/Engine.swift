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

/// What `--data` and `--database` say.
func place(in invocation: Invocation) throws -> (folder: DataFolder, engine: any Engine) {
    let data = invocation[.data] ?? "data"
    let neither = UsageError("--database must be the path of a SQLite file, or begin with postgres://.")
    guard let uri = invocation[.database], uri.contains("://") else {
        let folder = DataFolder(data, database: invocation[.database])
        // Such a value may hold a password, which must not become the name of a file.
        guard
            !["postgres:", "postgresql:", "host=", "dbname=", "password="].contains(
                where: (invocation[.database] ?? "").lowercased().contains)
        else { throw neither }
        return (folder, SQLiteEngine(folder: folder))
    }
    let scheme = uri.prefix { $0 != ":" }
    guard ["postgres", "postgresql"].contains(scheme.lowercased()) else { throw neither }
    #if Postgres
    let folder = DataFolder(data, database: nil)
    return (folder, try PostgresEngine(scheme.lowercased() + uri.dropFirst(scheme.count), folder: folder))
    #else
    throw UsageError(
        "This build has no PostgreSQL driver. The packages and the Docker image have one. To build it, install libpq-dev "
            + "and run: swift build --configuration release --traits Postgres")
    #endif
}
