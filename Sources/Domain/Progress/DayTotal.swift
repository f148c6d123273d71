/// One exercise's totals for one day, without warm-ups and misses. Each is a point on that
/// exercise's charts.
public struct DayTotal: Equatable, Sendable {
    public let day: Day
    public let sets: Int
    /// The heaviest set, the longest hold or the farthest distance.
    public let top: Effort
    public let mostReps: Int
    /// The best estimated one-rep max, in grams.
    public let estimate: Int?
    /// Grams × reps for a weighted exercise. For the others it is reps, seconds or metres.
    public let volume: Int
    /// For a distance exercise: the time of all sets, and the milliseconds a kilometre of those that
    /// have both a time and a distance.
    public var seconds: Int?
    public var pace: Int?
    /// Whether each of the day's entries was planned for an easy week. Tallies don't store this.
    public var isEasy = false

    public init(day: Day, sets: Int, top: Effort, mostReps: Int, estimate: Int?, volume: Int) {
        self.day = day
        self.sets = sets
        self.top = top
        self.mostReps = mostReps
        self.estimate = estimate
        self.volume = volume
    }

    /// Nil if there are no counted sets.
    public init?(of countedSets: [CountedSet], kind: ExerciseKind, bodyweight: Weight?) {
        guard let first = countedSets.first else { return nil }
        let estimate = countedSets.compactMap {
            EstimatedMax.of($0.set, kind: kind, bodyweight: bodyweight)
        }.max()
        let volume = countedSets.reduce(0.0) { volume, countedSet in
            let ranking = SetRanking(of: countedSet.set, kind: kind)
            return switch kind {
            case .weighted: volume + ranking.load * 1000 * ranking.reps
            case .bodyweight, .assisted: volume + ranking.reps
            case .timed: volume + ranking.seconds
            case .distance: volume + ranking.metres
            }
        }
        self.init(
            day: first.day, sets: countedSets.count,
            top: (RecordBoard(for: kind, of: countedSets).top ?? first).effort,
            mostReps: countedSets.compactMap { $0.effort.reps?.rawValue }.max() ?? 0,
            estimate: estimate.flatMap(EstimatedMax.grams),
            volume: Int(exactly: volume.rounded()) ?? 0)
        guard kind == .distance else { return }
        let timed = countedSets.map { SetRanking(of: $0.set, kind: kind) }.filter { $0.seconds > 0 }
        let paced = timed.filter { $0.metres > 0 }
        let metres = paced.reduce(0) { $0 + $1.metres }
        seconds = timed.isEmpty ? nil : timed.reduce(0) { $0 + Int($1.seconds) }
        pace = Int(exactly: (paced.reduce(0) { $0 + $1.seconds } * 1e6 / metres).rounded())
    }
}

extension [DayTotal] {
    /// An easy week is light on purpose, so it doesn't tell how strong a lifter is. If there are no
    /// other days, all are kept.
    var withoutEasyWeeks: [DayTotal] { allSatisfy(\.isEasy) ? self : filter { !$0.isEasy } }
}
