import Domain

/// Reads a whole notebook. Each line becomes sets, a title or a note, or else is listed as left out.
struct NotebookReader {
    private static let longestTitle = 60

    private let context: ReadingContext
    private let grammar: Grammar
    private var reading: Reading
    private var dates: DateReader
    private var days: [Day: Int] = [:]
    /// The index of the workout that lines go to, or why there is none.
    private var current = Result<Int, RowProblem>.failure(RowProblem("It has no date above it."))
    /// A line without sets, which is the next exercise's name if sets follow it, and otherwise a note.
    private var held: NotebookLine?
    private var setCount = 0

    static func read(_ bytes: [UInt8], _ context: ReadingContext) throws -> Reading {
        var reader = NotebookReader(bytes, context)
        for line in NotebookLine.all(in: bytes).dropFirst(reader.reading.hasExactNames ? 1 : 0) {
            reader.read(line)
            try reader.reading.checkSize(sets: reader.setCount)
        }
        reader.releaseHeld()
        if reader.days.isEmpty, reader.setCount > 0, let first = reader.reading.report.leftOut.first {
            throw ImportProblem(
                "No date was found for its sets. Line \(first.line): \(first.reason) Put one like 2026-03-14 above each day."
            )
        }
        return reader.reading
    }

    private init(_ bytes: [UInt8], _ context: ReadingContext) {
        self.context = context
        reading = Reading(.notebook, context)
        reading.hasExactNames = bytes.starts(with: NotebookWriter.firstLine.utf8)
        if reading.hasExactNames {
            grammar = Grammar(order: .weightRepsSets) { _ in nil }
        } else {
            grammar = Grammar(
                order: context.choices.numberOrder ?? context.preferences.numberOrder,
                kindOfExercise: context.kindOfExercise)
            reading.report.topics.insert(.numberOrder)
            reading.report.choices.numberOrder = grammar.order
        }
        var survey = DateReader.Survey()
        for date in NotebookLine.all(in: bytes).lazy.compactMap(\.date) { survey.observe(date.value, text: date.text) }
        dates = DateReader(survey, context, report: &reading.report)
    }

    private mutating func read(_ line: NotebookLine) {
        if let date = line.date { begin(date, on: line) }
        guard !line.text.isEmpty else { return }
        let isTitle = line.date != nil && reading.hasExactNames
        do throws(RowProblem) {
            let entries = line.isQuotation || isTitle ? [] : try entries(in: line)
            guard !entries.isEmpty else { return hold(line) }
            for entry in entries { try add(entry, from: line) }
        } catch {
            reading.leaveOut(line: line.number, error.reason)
            // What can't be sets is still worth reading.
            releaseHeld()
            if case .success(let index) = current { _ = reading.workouts[index].note.append(line.text) }
        }
    }

    /// This app's own text gives each workout a heading. Otherwise a day is one workout.
    private mutating func begin(_ date: (value: WrittenDate, text: String), on line: NotebookLine) {
        releaseHeld()
        do {
            let moment = try dates.moment(of: date.value)
            if let index = days[moment.day], !reading.hasExactNames {
                current = .success(index)
                return
            }
            var workout = ReadWorkout(on: moment.day, line: line.number, key: moment.day.description)
            workout.start = moment.instant
            reading.workouts.append(workout)
            (days[moment.day], current) = (reading.workouts.count - 1, .success(reading.workouts.count - 1))
        } catch {
            current = .failure(RowProblem("The date above it, \(date.text.quoted), \(error.complaint)."))
            reading.leaveOut(line: line.number, RowProblem("date", date.text, error).reason)
        }
    }

    /// The name for sets that have none.
    private var above: Name? {
        if let held, !held.isQuotation, let name = try? Name(inFile: held.text.trimming(":*_")) {
            let isName =
                context.kindOfExercise(name) != nil
                || (!Grammar.isChatter(name) && !name.rawValue.contains(where: ".,!?".contains))
            if isName { return name }
        }
        return (try? current.get()).flatMap { reading.workouts[$0].entries.last?.exercise }
    }

    private mutating func entries(in line: NotebookLine) throws(RowProblem) -> [LineEntry] {
        guard line.text.unicodeScalars.contains(where: { $0.properties.numericType != nil }) else { return [] }
        let above = line.text.first?.isLetter == true && !line.text.lowercased().hasPrefix("bw") ? nil : above
        let entries: [LineEntry]
        do {
            entries = try grammar.entries(in: line.text, below: above)
        } catch {
            guard error == Phrase.badSetCount else {
                throw RowProblem("\(line.text.quoted) \(error.complaint). It is kept as a note.")
            }
            return try likelyEntries(in: line, below: above, instead: error.complaint)
        }
        guard let first = entries.first, let name = first.name ?? above,
            reading.hasExactNames || grammar.areSets(first, of: name)
        else {
            if Token.all(in: line.text).contains(where: { $0.kind == .times }) {
                reading.doubt(line: line.number, "\(line.text.quoted) is kept as a note, and not as sets.")
            }
            return []
        }
        guard entries.contains(where: \.isUnlikely) else { return entries }
        return try likelyEntries(in: line, below: above, instead: "would be \(words(for: entries, below: above))")
    }

    /// - Parameter complaint: what is wrong with the line as it stands.
    private mutating func likelyEntries(in line: NotebookLine, below above: Name?, instead complaint: String)
        throws(RowProblem) -> [LineEntry]
    {
        let likely = grammar.likelyEntries(in: line.text, below: above).flatMap {
            ($0[0].name ?? above) == nil ? nil : $0
        }
        if likely != nil { reading.report.topics.insert(.unlikelyLines) }
        guard let likely, context.choices.takesLikelyReadings else {
            let offer = likely.map { " More likely it is \(words(for: $0, below: above))." } ?? ""
            throw RowProblem("\(line.text.quoted) \(complaint).\(offer) It is kept as a note.")
        }
        reading.doubt(line: line.number, "\(line.text.quoted) is read as \(words(for: likely, below: above)).")
        return likely
    }

    private func words(for entries: [LineEntry], below above: Name?) -> String {
        let unit = context.choices.unit ?? context.preferences.unit
        return entries.compactMap { entry in
            (entry.name ?? above).map { entry.written(as: $0) { unit }.notation(for: .weighted) }
        }.joined(separator: "; ")
    }

    private mutating func add(_ found: LineEntry, from line: NotebookLine) throws(RowProblem) {
        let name = found.name ?? above
        let continues =
            found.name == nil && name?.rawValue != held.flatMap { try? Name(inFile: $0.text.trimming(":*_")) }?.rawValue
        let superset = line.superset ?? (found.name == nil && !continues ? held?.superset : nil)
        if found.name == nil, !continues { held = nil }
        releaseHeld()
        setCount += found.sets.count
        guard let name else { return }
        let index: Int
        do {
            index = try current.get()
        } catch {
            throw RowProblem("\(line.text.quoted): \(error.reason)")
        }
        let written = found.written(as: name) { reading.missingUnit(context) }
        let last = reading.workouts[index].entries.last
        if !continues || last?.exercise != written.exercise
            || (last?.sets.count ?? 0) + written.sets.count > Entry.maximumSets
        {
            reading.workouts[index].entries.append(ReadEntry(written.exercise))
        }
        let place = reading.workouts[index].entries.count - 1
        reading.workouts[index].entries[place].sets += written.sets.map { ReadSet($0, line: line.number) }
        if let superset { reading.workouts[index].entries[place].superset = superset }
        if !reading.workouts[index].entries[place].comment.append(written.comment?.rawValue ?? "") {
            noteIsTooLong(line)
        }
        if found.hasUnreadSets {
            reading.doubt(
                line: line.number, "\((written.comment?.rawValue ?? "").quoted) is kept as a comment, and not as sets.")
        }
        if found.sets.count > 10, found.sets[0].load == nil, !reading.hasExactNames {
            reading.doubt(line: line.number, "\(line.text.quoted) is read as \(found.sets.count) sets with no weight.")
        }
    }

    private mutating func hold(_ line: NotebookLine) {
        releaseHeld()
        if line.date != nil || line.isHeading, case .success(let index) = current, reading.workouts[index].title == nil,
            reading.workouts[index].entries.isEmpty, line.text.count <= Self.longestTitle || reading.hasExactNames,
            let title = try? Name(inFile: line.text.unquoted ?? line.text.trimming("*_:")),
            line.date != nil || context.kindOfExercise(title) == nil
        {
            reading.workouts[index].title = title
        } else {
            held = line
        }
    }

    private mutating func releaseHeld() {
        guard let line = held.take() else { return }
        switch current {
        case .success(let index):
            if !reading.workouts[index].note.append(line.text, evenIfRepeated: true) { noteIsTooLong(line) }
        case .failure(let problem): reading.leaveOut(line: line.number, "\(line.text.quoted): \(problem.reason)")
        }
    }

    private mutating func noteIsTooLong(_ line: NotebookLine) {
        reading.leaveOut(line: line.number, "A note can be at most \(Note.maximumLength.grouped) characters long.")
    }
}
