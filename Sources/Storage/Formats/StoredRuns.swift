import Database
import Domain

/// The format of `entries.runs`. A run is a series of identical sets, stored as its comma-separated
/// numbers and then its note.
///
/// The text names no exercise and doesn't depend on the exercise's kind, so it stays valid through
/// a rename or a merge.
enum StoredRuns {
    private static let betweenFields = UInt8(ascii: ",")
    /// The ASCII record separator, which text typed by lifters can't contain.
    private static let betweenRuns: UInt8 = 0x1E

    /// Nil if there are no runs.
    static func text(of runs: [EntryLine.Run]) -> String? {
        guard !runs.isEmpty else { return nil }
        return runs.map(text).joined(separator: String(Unicode.Scalar(betweenRuns)))
    }

    static func runs(in text: String) throws -> [EntryLine.Run] {
        var text = text
        return try text.withUTF8 { bytes in
            var runs: [EntryLine.Run] = []
            runs.reserveCapacity(bytes.count { $0 == betweenRuns } + 1)
            var reader = Reader(bytes: bytes)
            while !reader.isAtEnd { runs.append(try reader.run()) }
            return runs
        }
    }

    private static func text(of run: EntryLine.Run) -> String {
        let content = run.content
        let effort = content.effort
        let fields: [String?] = [
            String(run.count), run.record.map { String($0.rawValue) },
            effort.weight.map { String($0.thousandths) }, effort.weight?.unit.rawValue,
            effort.distance.map { String($0.thousandths) }, effort.distance?.unit.rawValue,
            effort.reps.map { String($0.rawValue) }, effort.time.map { String($0.rawValue) },
            content.kind == .normal ? nil : content.kind.rawValue,
            content.rpe.map { String($0.rawValue) },
            content.note?.rawValue,
        ]
        return fields.map { $0 ?? "" }.joined(separator: ",")
    }

    /// Reads fields from left to right. An empty one is nil.
    private struct Reader {
        let bytes: UnsafeBufferPointer<UInt8>
        var position = 0

        var isAtEnd: Bool { position >= bytes.count }

        mutating func run() throws -> EntryLine.Run {
            guard let count = number() else {
                throw DatabaseError(.other, "An entry's stored runs can't be read")
            }
            let record = number().flatMap(RecordMark.init(rawValue:))
            var effort = Effort(weight: weight(), distance: distance())
            effort.reps = number().flatMap(Reps.init(rawValue:))
            effort.time = number().flatMap(Seconds.init(rawValue:))
            let content = SetContent(
                effort, kind: word().flatMap(SetKind.init(rawValue:)) ?? .normal,
                rpe: number().flatMap(RPE.init(rawValue:)),
                note: word(endedBy: StoredRuns.betweenRuns).flatMap(Note.init(rawValue:)))
            return EntryLine.Run(content, count: count, record: record)
        }

        private mutating func weight() -> Weight? {
            let thousandths = number()
            guard let unit = word().flatMap(WeightUnit.init(rawValue:)), let thousandths else {
                return nil
            }
            return Weight(thousandths: thousandths, unit: unit)
        }

        private mutating func distance() -> Distance? {
            let thousandths = number()
            guard let unit = word().flatMap(DistanceUnit.init(rawValue:)), let thousandths else {
                return nil
            }
            return Distance(thousandths: thousandths, unit: unit)
        }

        private mutating func number() -> Int? {
            field(endedBy: StoredRuns.betweenFields)?.reduce(0) {
                $0 &* 10 &+ Int($1 &- UInt8(ascii: "0"))
            }
        }

        private mutating func word(endedBy end: UInt8 = StoredRuns.betweenFields) -> String? {
            field(endedBy: end).map { String(decoding: $0, as: UTF8.self) }
        }

        /// No field reaches beyond its run.
        @inline(__always)
        private mutating func field(endedBy end: UInt8) -> UnsafeBufferPointer<UInt8>? {
            let start = position
            var stop = start
            while stop < bytes.count, bytes[stop] != end, bytes[stop] != StoredRuns.betweenRuns {
                stop += 1
            }
            position = stop < bytes.count && bytes[stop] == end ? stop + 1 : stop
            return start < stop ? UnsafeBufferPointer(rebasing: bytes[start..<stop]) : nil
        }
    }
}
