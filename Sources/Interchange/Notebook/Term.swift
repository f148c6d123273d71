import Domain

/// One of the numbers in `100kg x 5,5,4`, with whatever says what it is.
struct Term {
    enum Sense: Equatable {
        case weight(WeightUnit?)
        case reps, sets
        /// In so many seconds.
        case time(Double)
        case distance(DistanceUnit)
    }

    private static let senses: [String: Sense] = {
        let spellings: [(Sense, String)] = [
            (.weight(.kg), "kg kgs kilo kilos кг"), (.weight(.lb), "lb lbs pound pounds"), (.reps, "rep reps wdh"),
            (.sets, "set sets"), (.time(1), "s sec secs second seconds"), (.time(60), "min mins minute minutes"),
            (.time(3600), "h hr hrs hour hours"), (.distance(.m), "m meter meters metre metres"),
            (.distance(.km), "km k"),
            (.distance(.yd), "yd yds yard yards"), (.distance(.mi), "mi mile miles"),
        ]
        return Dictionary(
            uniqueKeysWithValues: spellings.flatMap { sense, words in
                words.split(separator: " ").map { (String($0), sense) }
            })
    }()

    /// As they stood between commas or slashes. Two of them may be one number with a decimal comma.
    var parts: [String]
    /// The index of each one's token.
    var places: [Int] = []
    var sense: Sense?
    var hasSlashes = false
    /// `-20` is help.
    var isNegative = false
    /// `BW` with nothing added.
    var isBodyOnly = false

    static func sense(of word: String) -> Sense? { senses[word] }

    var isWeight: Bool { if case .weight = sense { true } else { false } }

    /// Whether its comma can be a decimal one. `1,000` is too ambiguous.
    var canBeOneNumber: Bool {
        parts.count == 1
            || (parts.count == 2 && !hasSlashes && parts[1].utf8.count <= 2 && !parts.joined().contains("."))
    }

    var amount: Double? { canBeOneNumber ? Double(parts.joined(separator: ".")) : nil }

    /// Nil unless each part is a whole number.
    var counts: [Int]? {
        let counts = parts.compactMap { Double($0).flatMap { Int(exactly: $0) } }
        return counts.count == parts.count ? counts : nil
    }

    var single: Int? { parts.count == 1 ? counts?.first : nil }

    /// As `5,62,5` does: reps, and then the next weight.
    var endsInDecimal: Bool {
        guard let counts, counts.count > 2, !hasSlashes else { return false }
        return [5, 25, 75].contains(counts[counts.count - 1]) && counts[counts.count - 2] / 2 > counts[0]
    }
}
