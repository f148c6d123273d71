/// An exercise's editable settings. Those left unset default by the exercise's equipment.
public struct ExerciseDetails: Equatable, Sendable {
    /// The allowed rest in seconds, besides zero. A shorter value was meant as minutes.
    public static let allowedRest = 10...3600

    public var name: Name
    public var traits: ExerciseTraits
    /// The lifter's own weight increment. It applies only to weights in the same unit.
    public var ownStep: Weight?
    public var ownBar: Weight?
    /// The lifter's own rest time. Zero turns the rest clock off.
    public var ownRest: Seconds?
    /// Shown whenever the exercise is done: "pins at 11".
    public var pinnedNote: Note?
    /// Whether the weight of a dumbbell exercise is that of both dumbbells together.
    public var weighsPair = false
    /// The muscles that the lifter, or a file of theirs, has named. If nil, they follow from the name.
    public var ownMuscles: Muscles?
    /// A video or a page that shows the exercise.
    public var link: OutsideLink?
    /// The only weights that there are, lightest first. It isn't stored: `Gym.details(of:)` fills it.
    public internal(set) var rack: [Weight] = []

    public init(
        name: Name, traits: ExerciseTraits, ownStep: Weight? = nil, ownBar: Weight? = nil,
        ownRest: Seconds? = nil, pinnedNote: Note? = nil
    ) {
        self.name = name
        self.traits = traits
        self.ownStep = ownStep
        self.ownBar = ownBar
        self.ownRest = ownRest
        self.pinnedNote = pinnedNote
    }

    public var rest: Seconds { ownRest ?? traits.usualRest }

    public func step(in unit: WeightUnit) -> Weight {
        if let ownStep, ownStep.unit == unit { return ownStep }
        let usual = traits.equipment.usualStep(in: unit)
        return weighsPair && traits.equipment == .dumbbell ? usual.scaled(by: 2) : usual
    }

    public func rack(in unit: WeightUnit) -> [Weight] { rack.filter { $0.unit == unit } }

    /// The exercise's own bar, to the nearest half unit if it has to be converted.
    public func bar(in unit: WeightUnit) -> Weight? {
        ownBar?.converted(toStepsOf: Weight(clamping: 500, unit: unit))
    }

    /// The bar and plates to load the exercise with. Nil unless it is a weighted barbell exercise.
    public func plates(from inventory: PlateInventory) -> PlateInventory? {
        guard traits.takesPlates else { return nil }
        return bar(in: inventory.unit).map { PlateInventory(bar: $0, stock: inventory.stock) }
            ?? inventory
    }

    public var title: Message { .exercise(name) }

    public var version: Version {
        let parts = [
            name.rawValue, traits.kind.rawValue, traits.equipment.rawValue,
            traits.muscleGroup?.rawValue,
            traits.role?.rawValue, ownStep?.description, ownBar?.description, ownRest?.description,
            pinnedNote?.rawValue,
        ]
        // The later members count only when they are set, so that stored versions still match.
        let later = [weighsPair ? "pair" : nil, ownMuscles?.rawValue, link?.rawValue]
        return Version(of: parts + later.filter { $0 != nil })
    }
}

extension ExerciseTraits {
    public var takesPlates: Bool { equipment == .barbell && kind == .weighted }

    /// The two measures that a set of this exercise has steppers for.
    public var measures: [Measure] {
        switch kind {
        case .weighted, .bodyweight, .assisted: [.weight, .reps]
        case .timed: [.weight, .time]
        case .distance:
            [.none, .machine].contains(equipment) ? [.distance, .time] : [.weight, .distance]
        }
    }

    public var usualRest: Seconds {
        if muscleGroup == .cardio || measures == [.distance, .time] { return Seconds(clamping: 0) }
        if role != nil { return Seconds(clamping: 180) }
        return Seconds(clamping: equipment == .barbell ? 120 : 90)
    }

    /// What one tap on the time's stepper adds.
    public var timeStep: Seconds { Seconds(clamping: kind == .distance ? 30 : 5) }
}

extension Equipment {
    public func usualStep(in unit: WeightUnit) -> Weight {
        let (kilograms, pounds) =
            switch self {
            case .dumbbell: (2000, 5000)
            case .kettlebell: (4000, 5000)
            case .machine: (5000, 10_000)
            case .barbell, .cable, .band, .none, .other: (2500, 5000)
            }
        return Weight(clamping: unit == .kg ? kilograms : pounds, unit: unit)
    }
}
