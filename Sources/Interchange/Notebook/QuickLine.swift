import Domain

/// Reads one line that a lifter has just typed.
public enum QuickLine {
    public static let longest = 1000

    /// Throws an `InputProblem`, or an `UnlikelyLine`.
    ///
    /// - Parameter exercise: the lifter's or the catalogue's exercise for a name, and the unit that it is done in.
    public static func entries(
        in text: String, preferences: Preferences,
        exercise: @escaping (Name) -> (name: Name, kind: ExerciseKind, unit: WeightUnit?)?
    ) throws -> [WrittenEntry] {
        let line = text.split(whereSeparator: \.isNewline).joined(separator: "; ").trimmed
        guard !line.isEmpty else { throw InputProblem.missing }
        guard line.unicodeScalars.count <= longest else {
            throw InputProblem("can be at most \(longest.grouped) characters long")
        }
        let grammar = Grammar(order: preferences.numberOrder) { exercise($0)?.kind }

        func resolved(_ entries: [LineEntry]) throws -> [(entry: WrittenEntry, kind: ExerciseKind)] {
            try entries.map { found in
                guard let name = found.name else { throw InputProblem("must begin with an exercise, like \(example)") }
                var entry = found.written(as: name) { exercise(name)?.unit ?? preferences.unit }
                let known = exercise(entry.exercise)
                guard found.isEvident || found.sets[0].reps == nil || known?.kind == .bodyweight else {
                    throw InputProblem(
                        "needs a weight and reps, like \(example), or “\(name) \(found.sets[0].reps?.rawValue ?? 0) reps”"
                    )
                }
                entry.exercise = known?.name ?? entry.exercise
                if known?.kind == .weighted {
                    entry.sets = entry.sets.map { $0.weighed(in: known?.unit ?? preferences.unit) }
                }
                return (entry, known?.kind ?? .weighted)
            }
        }
        func reading(_ entries: [LineEntry]) throws -> UnlikelyLine.Reading {
            let entries = try resolved(entries)
            return UnlikelyLine.Reading(
                words: entries.map { $0.entry.notation(for: $0.kind) }.joined(separator: "; "),
                line: entries.map { NotebookWriter.line(for: $0.entry, isSpelledOut: true) }.joined(separator: "; "))
        }
        var example: String { "Squat \(preferences.numberOrder.example)" }

        let entries: [LineEntry]
        do {
            entries = try grammar.entries(in: line)
        } catch {
            guard error == Phrase.badSetCount, let likely = grammar.likelyEntries(in: line) else { throw error }
            throw try UnlikelyLine(asWritten: nil, likely: reading(likely))
        }
        guard !entries.isEmpty else { throw InputProblem("must have an exercise and its sets, like \(example)") }
        guard entries.contains(where: \.isUnlikely) else { return try resolved(entries).map(\.entry) }
        guard let likely = grammar.likelyEntries(in: line) else {
            throw InputProblem("would be \(try reading(entries).words). If so, give the weight its unit")
        }
        throw try UnlikelyLine(asWritten: reading(entries), likely: reading(likely))
    }
}

extension SetContent {
    /// For an exercise that is done with a weight, where none is 0.
    public func weighed(in unit: WeightUnit) -> SetContent {
        var content = self
        content.effort.weight = effort.weight ?? Weight(thousandths: 0, unit: unit)
        return content
    }
}
