import Glibc
import Platform

/// A backup on its way into a data folder. Nothing that was there is touched before `finish`, and even that only renames.
///
/// All the work is done inside the folder, never by replacing it, because it may be a mount point.
public final class Restoration {
    /// What SQLite keeps beside a database.
    private static let companions = ["", "-wal", "-shm", "-journal"]

    private let folder: DataFolder
    private let lock: FolderLock
    private let staging: String

    /// The backup's database, to be checked before `finish`.
    public var database: String { "\(staging)/\(Contents.database)" }

    /// Throws if anything else is using the folder.
    public init(into folder: DataFolder) throws {
        let inUse = BackupProblem("\(folder.path) is in use. Stop the server, and whatever else has its database open.")
        try Disk.makeFolder(folder.path)
        do {
            lock = try FolderLock(folder.path, isExclusive: true)
        } catch is FolderLock.Held {
            throw inUse
        }
        guard !Self.isOpenElsewhere(folder.database) else { throw inUse }
        self.folder = folder
        staging = "\(folder.path)/restore.partial"
        try Disk.remove(staging)
        try Disk.makeFolder(staging)
    }

    deinit {
        try? Disk.remove(staging)
    }

    /// Copies an archive or a daily backup's folder in, and checks each file against its checksum. It blocks.
    public func unpack(_ backup: String) throws {
        var copy = FolderCopy(staging)
        if FileFacts(of: backup)?.isFolder == true {
            guard FileFacts(of: "\(backup)/\(Contents.label)") != nil else { throw BackupProblem.foreign }
            for name in try Disk.files(in: backup) where Contents.allows(name) {
                try copy.add(name, from: InputFile("\(backup)/\(name)"))
            }
        } else {
            try Archive.read(backup) { header, pieces in
                // A newer format may have other files, and its label is what says so.
                try checkLabel()
                try copy.add(header.name, modified: header.modified, pieces)
            }
        }
        guard copy.contents.sums[Contents.label] != nil else { throw BackupProblem.foreign }
        try checkLabel()
        guard copy.contents.sums[Contents.checksums] != nil else { throw BackupProblem.cutShort }
        try copy.contents.check(against: Contents(reading: "\(staging)/\(Contents.checksums)"))
    }

    /// Puts it in place. Returns what was there, under its new names.
    public func finish() throws -> [String] {
        let (uploads, incoming) = ("\(staging)/\(Contents.uploads)", "\(folder.database).partial")
        try Disk.makeFolder(uploads)
        try Disk.flushFolders(uploads)
        try moveDatabase(to: incoming)
        for path in [uploads, incoming] { try giveToOwner(path) }

        // While the marker is there no server starts, so a crash in between can't leave one running on half of each.
        if FileFacts(of: folder.restoreMarker) == nil { try OutputFile(folder.restoreMarker).finish() }
        try Disk.flush(folder.path)
        let kept = try setAside()
        try Disk.rename(uploads, to: folder.uploads)
        try Disk.rename(incoming, to: folder.database)
        try Disk.remove(folder.restoreMarker)
        try Disk.flush(folder.path)
        return kept
    }

    private func checkLabel() throws {
        guard let label = try? InputFile("\(staging)/\(Contents.label)") else { return }
        try label.forEachPiece { text in
            guard text == Contents.labelText else {
                throw BackupProblem("It is from a newer release. Restore it with that.")
            }
        }
    }

    /// `--database` may name a file on another disk.
    private func moveDatabase(to path: String) throws {
        try Disk.remove(path)
        guard rename(database, path) != 0 else { return try Disk.flush(path) }
        let copy = try OutputFile(path)
        try InputFile(database).forEachPiece(copy.write)
        try copy.finish()
    }

    private func setAside() throws -> [String] {
        var suffix = ".replaced-" + UTCTime.now.iso8601.filter { $0 != ":" }
        while [folder.database, folder.uploads].contains(where: { FileFacts(of: $0 + suffix) != nil }) { suffix += "+" }
        for ending in Self.companions where FileFacts(of: folder.database + ending) != nil {
            try Disk.rename(folder.database + ending, to: folder.database + suffix + ending)
        }
        // An empty one isn't worth keeping, and only an empty one can be removed this way.
        if rmdir(folder.uploads) != 0, errno != ENOENT { try Disk.rename(folder.uploads, to: folder.uploads + suffix) }
        return [folder.database + suffix, folder.uploads + suffix].filter { FileFacts(of: $0) != nil }
    }

    /// What root restores must be the server's user's, whose folder it is.
    private func giveToOwner(_ path: String) throws {
        guard geteuid() == 0, let owner = FileFacts(of: folder.path)?.owner, let facts = FileFacts(of: path),
            facts.owner != owner
        else { return }
        guard lchown(path, owner.user, owner.group) == 0 else {
            throw SystemError(couldNot: "change the owner of \(path)")
        }
        guard facts.isFolder else { return }
        for name in try Disk.names(in: path) { try giveToOwner("\(path)/\(name)") }
    }

    /// Whoever has a SQLite database in WAL mode open, such as Litestream, holds a lock on it.
    private static func isOpenElsewhere(_ database: String) -> Bool {
        let descriptor = open(database, O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        var query = flock()
        query.l_type = Int16(F_WRLCK)
        return fcntl(descriptor, F_GETLK, &query) == 0 && query.l_type != F_UNLCK
    }
}
