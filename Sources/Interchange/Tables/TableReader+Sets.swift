import Domain

extension TableReader {
    /// A negative weight is help.
    mutating func sets(in block: Columns.Block, of row: CSVRow) throws(RowProblem) -> (
        sets: [SetContent], isAssisted: Bool
    ) {
        var (efforts, isAssisted) = ([Effort](), false)
        let time = try cells.time(row[columns[.time]], under: columns.heading(columns[.time]))
        let distance = try distance(in: row)
        let skipped = row[columns[.repScheme]].split(separator: "/").map { $0.allSatisfy { $0 == "-" || $0 == " " } }
        for index in 0..<max(block.reps.count, 1) where !(index < skipped.count && skipped[index]) {
            let cell = row[block.reps.dropFirst(index).first]
            guard !cell.saysNothing || index == 0 else { continue }
            let (weight, isHelp) = try weight(among: block.weights(ofSet: index), in: row)
            isAssisted = isAssisted || isHelp
            for var effort in try self.efforts(in: cell, hasWeight: weight != nil) {
                effort.weight = effort.weight ?? weight
                if index == 0 { (effort.time, effort.distance) = (effort.time ?? time, effort.distance ?? distance) }
                if !format.isOwn { effort.dropUnusedZeros() }
                if effort.isCounted { efforts.append(effort) }
            }
        }
        let holds = row[columns[.timeScheme]]
        if !holds.isEmpty, row[columns[.repScheme]].isEmpty, !efforts.contains(where: { $0.reps?.rawValue != 0 }) {
            efforts = try writtenEfforts(in: holds, kind: .timed, hasWeight: true)
        }
        let repeats = try cells.count(row[columns[.sets]], of: "sets") as SetCount?
        guard efforts.count <= 1 || [1, efforts.count].contains(repeats?.rawValue ?? 1) else {
            throw RowProblem("It says \(row[columns[.sets]].quoted) sets, but lists \(efforts.count).")
        }
        if efforts.count == 1, let repeats { efforts = Array(repeating: efforts[0], count: repeats.rawValue) }
        guard efforts.count <= Entry.maximumSets else {
            throw RowProblem("It has over \(Entry.maximumSets.grouped) sets.")
        }
        let remarks = remarks(in: row)
        return (efforts.map { SetContent($0, kind: remarks.kind, rpe: remarks.rpe, note: remarks.note) }, isAssisted)
    }

    /// A person may write `5,5,4`, `3x8` or `100x5` for reps.
    private mutating func efforts(in cell: String, hasWeight: Bool) throws(RowProblem) -> [Effort] {
        do {
            return [Effort(reps: try cells.count(cell, of: "reps"))]
        } catch {
            guard format == .spreadsheet, Double(cell) == nil else { throw error }
            return try writtenEfforts(in: cell, kind: nil, hasWeight: hasWeight)
        }
    }

    private mutating func writtenEfforts(in cell: String, kind: ExerciseKind?, hasWeight: Bool) throws(RowProblem)
        -> [Effort]
    {
        let grammar = Grammar(order: context.choices.numberOrder ?? context.preferences.numberOrder) { _ in kind }
        guard let sets = try? grammar.sets(in: cell, kind: kind, hasWeight: hasWeight) else {
            throw RowProblem("number of reps", cell, InputProblem("can’t be read"))
        }
        return sets.map { $0.content { reading.missingUnit(context) }.effort }
    }

    /// Of one weight in two units, the rounder is the one that was lifted.
    private mutating func weight(among candidates: [Int], in row: CSVRow) throws(RowProblem) -> (Weight?, isHelp: Bool)
    {
        var best: (weight: Weight, isHelp: Bool)?
        for column in candidates {
            guard let (amount, ownUnit) = try cells.weight(row[column]), amount != 0 || format.isOwn else { continue }
            let cell = row[columns[.unit]]
            let beside = cell.isEmpty ? nil : WeightUnit(inFile: cell)
            guard beside != nil || cell.saysNothing else {
                throw RowProblem("unit", cell, InputProblem("isn’t kg or lb"))
            }
            let unit =
                ownUnit ?? columns.heading(column)?.weightUnit ?? beside ?? soleUnit ?? reading.missingUnit(context)
            guard let weight = Weight(rounding: abs(amount), unit: unit) else { continue }
            if best.map({ $0.weight.thousandths % 250 != 0 && weight.thousandths % 250 == 0 }) ?? true {
                best = (weight, amount < 0)
            }
        }
        return (best?.weight, best?.isHelp ?? false)
    }

    /// Where no unit is given, those who lift in pounds run in miles.
    private func distance(in row: CSVRow) throws(RowProblem) -> Distance? {
        let (cell, beside) = (row[columns[.distance]], row[columns[.distanceUnit]])
        guard !cell.isEmpty, cell != "0" || format.isOwn else { return nil }
        if !beside.saysNothing {
            let word = beside.folded.filter(\.isLetter)
            if ["ft", "feet"].contains(word) {
                return try cells.distance(cell, in: .yd).flatMap {
                    Distance(thousandths: $0.thousandths / 3, unit: .yd)
                }
            }
            guard let unit = try? DistanceUnit(typed: word) else {
                throw RowProblem("unit", beside, InputProblem("isn’t m, km, ft, yd or mi"))
            }
            return try cells.distance(cell, in: unit)
        }
        let lifted =
            columns.heading(columns[.weight])?.weightUnit ?? soleUnit ?? context.choices.unit
            ?? context.preferences.unit
        return try cells.distance(cell, in: columns.heading(columns[.distance])?.distanceUnit ?? lifted.longDistance)
    }

    /// An RPE that is off the scale is kept in the note.
    private mutating func remarks(in row: CSVRow) -> SetContent {
        var remarks = SetContent(Effort())
        let labels = [row[columns[.kind]], row[columns[.setNumber]], row[columns[.status]]]
        remarks.kind =
            labels.lazy.filter { $0.utf8.first?.isDigit == false }.compactMap(SetKind.init(inFile:)).first ?? .normal
        if columns[.isWarmUp] != nil, Cells.isYes(row[columns[.isWarmUp]]) { remarks.kind = .warmUp }
        if !remarks.note.append(text(.setNote, in: row)) { noteIsTooLong(in: row) }
        let (rpe, spare) = (row[columns[.rpe]], row[columns[.rir]])
        guard !rpe.saysNothing || !spare.saysNothing else { return remarks }
        let (stated, inReserve) = (cells.number(rpe), cells.number(spare))
        let effort = stated.flatMap { $0 == 0 ? nil : $0 } ?? inReserve.map { 10 - $0 }
        remarks.rpe = effort.flatMap { Int(exactly: ($0 * 2).rounded() * 5) }.flatMap(RPE.init(rawValue:))
        if remarks.rpe == nil, stated != 0 { _ = remarks.note.append(rpe.saysNothing ? "RIR \(spare)" : "RPE \(rpe)") }
        return remarks
    }
}

extension Effort {
    /// Apps write 0 for what a set doesn't measure. Only 0 reps with nothing else is a miss.
    fileprivate mutating func dropUnusedZeros() {
        if time?.rawValue == 0 { time = nil }
        if distance?.thousandths == 0 { distance = nil }
        if reps?.rawValue == 0, time != nil || distance != nil { reps = nil }
    }
}
