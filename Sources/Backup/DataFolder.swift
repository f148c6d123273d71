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
    /// The SQLite file. With another engine there is none, but copies of the database are named after it.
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
