/// What the summary of a finished workout says. `Public/scripts/rules/review.js` has the same rules,
/// but for `nextTargets`.
extension Workout {
    /// "Not done: Leg curl (3 sets), Dip." A skipped exercise was left out on purpose.
    public var undone: Message? {
        let parts = entries.filter(isWaiting).map { entry -> Message in
            let toGo = setCounts(of: entry).toGo
            let name = entry.exercise.title
            return toGo == 0 ? name : "\(name) (\(toGo, "set", "sets"))"
        }
        return parts.isEmpty ? nil : "Not done: \(parts.listed)."
    }

    /// Compares all of an exercise's sets with last time's: the top weight, or else the reps or the
    /// time, set for set. It is given for the exercise's last entry only.
    public func comparison(at entry: Entry, with lastTime: [SetContent]) -> Message? {
        let own = performed.filter { $0.exercise.id == entry.exercise.id }
        let today = own.flatMap(\.sets).map(\.content).filter(\.isCountedSet).map(\.effort)
        let before = lastTime.filter(\.isCountedSet).map(\.effort)
        let kind = entry.exercise.kind
        guard own.last?.id == entry.id, kind != .distance,
            let top = today.map({ $0.load(for: kind) }).max(),
            let oldTop = before.map({ $0.load(for: kind) }).max()
        else { return nil }

        if abs(top - oldTop) > Weight.toleranceInKilograms {
            let unit = (today + before).lazy.compactMap(\.weight).first?.unit ?? .kg
            let gap: Message =
                "\((abs(top - oldTop) / unit.kilograms).shortFigure) \(unit.rawValue)"
            return top > oldTop ? "\(gap) heavier than last time" : "\(gap) lighter than last time"
        }
        guard today.count == before.count else {
            return "\(today.count, "set", "sets"), and last time \(before.count)"
        }
        func total(_ efforts: [Effort]) -> Int {
            efforts.reduce(0) {
                $0 + ((kind == .timed ? $1.time?.rawValue : $1.reps?.rawValue) ?? 0)
            }
        }
        let gain = total(today) - total(before)
        guard gain != 0 else { return "As last time" }
        guard kind != .timed else {
            let time = Seconds(clamping: abs(gain))
            return gain > 0 ? "\(time) longer than last time" : "\(time) shorter than last time"
        }
        return gain > 0
            ? "\(gain, "rep", "reps") more than last time"
            : "\(-gain, "rep", "reps") fewer than last time"
    }

    /// "Next: 105 kg × 5 × 3" for each planned entry: its heaviest sets, when its slot next comes up.
    public func nextTargets(in plans: [WorkoutPlan]) -> [EntryID: Message] {
        let upcoming = plans.flatMap(\.items)
        return performed.reduce(into: [:]) { next, entry in
            guard let plan = prescriptions[entry.id] else { return }
            let own = upcoming.filter { $0.exercise.id == entry.exercise.id }.map(\.prescription)
            let number = plan.basis?.progression
            let following =
                own.first { $0.slot == plan.slot }
                ?? own.first { number != nil && $0.basis?.progression == number }
            let kind = entry.exercise.kind
            let load = { (target: SetTarget) in Effort(weight: target.weight).load(for: kind) }
            guard let top = following?.targets.filter(\.isWorking).max(by: { load($0) < load($1) }),
                let line = following?.targets.filter({ $0.isWorking && $0.load == top.load })
                    .runs(for: kind).first
            else { return }
            next[entry.id] = "Next: \(line.notation)"
        }
    }
}
