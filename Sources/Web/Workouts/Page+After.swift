import Domain
import Routes

extension Page {
    /// The page that confirms an operation: the one that the lifter was on.
    init(after done: Confirmation) {
        switch done.receipt.scene {
        case .training(let workout, let entry):
            // Moving about the screen needs no confirming.
            let isWorthSaying = done.receipt.undo != nil || done.receipt.isUndo
            self = .training(workout, TrainingSpot(entry: entry, done: isWorthSaying ? done.key : nil))
        case .exercises: self = .exercises(done: done.key)
        case .bodyweight: self = .progress(.bodyweight(done: done.key))
        case nil: self = .editDay(done.receipt.day, done: done.key)
        }
    }

    /// Today's date stays out of the address, so that a tab that is opened again next week isn't still on it.
    static func newWorkout(after confirmation: Confirmation, today: Day) -> Page {
        .newWorkout(on: confirmation.receipt.day == today ? nil : confirmation.receipt.day, done: confirmation.key)
    }
}
