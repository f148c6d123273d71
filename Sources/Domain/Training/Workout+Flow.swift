/// The order in which a workout is done. `Public/scripts/rules/flow.js` has the same rules.
extension Workout {
    private static let longestWarmUpRest = 60

    /// The entries that are done in turns with this one, itself included. Empty unless there are two or more.
    public func superset(of entry: Entry) -> [Entry] {
        let members = entries.filter { $0.standing.superset != nil && $0.standing.superset == entry.standing.superset }
        return members.count > 1 ? members : []
    }

    /// By the supersets' numbers: "A" for the first, "B" for the second.
    public var supersetLetters: [Int?: String] {
        let numbers = entries.compactMap(\.standing.superset)
        let sizes = Dictionary(numbers.map { ($0, 1) }, uniquingKeysWith: +)
        var letters: [Int?: String] = [:]
        for number in numbers where sizes[number] != 1 && letters[number] == nil {
            letters[number] = String(Unicode.Scalar(UInt8(ascii: "A") + UInt8(letters.count % 26)))
        }
        return letters
    }

    /// Where a superset's round goes on: at the first member that is behind. Outside one, it is the entry itself.
    public func firstInRound(with entry: Entry) -> Entry {
        superset(of: entry).filter { !$0.standing.isSkipped }.min { $0.workingSetCount < $1.workingSetCount } ?? entry
    }

    /// The entry that has the most recent set, and that set.
    public var latest: (entry: Entry, set: LoggedSet)? {
        let lastSets = entries.compactMap { entry in entry.sets.last.map { (entry: entry, set: $0) } }
        return lastSets.max {
            ($0.entry.time(of: $0.set), $0.set.id.bits) < ($1.entry.time(of: $1.set), $1.set.id.bits)
        }
    }

    /// Where the lifter goes on: at an exercise that was added after the latest set, or else at whose turn it is.
    public var entryToResume: Entry? {
        let latest = latest
        let added = entries.first { entry in
            entry.sets.isEmpty && !entry.standing.isSkipped
                && latest.map { entry.standing.addedAt > $0.entry.time(of: $0.set) } ?? true
        }
        guard let entry = added ?? latest.map({ turn(after: $0.entry).entry }) ?? entries.first else { return nil }
        return entry.standing.isSkipped ? self.entry(following: entry) : entry
    }

    /// Whose turn it is after an entry's latest set. A superset goes round, except during a warm-up.
    public func turn(after entry: Entry) -> (entry: Entry, endsRound: Bool) {
        let members = superset(of: entry).filter { !$0.standing.isSkipped || $0.id == entry.id }
        guard let first = members.first, entry.sets.last?.content.kind != .warmUp else { return (entry, true) }
        let following = members.drop { $0.id != entry.id }.dropFirst().first
        return (following ?? first, following == nil)
    }

    /// The next that isn't skipped, starting again from the top. With no other, it is the entry itself.
    public func entry(following entry: Entry) -> Entry {
        let others = entries.drop { $0.id != entry.id }.dropFirst() + entries.prefix { $0.id != entry.id }
        return others.first { !$0.standing.isSkipped } ?? entry
    }

    /// How long to rest after an entry's latest set, given its exercise's rest. Within a round there is none.
    public func rest(after entry: Entry, usually rest: Seconds) -> Seconds {
        guard turn(after: entry).endsRound else { return Seconds(clamping: 0) }
        return entry.sets.last?.content.kind == .warmUp
            ? Seconds(clamping: min(rest.rawValue, Self.longestWarmUpRest)) : rest
    }

    /// "52 min · 14 sets · 6,150 kg lifted". Warm-ups don't count, and only a weighted exercise's weights do.
    public func totals(in unit: WeightUnit) -> String {
        var (count, lifted) = (0, 0.0)
        for entry in entries {
            for set in entry.sets where set.content.kind != .warmUp {
                count += 1
                guard entry.exercise.kind == .weighted else { continue }
                lifted += (set.effort.weight?.amount(in: unit) ?? 0) * Double(set.effort.reps?.rawValue ?? 0)
            }
        }
        let volume = Int(exactly: lifted.rounded()) ?? 0
        let parts = [
            timing.minutes.map { "\($0) min" }, count == 1 ? "1 set" : "\(count) sets",
            volume > 0 ? "\(volume.grouped) \(unit.rawValue) lifted" : nil,
        ]
        return parts.compactMap(\.self).joined(separator: " · ")
    }
}
