import Foundation
import Platform

/// A program that is running, with its output going to files.
///
/// It doesn't use Foundation's `Process`, which reads past the end of a buffer when many files are
/// open.
public final class Program: Sendable {
    private let id: pid_t
    private let folder: TemporaryFolder
    private let waitStatus = Monitor<Int32?>(nil)

    public init(
        _ command: [String], input: [UInt8] = [], environment: [String: String] = [:]
    ) throws {
        folder = try TemporaryFolder()
        try Data(input).write(to: URL(filePath: "\(folder.path)/in"))
        let variables = environment.merging(["PATH": "/usr/bin:/usr/sbin:/bin"]) { given, _ in given
        }.map {
            "\($0)=\($1)"
        }
        let script =
            #"cd "$0" && exec /usr/bin/env --default-signal --ignore-environment "$@" <in >out 2>err"#
        let arguments = (["sh", "-c", script, folder.path] + variables + command).map { strdup($0) }
        defer { for argument in arguments { free(argument) } }

        var id: pid_t = 0
        errno = posix_spawn(&id, "/bin/sh", nil, nil, arguments + [nil], nil)
        guard errno == 0 else { throw SystemError(couldNot: "start \(command)") }
        self.id = id
    }

    deinit {
        signal(SIGKILL)
    }

    public var outputBytes: [UInt8] {
        Array(FileManager.default.contents(atPath: "\(folder.path)/out") ?? Data())
    }
    public var output: String { String(decoding: outputBytes, as: UTF8.self) }
    public var errors: String {
        (try? String(contentsOfFile: "\(folder.path)/err", encoding: .utf8)) ?? ""
    }

    /// The exit status, or the signal that ended it. Nil while it runs.
    public var status: Int32? {
        waitStatus.withLock { known in
            var status: Int32 = 0
            if known == nil, waitpid(id, &status, WNOHANG) == id { known = status }
            return known.map { $0 & 0x7F == 0 ? $0 >> 8 : $0 & 0x7F }
        }
    }

    public func signal(_ number: Int32) {
        if status == nil { kill(id, number) }
    }

    @discardableResult
    public func finished() async throws -> Program {
        try await eventually { status != nil }
        return self
    }
}
