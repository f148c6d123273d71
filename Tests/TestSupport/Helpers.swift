import CLinux
import Foundation
import Platform

/// SplitMix64, so that a property test does the same on every run.
public struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    public init(seed: UInt64) {
        state = seed
    }

    public mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }
}

/// A new folder, removed when this is.
public final class TemporaryFolder: Sendable {
    public let path: String

    public init(onAnotherDisk: Bool = false) throws {
        path = "\(onAnotherDisk ? "/dev/shm/" : NSTemporaryDirectory())lifting-log-test-\(UUID())"
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }

    public func write(_ data: Data, to name: String) throws {
        let file = URL(filePath: "\(path)/\(name)")
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file)
    }
}

/// A real logger whose lines a test can read.
public struct CapturedLog: Sendable {
    public let logger: Logger
    private let bytes: Monitor<[UInt8]>

    public init() throws {
        let bytes = Monitor<[UInt8]>([])
        self.bytes = bytes
        logger = try Logger { lines in bytes.withLock { $0 += lines } }
    }

    public var text: String { bytes.withLock { String(decoding: $0, as: UTF8.self) } }
}

public struct NeverHappened: Error {
    public init() {}
}

/// Stops a broken test from hanging. Tests share the cores, so one request can take as long as the
/// whole run.
public let hangTimeout = Duration.seconds(600)

/// Waits for something that another thread does.
public func eventually(_ condition: () async throws -> Bool) async throws {
    let deadline = ContinuousClock.now + hangTimeout
    while try await !condition() {
        guard ContinuousClock.now < deadline else { throw NeverHappened() }
        try await Task.sleep(for: .milliseconds(5))
    }
}

extension String {
    /// For each match of a regular expression, its groups.
    public func groups(_ pattern: String) -> [[String]] {
        let expression = try? NSRegularExpression(
            pattern: pattern, options: .dotMatchesLineSeparators)
        let matches = expression?.matches(in: self, range: NSRange(0..<utf16.count)) ?? []
        return matches.map { match in
            (1..<match.numberOfRanges).map { text(in: match.range(at: $0)) }
        }
    }

    private func text(in range: NSRange) -> String {
        guard range.location != NSNotFound else { return "" }
        let start = utf16.index(startIndex, offsetBy: range.lowerBound)
        let end = utf16.index(startIndex, offsetBy: range.upperBound)
        return String(unicodeScalars[start..<end])
    }

    /// Compares bytes. Foundation's `contains` would spend a tenth of the tests' time on pages.
    public func contains(_ other: String) -> Bool {
        memmem(self, utf8.count, other, other.utf8.count) != nil && !other.isEmpty
    }

    /// For each match of a regular expression, its first group.
    public func captures(_ pattern: String) -> [String] { groups(pattern).compactMap(\.first) }
}
