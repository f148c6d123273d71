import Domain

/// For a table in which each date has a row of its own, above that day's sets. It gives the rows below two more cells in
/// front: that date, and any title beside it.
struct DateRows {
    static let roles: [ColumnRole] = [.date, .title]
    static let headings = ["Date", "Title"].map(Heading.init)

    /// The columns that such a date can stand in.
    private let columns: [Int]
    private(set) var firstLine = 0
    private var above = ["", ""]

    /// Nil for a table that has no such rows.
    init?(among rows: [CSVRow], roles: [ColumnRole]) {
        columns = roles.indices.filter { [.exercise, .unused].contains(roles[$0]) }
        guard !roles.contains(.date), let first = rows.first(where: { front(from: $0) != nil }) else { return nil }
        // A notebook can have a table among its lines.
        let others = rows.filter { $0.line > first.line && front(from: $0) == nil }
        guard others.count(where: { $0.filledCount > 1 }) * 2 > others.count else { return nil }
        firstLine = first.line
    }

    /// Nil for a row that holds a date.
    mutating func dated(_ row: CSVRow) -> CSVRow? {
        guard let front = front(from: row) else { return CSVRow(line: row.line, cells: above + row.cells) }
        above = front
        return nil
    }

    private func front(from row: CSVRow) -> [String]? {
        let filled = row.cells.indices.filter { !row[$0].isEmpty }
        guard filled.count <= 2, let first = filled.first, columns.contains(first) else { return nil }
        let (date, title) = (row[first], row[filled.dropFirst().first])
        // 30 February is a date row too, so that its sets are listed and don't join the day before.
        let isDate = ColumnRole.date.fits(date) || (date.first?.isNumber == true && WrittenDate(date)?.year != nil)
        return isDate && title.first?.isNumber != true ? [date, title] : nil
    }
}
