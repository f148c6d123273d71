/// The formulas were fitted to men's and women's results separately.
public enum Sex: String, Choice {
    case male, female
}

/// Ways to compare totals across bodyweights.
public enum ScoreFormula: CaseIterable, Sendable {
    case wilks, wilks2020, dots, ipfGL
}

public struct Score: Equatable, Sendable {
    public enum Result: Equatable, Sendable {
        case points(Double)
        /// The bodyweight was outside the formula's range, so the nearer end of that range was used.
        case clamped(points: Double, kilograms: Double)
        case noScore(underKilograms: Double)
    }

    public let formula: ScoreFormula
    public let result: Result

    public init(formula: ScoreFormula, result: Result) {
        self.formula = formula
        self.result = result
    }

    public var points: Double? {
        switch result {
        case .points(let points), .clamped(let points, _): points
        case .noScore: nil
        }
    }
}

/// A powerlifting total and its scores.
public struct StrengthScores: Equatable, Sendable {
    public let totalKilograms: Double
    public let wilks: Score
    public let others: [Score]

    public init(totalKilograms: Double, wilks: Score, others: [Score]) {
        self.totalKilograms = totalKilograms
        self.wilks = wilks
        self.others = others
    }
}

/// What the Wilks form can be filled with for a lifter.
public struct WilksPrefill: Equatable, Sendable {
    public let sex: Sex?
    public let bodyweight: Weight?
    public let lifts: [CompetitionLift: Weight]

    public init(sex: Sex?, bodyweight: Weight?, lifts: [CompetitionLift: Weight]) {
        self.sex = sex
        self.bodyweight = bodyweight
        self.lifts = lifts
    }
}
