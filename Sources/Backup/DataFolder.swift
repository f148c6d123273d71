import Foundation
import Platform

public struct BackupProblem: Error, CustomStringConvertible {
    public let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// Where an installation keeps what it has.
public struct DataFolder: Sendable {
    public let path: String
    public let database: String

    public init(_ path: String, database: String?) {
        self.path = path
        self.database = database ?? "\(path)/\(Contents.database)"
    }

    /// A file in here is whole once it has its name, and never changes.
    public var uploads: String { "\(path)/\(Contents.uploads)" }
    public var backups: String { "\(path)/backups" }
    /// It is there only while a restore is moving files.
    var restoreMarker: String { "\(path)/restore-unfinished" }

    /// Not those that begin with a dot, which is where work in progress goes, nor a file system's own.
    func namesInUploads() throws -> [String] {
        guard try Disk.facts(of: uploads) != nil else { return [] }
        return try Disk.names(in: uploads).filter { !$0.hasPrefix(".") && $0 != "lost+found" }
    }

    /// Makes the folder if it is missing, and keeps a restore out of it.
    public func claim() throws -> FolderLock {
        try Disk.makeFolder(path)
        do {
            let lock = try FolderLock(path, isExclusive: false)
            guard FileFacts(of: restoreMarker) == nil else {
                throw BackupProblem("A restore into \(path) was interrupted. Run it again.")
            }
            return lock
        } catch is FolderLock.Held {
            throw BackupProblem("A backup is being restored into \(path). Wait until that is done.")
        }
    }
}

/// What is backed up.
public struct BackupSource: Sendable {
    private let folder: DataFolder
    private let snapshot: @Sendable (_ path: String) throws -> Void

    /// - Parameter snapshot: writes the database, as of one moment, to a new SQLite file.
    public init(_ folder: DataFolder, snapshot: @escaping @Sendable (_ path: String) throws -> Void) {
        self.folder = folder
        self.snapshot = snapshot
    }

    /// While this is held the server removes no upload, so each one that the database's copy names is still there.
    func holdUploads() throws -> FolderLock? {
        try Disk.facts(of: folder.uploads).map { _ in try FolderLock(folder.uploads, isExclusive: false, waiting: true)
        }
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
