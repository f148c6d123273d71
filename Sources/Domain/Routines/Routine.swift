/// A named workout that can be done again and again.
public struct Routine: Equatable, Sendable {
    public static let mostSlots = 30
    /// The most sets in one workout.
    public static let mostSets = 300
    /// The most that are in no program, and the most in all.
    public static let mostKept = 200
    public static let mostInAll = 2000

    public let id: RoutineID
    /// Nil only for the draft.
    public var name: Name?
    /// A lifter has at most one draft: the routine that they are building.
    public var isDraft: Bool
    public var slots: [Slot]
    public var note: Note?
    /// How many times the routine has been saved.
    public let revision: Int

    public init(id: RoutineID, name: Name?, isDraft: Bool = false, slots: [Slot], revision: Int = 0)
    {
        self.id = id
        self.name = name
        self.isDraft = isDraft
        self.slots = slots
        self.revision = revision
    }

    public var title: Message { name.map(Message.verbatim) ?? "New routine" }
    public var version: Version { Version(counting: revision) }

    /// The most sets that the routine asks for in one workout.
    public var setCount: Int {
        slots.lines.reduce(0) { $0 + ($1.map(\.scheme.mostSets).max() ?? 0) }
    }

    /// Whether any lift has sets in that week of a program.
    public func hasSets(inWeek week: Int) -> Bool {
        slots.contains { $0.scheme.ownWeeks != nil || $0.scheme.block(inWeek: week) != nil }
    }
}

/// A row in the list of routines.
public struct RoutineHeading: Equatable, Sendable {
    public let id: RoutineID
    public let name: Name
    /// The first program that includes the routine.
    public let program: ProgramHeading?

    public init(id: RoutineID, name: Name, program: ProgramHeading?) {
        self.id = id
        self.name = name
        self.program = program
    }
}

/// Routines as they are copied from another lifter, or sent to the API. They have their rules, but
/// no lifter's progress. Their IDs serve only to show what refers to what.
public struct Blueprint: Equatable, Sendable {
    public var routines: [Routine]
    /// Nil for a single routine.
    public var program: Program?
    /// What to make each exercise as, for a lifter who doesn't have it.
    public var traits: [ExerciseID: ExerciseTraits]

    public init(of routines: [Routine], in program: Program?, traits: [ExerciseID: ExerciseTraits])
    {
        self.routines = routines
        self.program = program
        // The role is dropped: each lifter chooses their own competition lifts.
        self.traits = traits.mapValues {
            ExerciseTraits(kind: $0.kind, equipment: $0.equipment, muscleGroup: $0.muscleGroup)
        }
    }

    public var contents: ProgramContents? {
        program.map { ProgramContents($0, routines: routines) }
    }
}

public typealias RoutineID = Identifier<Routine>

extension Routine {
    /// The routine as it runs outside its program: a lift whose sets go by the program's weeks
    /// counts the weeks in which it has sets by itself.
    public var standingAlone: Routine {
        var routine = self
        for (index, slot) in slots.enumerated() where slot.scheme.ownWeeks == nil {
            guard slot.scheme.stageCount == 1,
                let last = slot.scheme.blocks.compactMap({ $0.weeks?.upperBound }).max()
            else { continue }
            var scheme = slot.scheme
            scheme.ownWeeks = last
            if scheme.fault(inProgramOf: 1) == nil { routine.slots[index].scheme = scheme }
        }
        return routine
    }
}
