import Domain

/// Says what day it is where a lifter lives. This is the one place where a time zone meets a date.
public struct LocalCalendar: Sendable {
    public let zones: any TimeZones
    let clock: any WallClock

    public func today(in zone: TimeZoneName) -> Day {
        let now = clock.now
        return Day(containing: now, offset: zones.offset(in: zone, at: now))
    }

    public func today(for lifter: Lifter) -> Day { today(in: lifter.preferences.timeZone) }
}
