/// What a wall clock shows.
public struct TimeOfDay: Sendable, CustomStringConvertible {
    private let sinceMidnight: Seconds

    /// - Parameter offset: seconds ahead of UTC.
    public init(of instant: Instant, offset: Int) {
        let seconds = instant.seconds + offset
        sinceMidnight = Seconds(clamping: seconds - seconds.flooredQuotient(86_400) * 86_400)
    }

    /// "18:42"
    public var toTheMinute: String { String(description.dropLast(3)) }

    /// "18:42:10"
    public var description: String {
        let (hours, rest) = sinceMidnight.rawValue.quotientAndRemainder(dividingBy: 3600)
        return "\(hours):\(rest < 600 ? "0" : "")\(Seconds(clamping: rest))"
    }
}
