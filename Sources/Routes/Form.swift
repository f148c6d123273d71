import Domain

/// A field of one form. Its raw value is its name in the request, and is part of the public
/// interface.
public protocol FormField: RawRepresentable<String>, Hashable, Sendable {
    var label: Message { get }
    /// The fields that show a number with the region's marks. A form holds it plain.
    static var numbers: [Self] { get }
    /// The field that shows an exercise's name in the lifter's language. A form holds the stored one.
    static var exerciseName: Self? { get }
}

extension FormField {
    public static var numbers: [Self] { [] }
    public static var exerciseName: Self? { nil }
}

/// What was typed into a form, kept as text, and every problem that reading it has found.
/// A field that is repeated has one value in each row.
public struct Form<Field: FormField>: Sendable {
    private struct Cell: Hashable {
        let field: Field
        let row: Int
    }

    /// A problem with the form as a whole.
    public private(set) var formError: Message?
    /// An array, not a dictionary: a form has so few fields that a linear search beats hashing.
    private var typed: [(name: String, rows: [String])] = []
    private var problems: [Cell: Message] = [:]
    /// That of the request which brought the form.
    private(set) var translator = Translator.english

    public init() {}

    public init(_ values: [Field: String?]) {
        for case (let field, let value?) in values { append(value, to: field) }
    }

    public init(_ submission: Submission) {
        translator = submission.translator
        for item in submission.fields {
            guard let field = Field(rawValue: item.name) else { continue }
            if !item.isText { reject(field, row: rows(of: field), .notText) }
            append(submission.held(item.value, in: field), to: field)
        }
    }

    public var isValid: Bool { problems.isEmpty && formError == nil }

    /// All of the form's errors, for responses that have no fields to show them beside.
    public var allErrors: [Message] {
        [formError].compactMap(\.self) + problems.values.sorted { $0.english < $1.english }
    }

    public subscript(field: Field, row row: Int = 0) -> String {
        get {
            place(of: field).flatMap { row < typed[$0].rows.count ? typed[$0].rows[row] : nil }
                ?? ""
        }
        set {
            let place = makePlace(for: field)
            while typed[place].rows.count <= row { typed[place].rows.append("") }
            typed[place].rows[row] = newValue
        }
    }

    /// A field's text, as a page shows it.
    public func shown(_ field: Field, row: Int = 0, by translator: Translator) -> String {
        let text = self[field, row: row]
        if field == Field.exerciseName, let name = Name(rawValue: text) {
            return translator.title(ofExercise: name).rawValue
        }
        let marks = translator.region.marks
        let written = marks.written(text)
        guard written != text, Field.numbers.contains(field) else { return text }
        // What isn't a number comes back as it was typed.
        return marks.plain(written) == text ? written : text
    }

    public func rows(of field: Field) -> Int { place(of: field).map { typed[$0].rows.count } ?? 0 }

    /// Copies all of a field's rows from another form.
    mutating func copy(_ field: Field, from other: Form) {
        typed[makePlace(for: field)].rows = (0..<other.rows(of: field)).map {
            other[field, row: $0]
        }
    }

    public func lastRow(of field: Field) -> Int { max(rows(of: field) - 1, 0) }

    public func isBlank(_ field: Field, row: Int = 0) -> Bool {
        self[field, row: row].allSatisfy(\.isWhitespace)
    }

    public func problem(with field: Field, row: Int = 0) -> Message? {
        problems.isEmpty ? nil : problems[Cell(field: field, row: row)]
    }

    /// A field's first problem is the one that is shown.
    public mutating func reject(_ field: Field, row: Int = 0, _ problem: InputProblem) {
        reject(field, row: row, saying: "\(field.label) \(problem.message).")
    }

    public mutating func reject(_ field: Field, row: Int = 0, saying sentence: Message) {
        let cell = Cell(field: field, row: row)
        problems[cell] = problems[cell] ?? sentence
    }

    public mutating func rejectForm(_ message: Message) {
        formError = message
    }

    // MARK: Reading. Each returns nil after noting a problem, so that all of them are found at
    // once.

    mutating func read<Value>(
        _ field: Field, row: Int = 0, with parse: (String) throws(InputProblem) -> Value
    ) -> Value? {
        do {
            return try parse(self[field, row: row])
        } catch {
            reject(field, row: row, error)
            return nil
        }
    }

    mutating func read<Value: Typeable>(_ field: Field, row: Int = 0, as type: Value.Type) -> Value?
    {
        read(field, row: row, with: Value.init(typed:))
    }

    /// A blank field gives nil too, without a problem.
    mutating func readIfFilled<Value: Typeable>(
        _ field: Field, row: Int = 0, as type: Value.Type
    ) -> Value? {
        isBlank(field, row: row) ? nil : read(field, row: row, as: type)
    }

    private mutating func append(_ value: String, to field: Field) {
        typed[makePlace(for: field)].rows.append(value)
    }

    private func place(of field: Field) -> Int? {
        let name = field.rawValue
        return typed.firstIndex { $0.name.utf8.count == name.utf8.count && $0.name == name }
    }

    private mutating func makePlace(for field: Field) -> Int {
        if let place = place(of: field) { return place }
        typed.append((field.rawValue, []))
        return typed.count - 1
    }
}
