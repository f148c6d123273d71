import Domain
import Glibc
import Platform

/// A folder that has a folder for each of the last few days. Each of those is a whole backup, but an upload that hasn't
/// changed is a hard link to the day before's.
public struct DailyBackups: Sendable {
    public let folder: String
    private let keep: Int

    private var partial: String { "\(folder)/partial" }

    public init(in folder: String, keeping keep: Int) {
        self.folder = folder
        self.keep = keep
    }

    public func path(of day: Day) -> String { "\(folder)/\(day)" }

    public func has(_ day: Day) -> Bool { FileFacts(of: "\(path(of: day))/\(Contents.label)") != nil }

    /// Makes the day's backup, and only then removes the oldest. It blocks.
    ///
    /// - Returns: its size, or nil if it is there already or another server is making it.
    public func make(for day: Day, from source: BackupSource, _ cancellation: Cancellation) throws -> Int? {
        try Disk.makeFolder(folder)
        let lock: FolderLock
        do {
            lock = try FolderLock(folder, isExclusive: true)
        } catch is FolderLock.Held {
            return nil
        }
        defer { lock.release() }
        guard !has(day) else { return nil }

        // A day that is still to come was made under a wrong clock, and takes no good one's place.
        let earlier = try days().filter { $0 < day }
        try Disk.remove(partial)
        defer { try? Disk.remove(partial) }
        try fill(from: source, reusing: earlier.last.map(path), cancellation)
        try Disk.rename(partial, to: path(of: day))
        for old in earlier.dropLast(keep - 1) {
            // Renamed first, so that what has a day's name is always whole.
            try Disk.rename(path(of: old), to: partial)
            try Disk.remove(partial)
        }
        return try Disk.files(in: path(of: day)).compactMap { FileFacts(of: "\(path(of: day))/\($0)")?.size }.reduce(
            0, +)
    }

    /// Oldest first. Whatever else the admin keeps in the folder is left alone.
    private func days() throws -> [Day] {
        try Disk.names(in: folder).compactMap(Day.init).filter(has)
    }

    private func fill(from source: BackupSource, reusing last: String?, _ cancellation: Cancellation) throws {
        try Disk.makeFolder(partial)
        let database = "\(partial)/\(Contents.database)"
        let uploads = try source.copyDatabase(to: database)
        try Disk.flush(database)
        var copy = FolderCopy(partial)
        try copy.contents.note(Contents.database, from: InputFile(database, cancellation: cancellation).forEachPiece) {
            _ in
        }
        try copy.add(Contents.label) { try $0(Contents.labelText) }

        let known = last.flatMap { try? Contents(reading: "\($0)/\(Contents.checksums)") }
        for (name, path) in uploads {
            let file = try InputFile(path, cancellation: cancellation)
            if let last, let sum = known?.sums[name],
                try link("\(last)/\(name)", ifLike: file.facts, to: "\(partial)/\(name)")
            {
                copy.contents.note(name, sum: sum)
            } else {
                try Disk.checkRoom(for: file.facts.size, beside: database)
                try copy.add(name, from: file)
            }
        }
        let checksums = copy.contents.text
        try copy.add(Contents.checksums) { try $0(checksums) }
        try Disk.flushFolders(partial)
    }

    /// False too where the file system has no hard links.
    private func link(_ old: String, ifLike facts: FileFacts, to new: String) throws -> Bool {
        guard let kept = FileFacts(of: old), kept.size == facts.size, kept.modified == facts.modified else {
            return false
        }
        try Disk.makeFolder(Disk.parent(of: new))
        return Glibc.link(old, new) == 0
    }
}
