/// A set that was the best in some way when it was done.
public struct Record: Hashable, Sendable {
    public let feat: Feat
    /// Whether it beat another set. One that was only the first of its kind holds a record, but isn't marked.
    public let isMarked: Bool
    /// The day on which it lost the last of its records. Nil while it holds any.
    public var heldUntil: Day?

    public init(_ feat: Feat, isMarked: Bool, heldUntil: Day?) {
        self.feat = feat
        self.isMarked = isMarked
        self.heldUntil = heldUntil
    }
}

extension [Record] {
    /// Starting from the records that stood at some time: these, and those that the feats after them set.
    public func continued(by feats: [Feat], kind: ExerciseKind) -> [Record] {
        var board = RecordBoard(for: kind, of: map(\.feat))
        var records = map { Record($0.feat, isMarked: $0.isMarked, heldUntil: nil) }
        for feat in feats {
            guard let beaten = board.enter(feat) else { continue }
            for loser in beaten where !board.isHolder(loser) {
                if let index = records.lastIndex(where: { $0.feat == loser }) {
                    records[index].heldUntil = feat.day
                }
            }
            records.append(Record(feat, isMarked: !beaten.isEmpty, heldUntil: nil))
        }
        return records
    }
}
