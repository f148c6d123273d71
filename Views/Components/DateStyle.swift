import Domain

/// Writes dates as a lifter has chosen. The year is left out while it is this one.
struct DateStyle {
    private static let shortWeekdays = Day.weekdayNames.map { String($0.prefix(3)) }

    let format: DateFormat
    let today: Day

    /// "Fri 25 Dec"
    func short(_ day: Day) -> String {
        text(day, Self.shortWeekdays, Day.shortMonthNames, withYear: day.year != today.year)
    }

    /// "Friday 25 December"
    func long(_ day: Day, alwaysWithYear: Bool = false) -> String {
        text(day, Day.weekdayNames, Day.monthNames, withYear: alwaysWithYear || day.year != today.year)
    }

    /// "25 Dec"
    func brief(_ day: Day) -> String { day.brief(format, today: today) }

    /// As `brief`, for where there is no room for a year.
    func yearless(_ day: Day) -> String { day.brief(format == .dayFirst ? .dayFirst : .monthFirst, today: day) }

    /// "today", or "on Wed 23 Dec"
    func when(_ day: Day) -> String { day == today ? "today" : "on \(short(day))" }

    private func text(_ day: Day, _ weekdays: [String], _ months: [String], withYear: Bool) -> String {
        let (weekday, month, number) = (weekdays[day.weekday], months[day.month - 1], String(day.dayOfMonth))
        let year = withYear ? String(day.year) : ""
        return switch format {
        case .dayFirst: String(joining: [weekday, " ", number, " ", month, withYear ? " " : "", year])
        case .monthFirst: String(joining: [weekday, ", ", month, " ", number, withYear ? ", " : "", year])
        case .yearFirst: String(joining: [weekday, " ", day.description])
        }
    }
}
