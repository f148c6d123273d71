/// A UUID that names one kind of thing. New ones are version 7, so they sort by when they were made,
/// and a phone can make them without the server.
public struct Identifier<Subject>: Hashable, Sendable {
    public let bits: UInt128

    public init(bits: UInt128) {
        self.bits = bits
    }
}

extension Identifier: RawRepresentable, Codable, CustomStringConvertible {
    public init?(rawValue: String) {
        let groups = rawValue.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        guard groups.map(\.count) == [8, 4, 4, 4, 12], let bytes = [UInt8](hex: groups.joined()) else { return nil }
        bits = bytes.reduce(0) { $0 << 8 | UInt128($1) }
    }

    public var rawValue: String {
        var digits = withUnsafeBytes(of: bits.bigEndian) { $0.hexDigits }
        for index in [8, 13, 18, 23] {
            digits.insert(UInt8(ascii: "-"), at: index)
        }
        return String(decoding: digits, as: UTF8.self)
    }

    public var description: String { rawValue }

    // RawRepresentable would otherwise compare and hash the text.
    @inlinable public static func == (left: Self, right: Self) -> Bool { left.bits == right.bits }

    public func hash(into hasher: inout Hasher) { hasher.combine(bits) }
}

public typealias LifterID = Identifier<Lifter>
public typealias WorkoutID = Identifier<Workout>
public typealias EntryID = Identifier<Entry>
public typealias SetID = Identifier<LoggedSet>
public typealias ExerciseID = Identifier<Exercise>
/// The one-time key that makes a repeated operation act once.
public typealias OperationKey = Identifier<LogOperation>
