import Foundation

/// A program that is running, with its output going to files.
public final class Program: @unchecked Sendable {  // `process` is only read after it has started.
    private let process = Process()
    private let folder: TemporaryFolder

    public init(_ command: [String], input: [UInt8] = [], environment: [String: String] = [:]) throws {
        folder = try TemporaryFolder()
        for (name, contents) in ["in": input, "out": [], "err": []] {
            try Data(contents).write(to: URL(filePath: "\(folder.path)/\(name)"))
        }
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = command
        process.environment = environment.merging(["PATH": "/usr/bin:/usr/sbin:/bin"]) { given, _ in given }
        process.currentDirectoryURL = URL(filePath: folder.path)
        process.standardInput = FileHandle(forReadingAtPath: "\(folder.path)/in")
        process.standardOutput = FileHandle(forWritingAtPath: "\(folder.path)/out")
        process.standardError = FileHandle(forWritingAtPath: "\(folder.path)/err")
        try process.run()
    }

    deinit {
        signal(SIGKILL)
    }

    public var outputBytes: [UInt8] { Array(FileManager.default.contents(atPath: "\(folder.path)/out") ?? Data()) }
    public var output: String { String(decoding: outputBytes, as: UTF8.self) }
    public var errors: String { (try? String(contentsOfFile: "\(folder.path)/err", encoding: .utf8)) ?? "" }
    public var status: Int32 { process.terminationStatus }

    public func signal(_ number: Int32) {
        if process.isRunning { kill(process.processIdentifier, number) }
    }

    @discardableResult
    public func finished() async throws -> Program {
        try await eventually { !process.isRunning }
        return self
    }
}
