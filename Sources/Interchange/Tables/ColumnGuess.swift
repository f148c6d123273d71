import Domain

/// Guesses what the columns of a home-made table hold: by their headings, and then by what is in them.
struct ColumnGuess {
    /// Folded. A word of five letters or more also stands for those that begin with it.
    private static let vocabulary: [(role: ColumnRole, words: [Substring])] = [
        (ColumnRole.bodyweight, "bodyweight bw korpergewicht pesocorporal poidsdecorps poidscorporel lichaamsgewicht"),
        (.workoutNote, "workoutnote sessionnote"), (.setNote, "setnote"),
        (.setNumber, "setnumber setno setnr setorder setindex"), (.kind, "settype setkind type kind"),
        (.isWarmUp, "warmup iswarmup"), (.superset, "superset"), (.distanceUnit, "distanceunit"),
        (.unit, "unit units weightunit einheit unidad unite eenheid enhet"),
        (.start, "start starttime uhrzeit hora heure"),
        (.end, "end endtime finish"),
        (.date, "date day when timestamp datum fecha data dato dia jour tag дата tarih pvm paiva 日付 日期 날짜"),
        (.rpe, "rpe effort"), (.rir, "rir"),
        (.reps, "rep reps repet ripetizioni wdh wiederholung herhaling toisto powtorz opakov tekrar повтор 回数 次数 횟수"),
        (.sets, "set sets serie satz satze sarja sarjat подход セット セット数 组数 세트"),
        (
            .weight,
            "weight load wt gewicht peso carga carico poids charge vikt vekt vægt paino waga ciezar vaha вес 重量 무게"
        ),
        (
            .exercise,
            "exercise lift movement ubung uebung ejercicio exercic esercizio oefening ovning øvelse liike cwiczenie cvik egzersiz упражнение 種目 动作 운동"
        ),
        (.time, "time duration hold zeit dauer tiempo duracion temps duree tempo tijd tid время"),
        (.distance, "distan dist strecke afstand"),
        (
            .comment,
            "note notes comment remark notiz kommentar bemerkung nota notas comentario opmerking заметк комментар メモ 备注"
        ),
        (.title, "workout session routine title training name entrenamiento seance"),
    ].map { ($0.0, $0.1.split(separator: " ")) }

    /// A heading with one of these is about something else: "Total reps", "Target weight".
    private static let derived: Set = [
        "total", "volume", "tonnage", "target", "goal", "planned", "max", "rm", "erm", "estimated", "rest", "previous",
        "last", "best", "avg", "average", "week", "id",
    ]

    private(set) var roles: [ColumnRole]
    private let headings: [Heading]?
    /// For each column, its cells that hold something.
    private let cells: [[String]]
    private let samples: [CSVRow]
    private let isHeaded: Bool

    static func role(of heading: Heading) -> ColumnRole? {
        if let role = heading.evidentRole { return role }
        func role(of word: String) -> ColumnRole? {
            vocabulary.first { $0.words.contains { $0 == word || ($0.count >= 5 && word.hasPrefix($0)) } }?.role
        }
        guard !heading.words.contains(where: derived.contains) else { return .unused }
        if heading.words.count > 1,
            let whole = vocabulary.first(where: { $0.words.contains { $0 == heading.key || $0 + "s" == heading.key } })
        {
            return whole.role
        }
        let roles = heading.words.compactMap(role)
        return roles.contains(.comment) ? .comment : vocabulary.first { roles.contains($0.role) }?.role
    }

    init(headings: [Heading]?, samples: [CSVRow], width: Int) {
        (self.headings, self.samples) = (headings, samples)
        cells = (0..<width).map { column in samples.map { $0[column] }.filter { !$0.saysNothing } }
        let named = (0..<width).map { column in headings.flatMap { Self.role(of: $0[column]) } }
        roles = named.map { $0 ?? .unused }
        isHeaded = Set(roles).intersection([.exercise, .reps, .sets, .weight, .rpe]).count >= 2
        checkHeadings()
        guess(among: named.indices.filter { named[$0] == nil && !cells[$0].isEmpty })
        if let column = roles.firstIndex(of: .sets), countsUp(column) { roles[column] = .setNumber }
        // Where a row is one set, so is what its note is about.
        if !roles.contains(.sets), !roles.contains(.setNote), roles.count(where: { $0 == .reps }) == 1,
            let column = roles.firstIndex(of: .comment)
        {
            roles[column] = .setNote
        }
    }

    /// A bank statement has dates, names and numbers too.
    func isOfLifts(_ context: ReadingContext) -> Bool {
        guard !isHeaded else { return true }
        let names = roles.firstIndex(of: .exercise).map { cells[$0] } ?? []
        return Set(names).compactMap { try? Name(inFile: $0) }.contains { context.kindOfExercise($0) != nil }
            || (headings == nil && Set(names).count * 2 <= names.count && roles.contains(.reps))
    }

    /// "Day" may hold "Monday", and "Time" the time of day. Of two columns with one role, the first has it.
    private mutating func checkHeadings() {
        for column in roles.indices {
            switch roles[column] {
            case .date where !mostly(column, ColumnRole.date.fits), .kind where !mostly(column, ColumnRole.kind.fits):
                roles[column] = .unused
            case .sets where !roles.contains(.reps) && mostly(column, { Int($0) == nil }):
                roles[column] = .reps
            case .time where isBesideReps(column):
                let isClock = mostly(column) { WrittenTime($0)?.milliseconds ?? 0 >= 4 * 3_600_000 }
                roles[column] = isClock ? .start : .workoutLength
            default: break
            }
            let isNumbered = headings?[column].hasNumber == true && roles[column].canRepeat
            if roles[..<column].contains(roles[column]), !isNumbered,
                roles[column] != .weight || headings?[column].weightUnit == nil
            {
                roles[column] = .unused
            }
        }
    }

    private mutating func guess(among unknown: [Int]) {
        var free = unknown
        func give(_ role: ColumnRole, to choose: ([Int]) -> Int?) {
            guard !roles.contains(role), let column = choose(free) else { return }
            roles[column] = role
            free.removeAll { $0 == column }
        }
        let (guess, titles) = (self, roles.indices.filter { roles[$0] == .title })
        give(.date) {
            $0.first { column in guess.mostly(column) { ColumnRole.date.fits($0) && WrittenDate($0)?.year != nil } }
        }
        if !isHeaded { give(.unit) { $0.first { guess.mostly($0, ColumnRole.unit.fits) } } }
        give(.exercise) { ($0 + titles).filter(guess.isText).max { guess.variety(of: $0) < guess.variety(of: $1) } }
        // Beside headings that are understood, one that isn't is more likely a week's number than reps.
        guard !isHeaded || Set(roles).isDisjoint(with: [.reps, .time, .distance]) else { return }
        let counts = free.filter { column in guess.mostly(column) { Double($0.replacing(",", with: ".")) != nil } }
        give(.weight) { free in
            let weights = free.filter { column in guess.mostly(column, ColumnRole.weight.fits) }
            return weights.count < 2 ? nil : weights.max { guess.mean(of: $0) < guess.mean(of: $1) }
        }
        give(.setNumber) { $0.first { counts.contains($0) && guess.countsUp($0) } }
        give(.rpe) { free in
            let left = free.filter(counts.contains)
            return left.count < 2 ? nil : left.last { guess.isEffort($0, amongSeveral: left.count > 2) }
        }
        give(.reps) {
            $0.filter { counts.contains($0) && guess.mean(of: $0) <= 50 }.max {
                guess.mean(of: $0) < guess.mean(of: $1)
            }
        }
        give(.sets) { $0.first { counts.contains($0) && guess.mean(of: $0) <= 10 } }
        give(.comment) { $0.last(where: guess.isText) }
    }

    private func mostly(_ column: Int, _ matches: (String) -> Bool) -> Bool {
        cells[column].count(where: matches) * 10 >= cells[column].count * 6
    }

    private func isText(_ column: Int) -> Bool { mostly(column) { $0.first?.isLetter == true } }

    /// A column of names is nearly always filled in, and changes more often than one of weekdays or of days' titles.
    private func variety(of column: Int) -> Int {
        cells[column].count * 2 + zip(cells[column], cells[column].dropFirst()).count(where: !=)
    }

    private func values(in column: Int) -> [Double] {
        cells[column].compactMap { try? NumberReader().amount(in: $0).value }
    }

    private func mean(of column: Int) -> Double {
        let values = values(in: column)
        return values.reduce(0, +) / Double(max(values.count, 1))
    }

    /// Reps can be from 5 to 10 too. But they have no halves or gaps.
    private func isEffort(_ column: Int, amongSeveral: Bool) -> Bool {
        let values = values(in: column)
        return values.allSatisfy { (5...10).contains($0) }
            && (amongSeveral || values.count < samples.count || values.contains { $0 != $0.rounded() })
    }

    /// 1, 2, 3, 1, 2 numbers the sets, and doesn't say how many there were.
    private func countsUp(_ column: Int) -> Bool {
        let steps = zip(values(in: column), values(in: column).dropFirst())
        return steps.contains { $1 == $0 + 1 }
            && steps.count { $1 == $0 + 1 || $1 == 1 } * 10 >= (cells[column].count - 1) * 9
            && values(in: column).first == 1
    }

    private func isBesideReps(_ column: Int) -> Bool {
        let counted = samples.filter { Int($0[roles.firstIndex(of: .reps)]) ?? 0 > 0 }
        return counted.count { $0[column].contains { $0.isNumber && $0 != "0" } } * 10 > counted.count * 8
    }
}
