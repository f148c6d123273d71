/// Names a program of the library, in its address.
public struct LibraryKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init?(rawValue: String) {
        guard LibraryProgram.all.contains(where: { $0.slug == rawValue }) else { return nil }
        self.rawValue = rawValue
    }

    fileprivate init(known slug: String) { rawValue = slug }

    public var program: LibraryProgram? { LibraryProgram.all.first { $0.slug == rawValue } }
}

/// A program that comes with the app. Starting one makes the lifter a copy of their own.
public struct LibraryProgram: Sendable {
    public enum Experience: String, Choice { case beginner, intermediate, advanced }
    public enum Gear: String, Choice { case barbell, dumbbells, machines, bodyweight }

    public static let all = beginners + strength + peaking + muscle

    fileprivate let slug: String
    public let experience: [Experience]
    public let daysAWeek: ClosedRange<Int>
    public let gear: Gear
    /// About how long a workout takes.
    public let minutes: Int
    /// Who it is for, and how it goes.
    public let purpose: Message
    /// How long to stay on it.
    public let length: Message
    public let starting: Message
    /// Whose it is, and which reading of it this is.
    public let credit: Message
    /// The numbers to ask for first, if not in the order of the text.
    public let askingOrder: [String]
    public let text: String

    init(
        _ slug: String, for experience: Experience..., days: ClosedRange<Int>,
        gear: Gear = .barbell,
        minutes: Int, purpose: Message, length: Message, starting: Message, credit: Message,
        asking: [String] = [], text: String
    ) {
        self.slug = slug
        self.experience = experience
        daysAWeek = days
        self.gear = gear
        self.minutes = minutes
        self.purpose = purpose
        self.length = length
        self.starting = starting
        self.credit = credit
        askingOrder = asking
        self.text = text
    }

    public var key: LibraryKey { LibraryKey(known: slug) }
    public var name: Name { Name(known: String(text.prefix { !$0.isNewline })) }
}

/// The three questions that narrow the library. Nil is any.
public struct LibraryFilter: Equatable, Sendable {
    public static let dayChoices = 2...6

    public var experience: LibraryProgram.Experience?
    public var days: Int?
    public var gear: LibraryProgram.Gear?

    public init(
        experience: LibraryProgram.Experience? = nil, days: Int? = nil,
        gear: LibraryProgram.Gear? = nil
    ) {
        self.experience = experience
        self.days = days
        self.gear = gear
    }

    /// Those that fit every answer or, if there are none, those that fit the most. Equipment
    /// counts for more than the other two together.
    public var matches: (programs: [LibraryProgram], isExact: Bool) {
        let misfits = LibraryProgram.all.map { program in
            (gear.map { $0 == program.gear } == false ? 3 : 0)
                + (days.map(program.daysAWeek.contains) == false ? 1 : 0)
                + (experience.map(program.experience.contains) == false ? 1 : 0)
        }
        let least = misfits.min()
        return (zip(LibraryProgram.all, misfits).filter { $1 == least }.map(\.0), least == 0)
    }
}

/// What to ask a lifter who starts a program.
public struct StartingQuestions: Sendable {
    /// The numbers that need a weight. A line with alternatives finds its own in the first workout.
    public let numbers: [ProgramNumber]
    /// The exercises of each line that has alternatives. Lines with the same ones count once.
    public let choices: [[ExerciseLabel]]

    public init(for contents: ProgramContents, order: [String]) {
        let lines = contents.routines.flatMap(\.slots.lines)
        let open = lines.filter { $0.last?.relation == .alternative }
        let settled = Set(
            lines.filter { $0.last?.relation != .alternative }.joined().map { $0.progression?.id })
        let asked = contents.numbers.filter {
            $0.lead.needsNumber && settled.contains($0.id) && $0.lead.exercise.kind == .weighted
        }
        let place = { (number: ProgramNumber) in
            order.firstIndex(of: number.name.description) ?? .max
        }
        numbers = asked.sorted { place($0) < place($1) }
        choices = open.map { $0.map(\.exercise) }.reduce(into: []) {
            if !$0.contains($1) { $0.append($1) }
        }
    }
}

extension Routine {
    /// Puts an alternative first in its line.
    public mutating func prefer(_ id: SlotID) {
        slots = slots.lines.flatMap { line -> [Slot] in
            guard let index = line.firstIndex(where: { $0.id == id }),
                line[index].relation == .alternative
            else { return line }
            var line = line
            let usual = line[0]
            line.swapAt(0, index)
            line[0].relation = nil
            line[0].isPaired = usual.isPaired
            line[0].note = line[0].note ?? usual.note
            line[index].relation = .alternative
            line[index].isPaired = false
            line[index].note = nil
            return line
        }
    }
}

/// A program of the library, as it is offered to one lifter.
public struct LibraryOffer: Sendable {
    public let program: LibraryProgram
    public let contents: ProgramContents
    public let questions: StartingQuestions
    /// For each number of `questions`: what the log suggests, and whether it is a main lift.
    public var suggestions: [Weight?] = []
    public var areMain: [Bool] = []
    /// The lifter's copy, if they have started it before.
    public var started: ProgramID?

    public init(_ program: LibraryProgram, contents: ProgramContents) {
        self.program = program
        self.contents = contents
        questions = StartingQuestions(for: contents, order: program.askingOrder)
    }
}
