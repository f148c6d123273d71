/// A UUID that names one kind of thing. New ones are version 7, so they sort by when they were made,
/// and a phone can make them without the server.
public struct Identifier<Subject>: Hashable, Sendable {
    // Not one UInt128: Swift 6.3 on x86-64 corrupts the stack when an async call has to split one between the last
    // argument register and the stack.
    private let high: UInt64
    private let low: UInt64

    public init(bits: UInt128) {
        (high, low) = (UInt64(bits >> 64), UInt64(truncatingIfNeeded: bits))
    }

    public var bits: UInt128 { UInt128(high) << 64 | UInt128(low) }
}

extension Identifier: RawRepresentable, Codable, CustomStringConvertible {
    public init?(rawValue: String) {
        let groups = rawValue.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        guard groups.map(\.count) == [8, 4, 4, 4, 12], let bytes = [UInt8](hex: groups.joined()) else { return nil }
        self.init(bits: bytes.reduce(0) { $0 << 8 | UInt128($1) })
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
