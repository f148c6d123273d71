import Domain

/// What the exercise timer's buttons POST.
public enum TimerAction: Equatable, Sendable {
    case start
    case press(Button, on: WorkoutID)
    /// Gives the bodyweight that the calories of a stopped timer are waiting for.
    case weighIn(WorkoutID)

    public enum Button: String, Sendable {
        case pause, resume, stop, discard

        public func operation(on id: WorkoutID) -> TimerOperation {
            switch self {
            case .pause: .pause(id: id)
            case .resume: .resume(id: id)
            case .stop: .stop(id: id)
            case .discard: .discard(id: id)
            }
        }
    }

    var address: Address {
        switch self {
        case .start: Page.timer().address
        case .press(let button, let id): Address("timer", id.rawValue, button.rawValue)
        case .weighIn(let id): Address("timer", id.rawValue, "bodyweight")
        }
    }

    static func matching(_ shape: Shape) -> TimerAction? {
        switch shape.pattern {
        case "/timer": .start
        case "/timer/:id/bodyweight": shape.id().map(TimerAction.weighIn)
        default: shape.choice(after: "/timer/:id/").flatMap { button in shape.id().map { .press(button, on: $0) } }
        }
    }
}

public enum TimerField: String, FormField {
    case activity

    public var label: String { "Activity" }
}

extension Form<TimerField> {
    public mutating func readActivity() -> Activity? { read(.activity, as: Activity.self) }
}
