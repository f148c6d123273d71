/// When a workout was done, and whether it is still going on. A workout that was written in
/// afterwards has no times.
public struct WorkoutTiming: Equatable, Sendable {
    /// A workout in which nothing has happened for this long counts as finished.
    public static let idleTimeout = Duration.hours(6)
    /// How long after the idle timeout a workout can still be resumed.
    public static let timeToResume = Duration.hours(18)
    /// A set or a Finish that comes later than this after the last set was forgotten at the time,
    /// and doesn't lengthen the workout.
    private static let longestBreak = Duration.hours(1)
    /// After a long break, sets that come quicker than this are being written in, and not lifted.
    private static let shortestRest = Duration.minutes(1)

    public private(set) var start: Instant?
    /// The time of the latest set, or of Finish.
    public private(set) var end: Instant?
    /// When the workout times out. Nil once the lifter has pressed Finish.
    public private(set) var openUntil: Instant?

    public init(start: Instant? = nil, end: Instant? = nil, openUntil: Instant? = nil) {
        self.start = start
        self.end = end
        self.openUntil = openUntil
    }

    public init(startingAt time: Instant) {
        self.init(start: time, end: time, openUntil: time + Self.idleTimeout)
    }

    /// When the lifter last did something in it. Nil once they have pressed Finish.
    var lastStep: Instant? { openUntil.map { $0 - Self.idleTimeout } }

    public func isOpen(at now: Instant) -> Bool { openUntil.map { now < $0 } ?? false }

    /// Whether the workout was left open so long ago that a stale tab should not add sets to it
    /// without the lifter noticing.
    public func isAbandoned(at now: Instant) -> Bool {
        openUntil.map { now > $0 + Self.timeToResume } ?? false
    }

    /// When the workout will time out or, if it has, be abandoned. Nil if neither lies ahead.
    public func lapse(after now: Instant) -> Instant? {
        openUntil.flatMap { [$0, $0 + Self.timeToResume].first { $0 >= now } }
    }

    /// When `minutes(at:)` may next change.
    public func nextMinute(after now: Instant) -> Instant? {
        guard let start, let end, isOpen(at: now), isSameSitting(now) else { return nil }
        return min(start + .minutes((minutes(until: now) ?? 0) + 1), end + Self.longestBreak)
    }

    /// The duration in whole minutes. Nil if there are no times, or less than a minute between
    /// them.
    public var minutes: Int? { end.flatMap(minutes(until:)) }

    /// An estimate for a finished workout, counting its whole duration as weight training.
    public func calories(at bodyweight: Weight?) -> Calories? {
        guard let minutes, let bodyweight else { return nil }
        return Activity.weights.calories(in: .minutes(minutes), at: bodyweight)
    }

    /// As `minutes`, but up to now while the workout is going on.
    public func minutes(at now: Instant) -> Int? {
        isOpen(at: now) && isSameSitting(now) ? minutes(until: now) : minutes
    }

    public var span: WorkoutSpan {
        get { WorkoutSpan(start: start, end: end) }
        set {
            start = newValue.start
            end = newValue.end
        }
    }

    /// Updates the times for a new set. One that is added to a finished workout changes nothing.
    /// A long break doesn't count, but the rests between the sets after it do.
    ///
    /// - Parameter own: how long the set itself took, as a run does.
    public mutating func noteSet(at time: Instant, lasting own: Seconds? = nil) {
        guard let lastStep else { return }
        let begun = time - .seconds(own?.rawValue ?? 0)
        let rest = time - lastStep
        if isSameSitting(begun) {
            end = end.map { max($0, time) }
        } else if start != nil, start == end {
            span = WorkoutSpan(start: begun, end: time)
        } else if (Self.shortestRest..<Self.longestBreak).contains(rest) {
            end = end.map { $0 + rest }
        }
        keepOpen(from: time)
    }

    /// Restarts the idle timeout, unless the workout is finished or has already timed out.
    public mutating func keepOpen(from time: Instant) {
        if isOpen(at: time) { openUntil = openUntil.map { max($0, time + Self.idleTimeout) } }
    }

    public mutating func finish(at time: Instant) {
        if openUntil != nil, isSameSitting(time) { end = end.map { max($0, time) } }
        openUntil = nil
    }

    public mutating func reopen(at time: Instant) {
        openUntil = time + Self.idleTimeout
    }

    private func isSameSitting(_ time: Instant) -> Bool {
        end.map { time - $0 < Self.longestBreak } ?? false
    }

    private func minutes(until time: Instant) -> Int? {
        start.map { (time.milliseconds - $0.milliseconds) / 60_000 }.flatMap { $0 > 0 ? $0 : nil }
    }
}

/// When a workout began and ended. Both are nil for one that was written in without times.
public struct WorkoutSpan: Equatable, Sendable {
    /// The longest that a lifter can enter. A longer one is a typo, or has its times swapped.
    public static let longest = Duration.hours(12)

    public let start: Instant?
    public let end: Instant?

    public init(start: Instant?, end: Instant?) {
        self.start = start
        self.end = end
    }
}
