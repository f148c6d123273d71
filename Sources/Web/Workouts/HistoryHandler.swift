import Domain
import Routes
import Services
import Views

/// The pages that only read the log.
struct HistoryHandler {
    let history: History
    let floor: GymFloor
    let calendar: LocalCalendar

    func today(for lifter: Lifter) async throws -> Reply {
        let log = try await history.log(of: calendar.today(for: lifter), for: lifter)
        return .show(TodayPage(log: log, unfinished: try await floor.unfinished(for: lifter)))
    }

    func list(before: Day?, picker: Form<DatePickerField>, for lifter: Lifter) async throws -> Reply {
        var picker = picker
        if picker.rows(of: .date) == 0 {
            picker[.date] = (before ?? calendar.today(for: lifter)).description
        } else if let day = picker.readDay(format: lifter.preferences.dateFormat) {
            return .seeOther(.day(day))
        }
        let days = try await history.days(before: before, for: lifter)
        let page = HistoryPage(days: days, isFirstPage: before == nil, picker: picker)
        return picker.isValid ? .show(page) : .refuse(page)
    }

    func show(_ day: Day, to lifter: Lifter) async throws -> Reply {
        .show(DayPage(log: try await history.log(of: day, for: lifter)))
    }
}
