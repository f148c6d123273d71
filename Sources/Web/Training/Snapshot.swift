import Domain
import Routes

/// A `TrainingKit` as JSON. `Public/scripts/types.js` describes the same shape. Phones keep the latest across an
/// upgrade, so a change that a script can't do without needs a new `version`, here and in `outbox.js`.
struct Snapshot: Encodable {
    /// A set is the dock's fields, as they would be typed.
    typealias Fields = [String: String]

    struct Inventory: Encodable {
        struct Stock: Encodable {
            let weight: Int
            let pairs: Int
            let size: Int
        }

        let bar: Int
        let stock: [Stock]
    }

    struct Session: Encodable {
        let id: WorkoutID
        let day: String
        let title: Name?
        let start: Int?
        let end: Int?
        let openUntil: Int?
        let entries: [Line]
    }

    struct Line: Encodable {
        let id: EntryID
        let exercise: ExerciseID
        let addedAt: Int
        let superset: Int?
        let isSkipped: Bool
        let warmUpFor: Fields?
        let last: [Fields]
        let bests: [[Double]]
        let plan: PlanSheet.Asked?
        let sets: [Logged]
    }

    struct Logged: Encodable {
        let id: SetID
        let at: Int
        let content: Fields
    }

    let version = 1
    let lifter: LifterID
    let token: String
    let offset: Int
    let unit: WeightUnit
    let restClock: RestClock
    let screen: ScreenHabit
    let inventories: [String: Inventory]
    let exercises: [ExerciseSheet]
    let workouts: [Session]
    let plans: [PlanSheet]?
    /// What an hour of lifting burns, if the bodyweight is known.
    let hourlyCalories: Double?

    init(_ kit: TrainingKit, for lifter: Lifter, token: String) {
        self.lifter = lifter.id
        self.token = token
        offset = kit.offset
        (unit, restClock, screen) = (lifter.preferences.unit, lifter.preferences.restClock, lifter.preferences.screen)
        inventories = kit.inventories.reduce(into: [:]) { all, inventory in
            let stock = inventory.stock.map {
                Inventory.Stock(weight: $0.weight.thousandths, pairs: $0.pairs, size: $0.weight.plateSize)
            }
            all[inventory.unit.rawValue] = Inventory(bar: inventory.bar.thousandths, stock: stock)
        }
        exercises = kit.exercises.map(ExerciseSheet.init)
        workouts = kit.sessions.map(Self.session)
        plans = kit.plans?.map(PlanSheet.init)
        hourlyCalories = kit.bodyweight.map(Activity.weights.caloriesPerHour)
    }

    static func fields(_ set: SetContent) -> Fields {
        Form<TrainingField>(set).setFields.reduce(into: [:]) { $0[$1.name] = $1.value }
    }

    static func merits(of feats: [Feat], _ kind: ExerciseKind) -> [[Double]] {
        feats.map { Merits(of: $0.set, kind: kind) }.map { merits in
            [merits.load, merits.reps, merits.estimate, merits.seconds, merits.metres].map {
                ($0 * 1000).rounded() / 1000
            }
        }
    }

    private static func session(_ session: TrainingKit.Session) -> Session {
        let (workout, timing) = (session.workout, session.workout.timing)
        let entries = workout.entries.map { entry in
            Line(
                id: entry.id, exercise: entry.exercise.id, addedAt: entry.standing.addedAt.milliseconds,
                superset: entry.standing.superset, isSkipped: entry.standing.isSkipped,
                warmUpFor: entry.standing.warmUpFor.map { fields(SetContent(Effort(weight: $0))) },
                last: session.lastTimes[entry.exercise.id]?.sets.map(fields) ?? [],
                bests: merits(of: session.bests[entry.exercise.id] ?? [], entry.exercise.kind),
                plan: workout.prescriptions[entry.id].map(PlanSheet.Asked.init),
                sets: entry.sets.map {
                    Logged(id: $0.id, at: entry.time(of: $0).milliseconds, content: fields($0.content))
                })
        }
        return Session(
            id: workout.id, day: workout.details.day.description, title: workout.details.title,
            start: timing.start?.milliseconds,
            end: timing.end?.milliseconds, openUntil: timing.openUntil?.milliseconds, entries: entries)
    }
}
