import Backup
import Database
import Platform
import SQLiteDriver

struct SQLiteEngine: Engine {
    let path: String

    var description: String { path }

    func open(_ waits: DatabaseWaits) throws -> any Driver { try SQLiteDatabase(path: path, lockWait: waits.lock) }

    func checkExists() throws {
        guard FileFacts(of: path) == nil else { return }
        throw Failure("There is no database at \(path) that this user can see. Name the server's folder with --data.")
    }

    func copy(to copy: String) throws { try SQLiteFile(path).copy(to: copy) }

    func finish(_ restoration: Restoration) throws -> [String] {
        let kept = try restoration.clearTheWay()
        try restoration.moveIn(withDatabase: true)
        return kept
    }
}
