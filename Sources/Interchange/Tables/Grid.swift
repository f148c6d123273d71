import Domain

/// A sheet with days along one edge and exercises along the other. Its cells are written as in a notebook, such as
/// `100x5x3`, and are read as one.
struct Grid {
    /// It is held whole, to be turned. Ten years of daily rows are well under this.
    private static let mostBytes = 2_000_000

    private struct Cell {
        let line: Int
        let text: String
    }

    /// What one day's row or column holds, in the order of `names`.
    private struct Strip {
        let date: Cell
        let cells: [Cell]
    }

    private let names: [String]
    private let strips: [Strip]
    private let context: ReadingContext

    /// Nil for text that is no such sheet.
    init?(in text: [UInt8], _ context: ReadingContext) {
        guard text.count <= Self.mostBytes else { return nil }
        for separator in Table.separators(in: text) {
            let rows = CSVRows(text, separator: separator).filter { !$0.isDecoration }
            for top in rows.indices.prefix(Table.rowsOfTitles) where rows[top].cells.count > 1 {
                guard let grid = Grid(daysDown: rows[top...], context) ?? Grid(daysAcross: rows[top...], context) else {
                    continue
                }
                self = grid
                return
            }
        }
        return nil
    }

    private init?(daysDown rows: ArraySlice<CSVRow>, _ context: ReadingContext) {
        guard let header = rows.first, !header.cells.contains(where: { $0.first?.isNumber == true }) else { return nil }
        let body = rows.dropFirst().filter { $0.cells != header.cells }
        let sample = Array(body.prefix(Table.rowsSampled))
        let edge = header.cells.indices.prefix(3).first { column in
            let dates = ColumnSample(column, of: sample)
            return !dates.filled.isEmpty && dates.mostly(ColumnRole.date.fits)
        }
        guard let edge else { return nil }
        let width = body.map(\.cells.count).max() ?? 0
        let columns = (0..<width).filter { $0 != edge }
        guard header.cells.contains(where: { Self.isExercise($0, context) }) else { return nil }
        names = columns.map { header[$0] }
        strips = body.map { row in
            let cells = columns.prefix { $0 < row.cells.count }.map { Cell(line: row.line, text: row[$0]) }
            return Strip(date: Cell(line: row.line, text: row[edge]), cells: cells)
        }
        self.context = context
    }

    private init?(daysAcross rows: ArraySlice<CSVRow>, _ context: ReadingContext) {
        guard let header = rows.first, header[0].first?.isNumber != true, !ColumnRole.date.fits(header[0]),
            header.cells.count(where: ColumnRole.date.fits) * 2 >= max(header.filledCount - 1, 1),
            rows.dropFirst().prefix(Table.rowsSampled).contains(where: { Self.isExercise($0[0], context) })
        else { return nil }
        let body = rows.dropFirst().prefix(Workout.maximumEntries * 10)
        guard body.count == rows.count - 1 else { return nil }
        names = body.map { $0[0] }
        strips = (1..<max(body.map(\.cells.count).max() ?? 1, 1)).map { column in
            Strip(
                date: Cell(line: header.line, text: header[column]),
                cells: body.map { Cell(line: $0.line, text: $0[column]) })
        }
        self.context = context
    }

    /// Nil if it has no sets after all.
    func read() throws -> Reading? {
        var lines: [NotebookLine] = []
        var undated: [LineRemark] = []
        for strip in strips {
            let filled = zip(names, strip.cells).filter { !$1.text.saysNothing }
            guard !filled.isEmpty else { continue }
            if let date = NotebookDate(cell: strip.date.text) {
                lines.append(NotebookLine(date: date, number: strip.date.line))
            } else if !strip.date.text.isEmpty {
                undated.append(
                    LineRemark(line: strip.date.line, "What stands at \(strip.date.text.quoted) has no date."))
                continue
            }
            lines += filled.map(line)
        }
        var reading = try NotebookReader.read(lines, as: .spreadsheet, context)
        reading.report.leftOut = (reading.report.leftOut + undated).sorted { $0.line < $1.line }
        return reading.workouts.allSatisfy(\.entries.isEmpty) ? nil : reading
    }

    private func line(for name: String, _ cell: Cell) -> NotebookLine {
        let heading = Heading(name)
        let isAboutTheDay =
            name.isEmpty
            || (heading.role != nil && !Self.isExercise(name, context) && !cell.text.contains(where: "xX×*".contains))
        let text = cell.text.split(whereSeparator: \.isNewline).joined(separator: ", ")
        guard !isAboutTheDay, heading.role != .comment else {
            return NotebookLine(
                note: name.isEmpty || heading.role == .comment ? text : "\(name): \(text)", number: cell.line)
        }
        return NotebookLine(sets: "\(Self.label(name)): \(text)", unit: heading.weightUnit, number: cell.line)
    }

    private static func isExercise(_ heading: String, _ context: ReadingContext) -> Bool {
        (try? Name(inFile: withoutUnit(heading))).flatMap(context.kindOfExercise) != nil
    }

    /// The numbers of "5x5 squat" are no sets.
    private static func label(_ heading: String) -> String {
        let name = withoutUnit(heading)
        return name.contains(where: \.isNumber) ? name.inQuotes : name
    }

    /// "Squat (kg)" is "Squat".
    private static func withoutUnit(_ heading: String) -> String {
        guard let space = heading.lastIndex(where: { " ([".contains($0) }),
            WeightUnit(inFile: String(heading[space...]).trimming("()[]")) != nil
        else { return heading }
        return String(heading[..<space]).trimming(",")
    }
}
