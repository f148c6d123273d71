import Domain

/// What it takes to make a `LogEditor`, besides a lifter and a transaction.
struct LogEditors: Sendable {
    let calendar: LocalCalendar
    let identifiers: IdentifierSource
    let cryptography: any Cryptography

    func editor(for lifter: Lifter, in records: any Records) -> LogEditor {
        LogEditor(
            log: records.log(of: lifter.id), preferences: lifter.preferences, calendar: calendar,
            identifiers: identifiers,
            cryptography: cryptography, now: calendar.clock.now)
    }
}
