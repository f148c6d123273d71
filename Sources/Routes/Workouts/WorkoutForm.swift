import Domain

public enum WorkoutField: String, FormField {
    case title, note, date, version

    public var label: String {
        switch self {
        case .title: "Title"
        case .note: "Note"
        case .date: "Date"
        case .version: "Version"
        }
    }
}

extension Form<WorkoutField> {
    public init(editing details: WorkoutDetails) {
        self.init([
            .title: details.title?.rawValue, .note: details.note?.rawValue, .date: details.day.description,
            .version: details.version.rawValue,
        ])
    }

    public var version: Version { Version(rawValue: self[.version]) }

    public mutating func readDetails(_ habits: Habits) -> WorkoutDetails? {
        let title = readIfFilled(.title, as: Name.self)
        let note = readIfFilled(.note, as: Note.self)
        guard let day = readWorkoutDay(.date, habits), isValid else { return nil }
        return WorkoutDetails(day: day, title: title, note: note)
    }
}

/// The date picker above the list of dates.
public enum DatePickerField: String, FormField {
    case date

    public var label: String { "Date" }
}

extension Form<DatePickerField> {
    public mutating func readDay(format: DateFormat) -> Day? {
        read(.date) { text throws(InputProblem) in try Day(typed: text, format: format) }
    }
}
