import Platform

/// What is backed up.
public struct BackupSource: Sendable {
    private let folder: DataFolder
    private let snapshot: @Sendable (_ path: String) throws -> Void

    /// - Parameter snapshot: writes the database, as of one moment, to a new SQLite file.
    public init(_ folder: DataFolder, snapshot: @escaping @Sendable (_ path: String) throws -> Void) {
        self.folder = folder
        self.snapshot = snapshot
    }

    /// Keeps a copy of the database as it is before a migration. It gets its name only once it is whole.
    public func keepSnapshot(ofFormat version: Int) throws {
        let scratch = try Scratch(in: Disk.parent(of: folder.database))
        defer { withExtendedLifetime(scratch) {} }
        let partial = "\(scratch.path)/\(Contents.database)"
        try snapshot(partial)
        try Disk.flush(partial)
        try Disk.rename(partial, to: "\(folder.database).format-\(version)")
    }

    /// While this is held the server removes no upload, so each one that the database's copy names is still there.
    func holdUploads() throws -> FolderLock? {
        guard try Disk.facts(of: folder.uploads) != nil else { return nil }
        return try FolderLock(folder.uploads, isExclusive: false, waiting: true)
    }

    /// Returns the uploads, which are listed afterwards so that none that was added meanwhile is missed.
    func copyDatabase(to path: String) throws -> [(name: String, path: String)] {
        let size = [folder.database, "\(folder.database)-wal"].compactMap { FileFacts(of: $0)?.size }.reduce(0, +)
        try Disk.checkRoom(for: size, beside: path)
        try snapshot(path)
        return try Disk.files(in: folder.uploads, among: folder.namesInUploads()).map {
            ("\(Contents.uploads)/\($0)", "\(folder.uploads)/\($0)")
        }
    }
}
