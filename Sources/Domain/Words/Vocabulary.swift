/// What lifters type in one language: the names of the catalogue's exercises, and the words of a
/// notebook. In its file, each is a list of spellings with `|` between them.
public struct Vocabulary: Sendable {
    /// Of every language. Only the beginning of each file is read for them.
    public static let all = Language.all.map { language in
        language.entries.lazy.prefix { $0.isHeader || $0.isVocabulary }
            .reduce(into: Vocabulary()) { $0.add($1) }
    }

    /// By the catalogue's name. The first is the one that is shown.
    public private(set) var exerciseNames: [Name: [Name]] = [:]
    public private(set) var notebookWords: [NotebookWord: [String]] = [:]
    /// The name that is shown, by the catalogue's.
    private(set) var titles: [Name: Name] = [:]
    /// The catalogue's name, by the one that is shown.
    private(set) var catalogueNames: [String: Name] = [:]

    mutating func add(_ entry: POFile.Entry) {
        guard entry.isVocabulary, entry.isTranslated else { return }
        let spellings = entry.forms[0].split(separator: "|").compactMap {
            Name(rawValue: String($0).trimmed)
        }
        if entry.context == "exercise", let name = Name(rawValue: entry.singular),
            let shown = spellings.first
        {
            exerciseNames[name] = spellings
            titles[name] = shown
            catalogueNames[shown.rawValue] = name
        } else if let word = NotebookWord(rawValue: entry.singular) {
            notebookWords[word] = spellings.map(\.rawValue)
        }
    }
}

/// The English words of a notebook that have their like in other languages. The comments are for
/// translators.
public enum NotebookWord: String, CaseIterable, Sendable {
    /// 3 sets
    case sets
    /// 8 reps
    case reps
    /// 80 kg
    case kg
    /// 180 lb
    case lb
    /// 60 seconds
    case seconds
    /// 20 minutes
    case minutes
    /// 2 hours
    case hours
    /// 400 metres
    case metres
    /// 5 km
    case km
    /// Between numbers: 3 sets of 8, 100 kg for 5, or 100 times 5
    case of
    /// Before a weight: 3x8 with 80 kg, or 3x8 at 80
    case with
    /// Before a time: 5 km in 25:00
    case `in`
    /// Between sets: 100x5 and 90x8, or 100x5 then 90x8
    case and
    /// The barbell without plates: bar x10
    case bar
    /// Before the word for bar: empty bar x10
    case empty
    /// In place of a weight: bodyweight x10
    case bodyweight
    /// Before or after sets: warmup 60x5, or 60x5 warmup
    case warmup
    /// Before or after sets: drop 60x10, or 60x10 drop
    case drop
    /// After sets: 100x5 failure, or 100x5 to failure
    case failure
    /// After a weight: 40 each side x5
    case each
    /// Numbers a line: Set 2: 100x5, or 2nd set: 100x5
    case set
    /// Numbers a workout: Day 2
    case day
    /// At the start of a line: today squat 100x5
    case today
    /// At the start of a line: yesterday squat 100x5
    case yesterday
    /// Says that sets weren't done: skipped, planned or cancelled
    case skipped
    /// After a single that wasn't lifted: 120x1 missed
    case missed
    /// Makes a line a remark, so no exercise's name may have it: next time 85x5, or goal 100x5
    case goal
}

extension POFile.Entry {
    var isVocabulary: Bool { context == "exercise" || context == "notebook" }
}
