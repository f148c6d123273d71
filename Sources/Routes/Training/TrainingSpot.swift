import Domain

/// Where on the screen of a running workout the lifter is. The script keeps the same in the address.
public struct TrainingSpot: Equatable, Sendable {
    /// What covers the table of sets.
    public enum Panel: String, Sendable {
        case add, swap, options, arrange
    }

    public var entry: EntryID?
    /// The set that is being corrected.
    public var set: SetID?
    public var panel: Panel?
    /// An operation to confirm.
    public var done: OperationKey?
    /// What to put in the dock. Its note is left out of the address.
    public var dock: SetContent?

    public init(
        entry: EntryID? = nil, set: SetID? = nil, panel: Panel? = nil, done: OperationKey? = nil,
        dock: SetContent? = nil
    ) {
        self.entry = entry
        self.set = set
        self.panel = panel
        self.done = done
        self.dock = dock
    }

    init(_ address: Address) {
        self.init(
            entry: address.value("entry"), set: address.value("set"), panel: address.value("panel"),
            done: address.value("done"))
        guard address[TrainingField.kind.rawValue] != nil else { return }
        var form = Form<TrainingField>(
            address.submission)
        dock = form.readDock(usualUnit: .kg)
    }

    func address(in workout: WorkoutID?) -> Address {
        let address = Address(
            "workouts", workout?.rawValue ?? "current",
            query: ["entry": entry?.rawValue, "set": set?.rawValue, "panel": panel?.rawValue, "done": done?.rawValue])
        guard let dock else { return address }
        let fields = Form<TrainingField>(dock).setFields.filter { $0.name != TrainingField.note.rawValue }
        return Address(segments: address.segments, query: address.query + fields)
    }
}
