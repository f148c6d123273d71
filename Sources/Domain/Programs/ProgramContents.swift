/// A program with its routines: the one structure of which text and forms are two views.
public struct ProgramContents: Equatable, Sendable {
    public var program: Program
    /// In the order in which they first come.
    public var routines: [Routine]

    public init(_ program: Program, routines: [Routine]) {
        self.program = program
        self.routines = routines
    }

    /// It changes whenever the program or any of its routines is saved.
    public var version: Version {
        Version(
            of: [program.version.rawValue]
                + routines.flatMap { [$0.id.rawValue, $0.version.rawValue] })
    }

    public var slots: [Slot] { routines.flatMap(\.slots) }

    /// The numbers, in the order in which they first come, each under a name that no other has.
    public var numbers: [ProgramNumber] {
        var order: [ProgressionID] = []
        var sharing: [ProgressionID: [Slot]] = [:]
        for slot in slots {
            guard let id = slot.progression?.id else { continue }
            if sharing[id] == nil { order.append(id) }
            sharing[id, default: []].append(slot)
        }
        var names = NumberNames()
        return order.compactMap { id in
            guard let slots = sharing[id], let lead = slots.max(by: { $0.rank < $1.rank }) else {
                return nil
            }
            let owner = slots.first { $0.progression?.name == nil } ?? lead
            return ProgramNumber(id: id, name: names.unique(NumberName(of: owner)), lead: lead)
        }
    }

    /// Gives the program the IDs of what it replaces, so that each lift keeps its state and the
    /// lifter their place. What is new gets an ID from `newID`.
    ///
    /// A routine is recognised by its name, or else by its place. A number is recognised by its
    /// name, or else by its slot: it was only given another label.
    public func replacing(_ old: ProgramContents?, newID: () -> UInt128) -> ProgramContents {
        let predecessors = predecessors(among: old?.routines ?? [])
        var routineIDs: [RoutineID: RoutineID] = [:]
        var oldSlots: [SlotID: Slot] = [:]
        for (routine, predecessor) in zip(routines, predecessors) {
            routineIDs[routine.id] = predecessor?.id ?? RoutineID(bits: newID())
            var unused = predecessor?.slots ?? []
            for slot in routine.slots {
                let index = unused.firstIndex { $0.exercise.id == slot.exercise.id }
                oldSlots[slot.id] = index.map { unused.remove(at: $0) }
            }
        }
        let numberIDs = numberIDs(replacing: old?.numbers ?? [], oldSlots: oldSlots, newID: newID)

        let newRoutines = zip(routines, predecessors).map { routine, predecessor in
            let slots = routine.slots.map { slot in
                var renamed = slot
                renamed.id = oldSlots[slot.id]?.id ?? SlotID(bits: newID())
                if let id = slot.progression.flatMap({ numberIDs[$0.id] }) {
                    renamed.progression?.id = id
                }
                return renamed
            }
            var renamed = Routine(
                id: routineIDs[routine.id] ?? routine.id, name: routine.name, slots: slots,
                revision: predecessor?.revision ?? 0)
            renamed.note = routine.note
            return renamed
        }
        var unusedDays = old?.program.days ?? []
        let days = program.days.map { day in
            let routine = routineIDs[day.routine] ?? day.routine
            let index = unusedDays.firstIndex { $0.routine == routine && $0.week == day.week }
            return index.map { unusedDays.remove(at: $0) }
                ?? ProgramDay(id: ProgramDayID(bits: newID()), routine: routine, week: day.week)
        }
        var newProgram = Program(
            id: old?.program.id ?? ProgramID(bits: newID()), name: program.name, days: days,
            revision: old?.program.revision ?? 0)
        newProgram.header = program.header
        newProgram.habits = old?.program.habits ?? ProgramHabits()
        return ProgramContents(newProgram, routines: newRoutines)
    }

    private func predecessors(among old: [Routine]) -> [Routine?] {
        var unused = Array(old.indices)
        func take(where matches: (Int) -> Bool) -> Routine? {
            unused.firstIndex(where: matches).map { old[unused.remove(at: $0)] }
        }
        let oldKeys = old.map { $0.name?.key }
        let byName = routines.map { $0.name?.key }.map { key in take { oldKeys[$0] == key } }
        return byName.enumerated().map { place, found in found ?? take { $0 == place } }
    }

    private func numberIDs(
        replacing old: [ProgramNumber], oldSlots: [SlotID: Slot], newID: () -> UInt128
    ) -> [ProgressionID: ProgressionID] {
        let byName = Dictionary(old.map { ($0.name.key, $0.id) }) { first, _ in first }
        let numbers = numbers
        var taken = Set(numbers.compactMap { byName[$0.name.key] })
        var ids: [ProgressionID: ProgressionID] = [:]
        for number in numbers {
            let relabelled = oldSlots[number.lead.id]?.progression.flatMap {
                $0.name == number.lead.progression?.name ? $0.id : nil
            }
            ids[number.id] =
                byName[number.name.key]
                ?? relabelled.flatMap { taken.insert($0).inserted ? $0 : nil }
                ?? ProgressionID(bits: newID())
        }
        return ids
    }
}

/// One of a program's numbers.
public struct ProgramNumber: Sendable {
    public let id: ProgressionID
    public let name: NumberName
    /// See `Slot.rank`.
    public let lead: Slot
}

/// "Squat (T1)"
public struct NumberName: Equatable, Sendable, CustomStringConvertible {
    public var base: Name
    public var label: Name?

    public init(_ base: Name, label: Name? = nil) {
        self.base = base
        self.label = label
    }

    public init(of slot: Slot) {
        self.init(slot.progression?.name ?? slot.exercise.name, label: slot.progression?.label)
    }

    public var description: String { label.map { "\(base) (\($0))" } ?? base.rawValue }
    public var title: Message { label.map { "\(.exercise(base)) (\($0))" } ?? .exercise(base) }
    public var key: String { "\(base.key)\n\(label?.key ?? "")" }
}

/// Hands out names. One that is taken gets a number as its label.
struct NumberNames {
    private var taken: Set<String>

    init(taken: [NumberName] = []) { self.taken = Set(taken.map(\.key)) }

    mutating func unique(_ name: NumberName) -> NumberName {
        var candidate = name
        var count = 1
        while !taken.insert(candidate.key).inserted {
            count += 1
            let words = [name.label.map { String($0.rawValue.prefix(40)) }, String(count)]
            candidate.label = Name(rawValue: words.compactMap(\.self).joined(separator: " "))
        }
        return candidate
    }
}
