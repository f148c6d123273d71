/// A parser, and what must hold of its results whatever the bytes. A trap is a find too.
struct Target: Sendable, CustomStringConvertible {
    struct Broken: Error {
        let rule: String
    }

    static let all: [Target] = [
        .http, .forms, .multipart, .cookies, .ranges, .csv, .notebook, .values, .json, .zones, .others,
    ]

    let description: String
    /// Where the fuzzer starts from. An input that found a fault is added here.
    let seeds: [[UInt8]]
    let run: @Sendable ([UInt8]) async throws -> Void

    init(
        _ name: String, seeds: [String], bytes: [[UInt8]] = [], run: @escaping @Sendable ([UInt8]) async throws -> Void
    ) {
        description = name
        self.seeds = seeds.map { Array($0.utf8) } + bytes
        self.run = run
    }
}

func check(_ holds: Bool, _ rule: @autoclosure () -> String) throws {
    guard holds else { throw Target.Broken(rule: rule()) }
}

extension [UInt8] {
    var text: String { String(decoding: self, as: UTF8.self) }

    /// Whole, and in small pieces whose size depends on the bytes.
    var splittings: [[[UInt8]]] {
        let size = 1 + count % 7
        return [[self], stride(from: 0, to: count, by: size).map { Array(self[$0..<Swift.min($0 + size, count)]) }]
    }
}
