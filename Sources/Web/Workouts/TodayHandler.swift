import Domain
import Routes
import Services
import Views

/// The page that the app opens on.
struct TodayHandler {
    let logbook: Logbook
    let history: History
    let floor: GymFloor
    let routines: RoutineShelf
    let calendar: LocalCalendar

    func show(confirming key: OperationKey?, to lifter: Lifter) async throws -> Reply {
        let unfinished = try await floor.unfinished(for: lifter)
        return try await .show(
            TodayPage(
                log: history.log(of: calendar.today(for: lifter), for: lifter), unfinished: unfinished,
                agenda: routines.agenda(isPlanning: unfinished?.isOpen != true, for: lifter),
                confirmation: logbook.confirmation(of: key, for: lifter)))
    }
}
