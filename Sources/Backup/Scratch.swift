import Domain
import Platform

/// A hidden folder to work in, on the disk where the result will be. It is removed with this, or if the process is
/// killed, when the next one is made beside it.
final class Scratch {
    private static let prefix = ".lifting-log-partial-"

    let path: String
    private let lock: FolderLock

    init(in folder: String) throws {
        try Disk.makeFolder(folder)
        // One may be another user's, or in a folder that can't be listed. That is no reason not to go on.
        for name in (try? Disk.names(in: folder)) ?? [] where name.hasPrefix(Self.prefix) {
            guard let abandoned = try? FolderLock("\(folder)/\(name)", isExclusive: true) else { continue }
            try? Disk.remove("\(folder)/\(name)")
            abandoned.release()
        }
        path = "\(folder)/\(Self.prefix)\(Crypto.randomBytes(4).hex)"
        try Disk.makeFolder(path)
        lock = try FolderLock(path, isExclusive: true)
    }

    deinit {
        try? Disk.remove(path)
    }
}
