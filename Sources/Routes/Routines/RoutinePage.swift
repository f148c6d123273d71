import Domain

/// The pages of routines and programs. `done` names an operation to confirm.
public enum RoutinePage: Equatable, Sendable {
    case list(chosen: RoutineID? = nil, done: OperationKey? = nil)
    /// With no ID, the draft's.
    case editor(RoutineID? = nil, done: OperationKey? = nil)
    case slot(SlotID)
    case shared(Secret)
    /// Repeats a past workout, or saves it as a routine.
    case again(WorkoutID)
    case programs(done: OperationKey? = nil)
    case program(ProgramID, done: OperationKey? = nil)
    case ready(ReadyProgram)

    var address: Address {
        switch self {
        case .list(nil, let done): Address("routines", query: ["done": done?.rawValue])
        case .list(let id?, let done): Address("routines", id.rawValue, query: ["done": done?.rawValue])
        case .editor(nil, let done): Address("routines", "new", query: ["done": done?.rawValue])
        case .editor(let id?, let done): Address("routines", id.rawValue, "edit", query: ["done": done?.rawValue])
        case .slot(let id): Address("slots", id.rawValue, "edit")
        case .shared(let link): Address("shared", link.text)
        case .again(let id): Address("workouts", id.rawValue, "again")
        case .programs(let done): Address("programs", query: ["done": done?.rawValue])
        case .program(let id, let done): Address("programs", id.rawValue, query: ["done": done?.rawValue])
        case .ready(let program): Address("programs", program.rawValue)
        }
    }

    static func matching(_ shape: Shape, _ address: Address) -> RoutinePage? {
        switch shape.pattern {
        case "/routines", "/routines/:id": .list(chosen: shape.id(), done: address.value("done"))
        case "/routines/new", "/routines/:id/edit": .editor(shape.id(), done: address.value("done"))
        case "/slots/:id/edit": shape.id().map(RoutinePage.slot)
        case "/shared/:token": shape.secret.map(RoutinePage.shared)
        case "/workouts/:id/again": shape.id().map(RoutinePage.again)
        case "/programs": .programs(done: address.value("done"))
        case "/programs/:id": shape.id().map { .program($0, done: address.value("done")) }
        default: shape.readyProgram.map(RoutinePage.ready)
        }
    }
}

extension Shape {
    var readyProgram: ReadyProgram? {
        let prefix = "/programs/"
        return pattern.hasPrefix(prefix) ? ReadyProgram(rawValue: String(pattern.dropFirst(prefix.count))) : nil
    }
}
