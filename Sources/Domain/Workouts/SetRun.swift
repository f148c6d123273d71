/// Identical sets in a row, which a notebook writes as one line.
public struct SetRun: Equatable, Sendable {
    public let effort: Effort
    public private(set) var ids: [SetID]

    public var count: Int { ids.count }

    /// "102.5 kg × 5 × 3" is weight, reps and sets. Without a weight it is "8 reps × 3", so that 8 isn't read as one.
    public var notation: String {
        let sets = count > 1 ? [" × ", String(count)] : []
        return switch (effort.weight, effort.reps) {
        case (let weight?, let reps?): String(joining: [weight.description, " × ", reps.description] + sets)
        case (nil, let reps?): String(joining: [reps.description, reps.rawValue == 1 ? " rep" : " reps"] + sets)
        case (let weight, nil): String(joining: [weight?.description ?? "–"] + sets)
        }
    }

    /// No run is longer than one written line may be, so each can go back into a form.
    public static func folding(_ sets: [LoggedSet]) -> [SetRun] {
        var runs: [SetRun] = []
        for set in sets {
            if let last = runs.indices.last, runs[last].effort == set.effort,
                runs[last].count < SetCount.allowed.upperBound
            {
                runs[last].ids.append(set.id)
            } else {
                runs.append(SetRun(effort: set.effort, ids: [set.id]))
            }
        }
        return runs
    }
}
