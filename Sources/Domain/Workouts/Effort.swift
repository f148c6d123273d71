/// What was done in a set. Which parts are present depends on the exercise's kind.
public struct Effort: Hashable, Sendable {
    /// The added weight for a bodyweight exercise, and the assistance for an assisted one.
    public var weight: Weight?
    public var reps: Reps?
    public var time: Seconds?
    public var distance: Distance?

    public init(
        weight: Weight? = nil, reps: Reps? = nil, time: Seconds? = nil, distance: Distance? = nil
    ) {
        self.weight = weight
        self.reps = reps
        self.time = time
        self.distance = distance
    }

    /// "102.5 kg × 5", "+10 kg × 8", "5 km in 25:00". Alone, reps are "8 reps", so that they aren't
    /// read as a weight.
    public func notation(for kind: ExerciseKind) -> Message { Message(.effort(self, kind)) }

    /// Writes the notation piece by piece for speed, since a page can have hundreds of efforts.
    func writeNotation(for kind: ExerciseKind, to write: (Message.Part) -> Void) {
        let weight = weight?.isZero == true && kind != .weighted ? nil : weight
        var isBegun = false
        func add(_ part: Message.Part) {
            if isBegun { write(.verbatim(" × ")) }
            write(part)
            isBegun = true
        }

        if let weight {
            write(.verbatim(kind.weightSign))
            add(.weight(weight))
        }
        if let reps {
            let count: Message =
                weight == nil ? "\(reps.rawValue, "rep", "reps")" : Message(.number(reps.rawValue))
            add(count.part)
        }
        if let distance { add(.decimal(distance.description)) }
        guard let time else { return }
        if reps == nil, distance == nil {
            add(.verbatim(time.description))
        } else {
            let duration: Message = "in \(time)"
            write(.verbatim(" "))
            write(duration.part)
        }
    }

    /// Whether the effort has reps, a time or a distance. A weight alone isn't a set.
    public var isCounted: Bool { reps != nil || time != nil || distance != nil }

    public func has(_ measure: Measure) -> Bool {
        switch measure {
        case .weight: weight != nil
        case .reps: reps != nil
        case .distance: distance != nil
        case .time: time != nil
        }
    }
}

/// One measure of an effort. The cases are in display order.
public enum Measure: String, Choice {
    case weight, reps, distance, time
}

extension ExerciseKind {
    public var weightSign: String {
        switch self {
        case .weighted, .distance: ""
        case .bodyweight, .timed: "+"
        case .assisted: "−"
        }
    }
}
