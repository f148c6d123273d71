import Domain
import Glibc
import Platform

/// A file that is open for reading.
final class InputFile {
    static let pieceSize = 256 * 1024

    let facts: FileFacts
    private let path: String
    private let descriptor: Int32
    private let cancellation: Cancellation

    init(_ path: String, cancellation: Cancellation = Cancellation()) throws(SystemError) {
        guard let facts = FileFacts(of: path), case let descriptor = open(path, O_RDONLY | O_CLOEXEC), descriptor >= 0
        else { throw SystemError(couldNot: "read \(path)") }
        (self.facts, self.path, self.descriptor, self.cancellation) = (facts, path, descriptor, cancellation)
    }

    deinit {
        close(descriptor)
    }

    /// Nil for an upload that a lifter has deleted since it was listed.
    static func unlessGone(_ path: String, cancellation: Cancellation = Cancellation()) throws -> InputFile? {
        do {
            return try InputFile(path, cancellation: cancellation)
        } catch  where error.code == ENOENT {
            return nil
        }
    }

    func checksum() throws -> String {
        var hash = SHA256()
        try forEachPiece { hash.add($0) }
        return try hash.finish().hex
    }

    /// Exactly `facts.size` bytes in all.
    func forEachPiece(_ take: ([UInt8]) throws -> Void) throws {
        var left = facts.size
        while left > 0 {
            try cancellation.check()
            var piece = [UInt8](repeating: 0, count: min(left, Self.pieceSize))
            let count = read(descriptor, &piece, piece.count)
            if count < 0, errno == EINTR { continue }
            guard count >= 0 else { throw SystemError(couldNot: "read \(path)") }
            guard count > 0 else { throw BackupProblem("\(path) changed while it was read.") }
            piece.removeLast(piece.count - count)
            left -= count
            try take(piece)
        }
    }
}

/// A new file, in a folder that is made if need be.
final class OutputFile {
    private let path: String
    private let descriptor: Int32

    init(_ path: String) throws {
        try Disk.makeFolder(Disk.parent(of: path))
        self.path = path
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw SystemError(couldNot: "make \(path)") }
    }

    deinit {
        close(descriptor)
    }

    func write(_ bytes: [UInt8]) throws {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { throw SystemError(couldNot: "write \(path)") }
            rest = rest.dropFirst(max(count, 0))
        }
    }

    /// It is on disk when this returns.
    func finish(modified: Int? = nil) throws {
        if let modified { futimens(descriptor, Array(repeating: timespec(tv_sec: modified, tv_nsec: 0), count: 2)) }
        guard fsync(descriptor) == 0 else { throw SystemError(couldNot: "write \(path)") }
    }
}
