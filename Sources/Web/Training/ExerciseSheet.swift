import Domain
import Foundation
import Services

/// An exercise as JSON. What follows from its kind and equipment is worked out here, so that the script needn't know.
struct ExerciseSheet: Encodable {
    struct Last: Encodable {
        let workout: WorkoutID
        let day: String
        let sets: [Snapshot.Fields]
    }

    let name: Name
    let kind: ExerciseKind
    let equipment: Equipment
    let muscle: String?
    let measures: [Measure]
    let takesPlates: Bool
    /// In thousandths, by unit.
    let steps: [String: Int]
    let timeStep: Int
    let usualRest: Int
    var aliases: [String]?

    // Only a lifter's own have these.
    var id: ExerciseID?
    var bars: [String: Int]?
    var ownRest: Int?
    var pinnedNote: Note?
    var unit: WeightUnit?
    var isArchived: Bool?
    var catalogueName: Name?
    var last: Last?
    var bests: [[Double]]?

    init(_ item: TrainingKit.Item) {
        let details = item.exercise.details
        self.init(details)
        (id, unit, isArchived) = (item.exercise.id, item.exercise.unit, item.exercise.isArchived)
        (ownRest, pinnedNote, catalogueName) = (
            details.ownRest?.rawValue, details.pinnedNote, item.exercise.catalogueName
        )
        bars = Self.byUnit(details.bar)
        bests = Snapshot.merits(of: item.bests, kind)
        last = item.lastTime.map {
            Last(workout: $0.workoutID, day: $0.day.description, sets: $0.sets.map(Snapshot.fields))
        }
    }

    private init(_ details: ExerciseDetails, aliases: [String]? = nil) {
        let traits = details.traits
        (name, kind, equipment, muscle) = (details.name, traits.kind, traits.equipment, traits.muscleGroup?.words)
        (measures, takesPlates) = (traits.measures, traits.takesPlates)
        (steps, timeStep, usualRest) = (Self.byUnit(details.step), traits.timeStep.rawValue, traits.usualRest.rawValue)
        self.aliases = aliases
    }

    /// The catalogue, and a blank for each kind of exercise that a lifter can create.
    static func catalogueFile() throws -> [UInt8] {
        let name = try Name(typed: "Blank")
        let blanks = ExerciseKind.allCases.flatMap { kind in
            Equipment.allCases.map {
                ExerciseSheet(ExerciseDetails(name: name, traits: ExerciseTraits(kind: kind, equipment: $0)))
            }
        }
        let offers = Catalogue.offers.map {
            ExerciseSheet(ExerciseDetails(name: $0.name, traits: $0.traits), aliases: $0.aliases)
        }
        return try JSONEncoder.stable.bytes(of: ["offers": offers, "blanks": blanks])
    }

    private static func byUnit(_ weight: (WeightUnit) -> Weight?) -> [String: Int] {
        WeightUnit.allCases.reduce(into: [:]) { $0[$1.rawValue] = weight($1)?.thousandths }
    }
}
