import Domain
import Foundation

/// A `WorkoutPlan` as JSON. A phone gets it in the snapshot, and sends it back when it starts that
/// workout, with an ID for each entry. Phones hold it in their queues, so this is a stored format:
/// a new property must be optional.
public struct PlanPayload: Codable, Sendable {
    public struct PrescriptionPayload: Codable, Sendable {
        let targets: [[String: String]]
        let rest: Seconds?
        let reason: String?
        let note: String?
        let alternatives: [String]?
        let branches: [BranchPayload]?
        let isAssisted: Bool?
        /// `slot`, `basis` and `isEasy` are opaque to the phone, which only sends them back.
        let slot: SlotID?
        let basis: Basis?
        let isEasy: Bool?

        public init(_ prescription: Prescription, of kind: ExerciseKind, translator: Translator) {
            let goal = prescription.plusGoal
            targets = prescription.targets.map { target in
                var fields = target.payload(translator)
                if let goal, goal.target == target {
                    fields["goal"] = translator.text(of: goal.words)
                }
                return fields
            }
            rest = prescription.rest
            reason = prescription.reason?.rawValue
            note = prescription.note?.rawValue
            alternatives =
                prescription.alternatives.isEmpty ? nil : prescription.alternatives.map(\.rawValue)
            let all = prescription.branches
            branches = all.isEmpty ? nil : all.map { BranchPayload($0, translator: translator) }
            isAssisted =
                kind == .assisted && prescription.targets.contains { $0.load != nil } ? true : nil
            slot = prescription.slot
            basis = prescription.basis.map(Basis.init)
            isEasy = prescription.isEasy ? true : nil
        }
    }

    struct Basis: Codable, Sendable {
        let progression: ProgressionID
        /// In milliseconds.
        let at: Int
        let weight: Weight?
        let stage: Int
        let extraReps: Int
        let firstStageWeight: Weight?
        /// In the notation.
        let scheme: String?
        let followsFromEarlier: Bool?
        let program: ProgramID?
        let cycle: Int?
        let week: Int?

        init(_ basis: Prescription.Basis) {
            progression = basis.progression
            at = basis.madeAt.milliseconds
            weight = basis.state.weight
            stage = basis.state.stage
            extraReps = basis.state.extraReps
            firstStageWeight = basis.state.firstStageWeight
            scheme = basis.scheme?.text
            followsFromEarlier = basis.isAuthoritative ? nil : true
            program = basis.place?.program
            cycle = basis.place?.cycle
            week = basis.place?.week
        }

        func value() throws(InputProblem) -> Prescription.Basis {
            let state = ProgressionState(
                weight: weight, stage: stage, extraReps: extraReps,
                firstStageWeight: firstStageWeight)
            var basis = Prescription.Basis(progression, at: state, since: Instant(milliseconds: at))
            basis.scheme = scheme.flatMap { try? Scheme(text: $0) }
            guard (basis.scheme == nil) == (scheme == nil) else { throw PlanPayload.unreadable }
            basis.isAuthoritative = followsFromEarlier != true
            if let program, let cycle, let week {
                basis.place = ProgramPlace(program, cycle: cycle, week: week)
            }
            return basis
        }
    }

    struct Line: Codable, Sendable {
        let id: EntryID?
        let exercise: ExerciseID
        let name: String
        let kind: ExerciseKind
        let superset: UInt16?
        let plan: PrescriptionPayload
    }

    private static let unreadable = InputProblem("is not one that this server gave out")

    let routine: RoutineID?
    let title: String?
    let entries: [Line]

    public init(_ plan: WorkoutPlan, translator: Translator) {
        routine = plan.routine
        title = plan.title?.rawValue
        entries = plan.items.map { item in
            Line(
                id: item.id, exercise: item.exercise.id, name: item.exercise.name.rawValue,
                kind: item.exercise.kind,
                superset: item.superset.map(UInt16.init(clamping:)),
                plan: PrescriptionPayload(
                    item.prescription, of: item.exercise.kind, translator: translator))
        }
    }

    /// Decodes a plan. It is validated like any form input, since it comes from the phone.
    static func plan(in text: String) throws(InputProblem) -> WorkoutPlan {
        guard let sheet = try? JSONDecoder().decode(PlanPayload.self, from: Data(text.utf8)),
            (1...Routine.mostSlots).contains(sheet.entries.count)
        else { throw unreadable }
        return try WorkoutPlan(
            routine: sheet.routine, title: sheet.title.map(Name.init(typed:)),
            items: sheet.entries.map(item))
    }

    private static func item(_ line: Line) throws(InputProblem) -> WorkoutPlan.Item {
        let plan = line.plan
        let targets = plan.targets.prefix(SetTarget.mostRows).compactMap(SetTarget.init(payload:))
        let sets = targets.reduce(0) { $0 + $1.count.rawValue }
        guard targets.count == plan.targets.count, SetCount.allowed.contains(sets) else {
            throw unreadable
        }
        var prescription = try Prescription(
            targets: targets, rest: plan.rest, reason: plan.reason.map(Name.init(typed:)),
            basis: plan.basis?.value())
        prescription.slot = plan.slot
        prescription.isEasy = plan.isEasy ?? false
        prescription.note = try plan.note.map(Note.init(typed:))
        prescription.alternatives = try (plan.alternatives ?? []).prefix(
            Prescription.mostAlternatives
        ).map(Name.init(typed:))
        return try WorkoutPlan.Item(
            id: line.id,
            ExerciseLabel(id: line.exercise, name: Name(typed: line.name), kind: line.kind),
            superset: line.superset.map(Int.init), prescription: prescription)
    }
}
