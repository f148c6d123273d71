import Backup
import Database
import Glibc
import Platform
import SQLiteDriver

struct SQLiteEngine: Engine {
    let folder: DataFolder

    private var path: String { folder.database }

    var description: String { path }

    func open(_ waits: DatabaseWaits) throws -> any Driver {
        try checkIsNotOfPostgres()
        try checkHasNotGone()
        // SQLite would open it for reading only, and fail later with less to say.
        if FileFacts(of: path) != nil, access(path, W_OK) != 0 { throw SystemError(couldNot: "write to it") }
        return try SQLiteDatabase(path: path, lockWait: waits.lock)
    }

    /// The file is in the folder, or is named together with it.
    func pairWithFolder(_ database: any Driver) {}

    func checkExists() throws {
        try checkIsNotOfPostgres()
        guard FileFacts(of: path) == nil else { return }
        throw Failure("There is no database at \(path) that this user can see. Name the server's folder with --data.")
    }

    func copy(to copy: String) throws { try SQLiteFile(path).copy(to: copy) }

    func finish(_ restoration: Restoration) throws -> [String] {
        let kept = try restoration.clearTheWay()
        try restoration.moveIn(withDatabase: true)
        return kept
    }

    /// SQLite would start an empty database, and write over the latest changes to the one that was there.
    private func checkHasNotGone() throws {
        guard FileFacts(of: "\(path)-wal")?.size ?? 0 > 0, FileFacts(of: path)?.size ?? 0 == 0 else { return }
        throw Failure(
            "It is missing or empty, but \(path)-wal holds its latest changes. Put it back, or restore a backup. "
                + "To begin with an empty log, remove that file.")
    }

    /// An instance that has lost its `--database` must not start an empty site.
    private func checkIsNotOfPostgres() throws {
        guard FileFacts(of: path) == nil, folder.tag != nil else { return }
        throw Failure("\(folder.path) belongs to a PostgreSQL database. Name that with --database.")
    }
}
