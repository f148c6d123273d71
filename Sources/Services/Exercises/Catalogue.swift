import Domain

/// The exercises that the app knows by name. A lifter's own row is made from one on first use.
enum Catalogue {
    struct Item {
        let name: String
        let aliases: [String]
        let traits: ExerciseTraits

        init(
            _ name: String, _ equipment: Equipment, _ muscleGroup: MuscleGroup, _ kind: ExerciseKind = .weighted,
            role: CompetitionLift? = nil, also aliases: String...
        ) {
            self.name = name
            self.aliases = aliases
            traits = ExerciseTraits(kind: kind, equipment: equipment, muscleGroup: muscleGroup, role: role)
        }
    }

    private static let names = items.compactMap { Name(rawValue: $0.name) }

    private static let indexByKey = Dictionary(
        items.indices.flatMap { index in
            ([items[index].name] + items[index].aliases).compactMap(Name.init(rawValue:)).map { ($0.key, index) }
        }, uniquingKeysWith: { first, _ in first })

    static func traits(of name: Name) -> ExerciseTraits? {
        index(of: name).map { items[$0].traits }
    }

    /// Leaves out each exercise that the lifter already has, under whichever of its names.
    static func names(besides own: [Name]) -> [Name] {
        let taken = Set(own.compactMap(index))
        return names.indices.filter { !taken.contains($0) }.map { names[$0] }
    }

    /// Plurals count too: "Pull-ups", "Crunches".
    private static func index(of name: Name) -> Int? {
        let key = name.key
        let singulars = ["s", "es"].filter(key.hasSuffix).map { String(key.dropLast($0.count)) }
        return ([key] + singulars).lazy.compactMap { indexByKey[$0] }.first
    }
}
