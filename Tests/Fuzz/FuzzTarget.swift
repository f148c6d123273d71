/// A parser, and what must hold of its results whatever the bytes. A trap is a find too.
struct FuzzTarget: Sendable, CustomStringConvertible {
    struct Broken: Error {
        let rule: String
    }

    static let all: [FuzzTarget] = [
        .http, .forms, .multipart, .cookies, .ranges, .csv, .notebook, .values, .json, .zones,
        .program, .workbooks, .apps, .languages, .messages, .stored, .translations, .others,
    ]

    let description: String
    /// Good inputs, from which the fuzzer starts.
    let seeds: [[UInt8]]
    /// Inputs that have found a fault, or that try a rule.
    let finds: [[UInt8]]
    /// Returns whether the parser accepted it.
    let run: @Sendable ([UInt8]) async throws -> Bool

    init(
        _ name: String, seeds: [String], bytes: [[UInt8]] = [], finds: [String] = [],
        run: @escaping @Sendable ([UInt8]) async throws -> Bool
    ) {
        description = name
        self.seeds = seeds.map { Array($0.utf8) } + bytes
        self.run = run
        self.finds = finds.map { Array($0.utf8) }
    }
}

func check(_ holds: Bool, _ rule: @autoclosure () -> String) throws {
    guard holds else { throw FuzzTarget.Broken(rule: rule()) }
}

extension [UInt8] {
    var text: String { String(decoding: self, as: UTF8.self) }

    /// Whole, and in small pieces whose size depends on the bytes.
    var splittings: [[[UInt8]]] {
        let size = 1 + count % 7
        return [
            [self],
            stride(from: 0, to: count, by: size).map {
                Array(self[$0..<Swift.min($0 + size, count)])
            },
        ]
    }
}
