import Domain

extension Option {
    static let exerciseKinds = ExerciseKind.allCases.map { Option($0, $0.rawValue.sentence) }
    static let equipment = Equipment.allCases.map { Option($0, $0.rawValue.sentence) }
    static let muscleGroups = [Option("", "Not stated")] + MuscleGroup.allCases.map { Option($0, $0.words.sentence) }
    static let roles = [Option("", "None")] + CompetitionLift.allCases.map { Option($0, $0.rawValue.sentence) }
}

extension String {
    fileprivate var sentence: String { prefix(1).uppercased() + dropFirst() }
}
