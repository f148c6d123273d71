/// The targets that an entry was given when its workout was started. They never change afterwards.
public struct Prescription: Equatable, Sendable {
    public static let mostAlternatives = 8

    /// With their weights calculated, except for shares of a top set that is still to be lifted.
    public var targets: [SetTarget]
    public var rest: Seconds?
    public var reason: Name?
    public var basis: Basis?
    /// The slot that it was made for. A substitute has the slot of the exercise that it replaced.
    public var slot: SlotID?
    public var note: Note?
    /// The exercises that the routine offers in this one's place.
    public var alternatives: [Name] = []
    /// Whether it was planned for an easy week: one in the program, or one that was asked for.
    public var isEasy = false

    /// The number that the prescription came from, and the terms on which it will be judged.
    public struct Basis: Equatable, Sendable {
        public let progression: ProgressionID
        public var state: ProgressionState
        /// When the server calculated the prescription. A phone may start the workout much later,
        /// and by another clock. Events in between were unknown to this plan, and so are ordered
        /// after it.
        public let madeAt: Instant
        /// The week's sets and the rules. A plan of format 1 has none until it is given its slot's.
        public var scheme: Scheme?
        public var place: ProgramPlace?
        /// Whether `state` counts as it is, whatever earlier events would give. That is so for a
        /// lift that only follows the lifter, and for what format 1 prescribed.
        public var isAuthoritative = true

        public init(_ progression: ProgressionID, at state: ProgressionState, since time: Instant) {
            self.progression = progression
            self.state = state
            madeAt = time
        }

        var isOfEasyWeek: Bool { block?.isEasy == true }
        var week: Int { scheme?.ownWeeks == nil ? place?.week ?? 1 : state.stage + 1 }
        var block: Scheme.Block? { scheme.flatMap { $0.block(inWeek: week) ?? $0.blocks.last } }
    }

    public init(
        targets: [SetTarget], rest: Seconds? = nil, reason: Name? = nil, basis: Basis? = nil
    ) {
        self.targets = targets
        self.rest = rest
        self.reason = reason
        self.basis = basis
    }

    /// The prescription for a substitute exercise: the same sets, without the weights. Nil unless
    /// both go by reps.
    ///
    /// - Parameter keepingReps: if false, the substitute is offered the reps of its own last time.
    public func forSubstitute(of traits: ExerciseTraits, keepingReps: Bool) -> Prescription? {
        let hasReps = targets.contains { $0.time == nil && $0.distance == nil }
        guard traits.measures.contains(.reps), hasReps else { return nil }
        let sets = targets.filter(\.isWorking).map { target in
            var plain = SetTarget(
                target.count, of: keepingReps || target.isTotal ? target.reps : nil)
            plain.isTotal = target.isTotal
            return plain
        }
        var substitute = Prescription(targets: sets, rest: rest)
        substitute.slot = slot
        substitute.isEasy = isEasy
        return substitute
    }
}

/// A workout that is ready to be started.
public struct WorkoutPlan: Equatable, Sendable {
    public struct Item: Equatable, Sendable {
        /// Set by a phone that has started the workout offline.
        public let id: EntryID?
        public let exercise: ExerciseLabel
        public let superset: Int?
        public var prescription: Prescription

        public init(
            id: EntryID? = nil, _ exercise: ExerciseLabel, superset: Int?,
            prescription: Prescription
        ) {
            self.id = id
            self.exercise = exercise
            self.superset = superset
            self.prescription = prescription
        }
    }

    /// Nil when a past workout is being repeated.
    public let routine: RoutineID?
    public let title: Name?
    public let items: [Item]

    public init(routine: RoutineID?, title: Name?, items: [Item]) {
        self.routine = routine
        self.title = title
        self.items = items
    }
}
