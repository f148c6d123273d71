import Domain

/// What can be posted to routines and programs.
public enum RoutineAction: Equatable, Sendable {
    /// With no ID, to the draft.
    case build(RoutineID?)
    case clearDraft
    /// These two take a `RoutineVerb`.
    case manage(RoutineID)
    case arrangeSlot(SlotID)
    case reviseSlot(SlotID)
    case copyShared(Secret)
    case saveWorkout(WorkoutID)
    case createProgram
    /// It takes a `ProgramVerb`.
    case changeProgram(ProgramID)
    case startReady(ReadyProgram)

    var address: Address {
        switch self {
        case .build(let id): RoutinePage.editor(id).address
        case .clearDraft: Address("routines", "new", "clear")
        case .manage(let id): RoutinePage.list(chosen: id).address
        case .arrangeSlot(let id): Address("slots", id.rawValue)
        case .reviseSlot(let id): RoutinePage.slot(id).address
        case .copyShared(let link): RoutinePage.shared(link).address
        case .saveWorkout(let id): RoutinePage.again(id).address
        case .createProgram: RoutinePage.programs().address
        case .changeProgram(let id): RoutinePage.program(id).address
        case .startReady(let program): RoutinePage.ready(program).address
        }
    }

    static func matching(_ shape: Shape) -> RoutineAction? {
        switch shape.pattern {
        case "/routines/new", "/routines/:id/edit": .build(shape.id())
        case "/routines/new/clear": .clearDraft
        case "/routines/:id": shape.id().map(RoutineAction.manage)
        case "/slots/:id": shape.id().map(RoutineAction.arrangeSlot)
        case "/slots/:id/edit": shape.id().map(RoutineAction.reviseSlot)
        case "/shared/:token": shape.secret.map(RoutineAction.copyShared)
        case "/workouts/:id/again": shape.id().map(RoutineAction.saveWorkout)
        case "/programs": .createProgram
        case "/programs/:id": shape.id().map(RoutineAction.changeProgram)
        default: shape.readyProgram.map(RoutineAction.startReady)
        }
    }
}

/// The values of the `operation` field, for buttons that act on a routine or on one of its exercises.
public enum RoutineVerb: String, Choice {
    case add, save, up, down, delete, duplicate, share, unshare, skip
}

public enum ProgramVerb: String, Choice {
    case rename, follow, unfollow, delete, up, down
    case addDay = "add-day"
    case removeDay = "remove-day"
    case copyWeek = "copy-week"
    case deleteWithRoutines = "delete-with-routines"
}
