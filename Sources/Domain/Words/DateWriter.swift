import Foundation

/// The names and the patterns of dates and times, for one language, region and order of dates.
public final class DateWriter: Sendable {
    enum Form: Int, CaseIterable {
        case brief, briefWithYear, short, shortWithYear, long, longWithYear

        /// By ICU's names for them.
        var fields: String {
            switch self {
            case .brief: "dMMM"
            case .briefWithYear: "dMMMy"
            case .short: "EEEdMMM"
            case .shortWithYear: "EEEdMMMy"
            case .long: "EEEEdMMMM"
            case .longWithYear: "EEEEdMMMMy"
            }
        }
    }

    private struct Key: Hashable {
        let language: Language
        let region: String?
        let format: DateFormat
    }

    private static let known = Memo<Key, DateWriter>(capacity: 2000)
    /// English is written in either order, whatever the region.
    private static let englishLocales = ["en_GB", "en_US"]

    public let names: DateNames
    /// The locale whose dates these are, as a browser's `Intl` names it.
    public let tag: String
    /// One for each `Form`, in order.
    private let patterns: [DatePattern]
    private let yearless: DatePattern
    private let month: DatePattern
    private let shortMonth: DatePattern
    private let minute: DatePattern
    private let second: DatePattern

    static func writer(in language: Language, _ region: Region, as format: DateFormat) -> DateWriter
    {
        known.value(for: Key(language: language, region: region.locale, format: format)) {
            DateWriter(in: language, region, as: format)
        }
    }

    private init(in language: Language, _ region: Region, as format: DateFormat) {
        let code = language.madeUp == nil ? LocaleTag(language.tag).language : "en"
        let own = region.locale(of: code)
        let fitting = ([own] + (code == "en" ? Self.englishLocales : [])).first {
            DatePattern(Form.briefWithYear.fields, in: Locale(gregorian: $0)).order == format
        }
        let name = fitting ?? own
        let locale = Locale(gregorian: name)
        let isInDigits = fitting == nil && format == .yearFirst
        patterns = Form.allCases.map { form in
            let weekday = form.fields.prefix { $0 == "E" }
            return isInDigits
                ? DatePattern("\(weekday) y-MM-dd".trimmed) : DatePattern(form.fields, in: locale)
        }
        let hour = region.has12HourClock ? "h" : "H"
        names = DateNames(in: locale, madeUp: language.madeUp)
        tag = "\(LocaleTag(locale: name).text)-u-hc-\(region.has12HourClock ? "h12" : "h23")"
        yearless = DatePattern(Form.brief.fields, in: locale)
        month = DatePattern("MMMMy", in: locale)
        shortMonth = DatePattern("MMMy", in: locale)
        minute = DatePattern(hour + "m", in: locale)
        second = DatePattern(hour + "ms", in: locale)
    }

    func text(of day: Day, as form: Form) -> String {
        names.text(of: day, as: patterns[form.rawValue])
    }

    func yearlessText(of day: Day) -> String { names.text(of: day, as: yearless) }

    func text(of month: Month, isShort: Bool) -> String {
        names.text(of: month.first, as: isShort ? shortMonth : self.month)
    }

    func text(of time: TimeOfDay, withSeconds: Bool) -> String {
        names.text(of: time, as: withSeconds ? second : minute)
    }

    /// Rewrites a date as this writes them, in words that `Day(typed:format:)` knows. Of two words
    /// that could be the month it takes the last, since Spanish "mar" is also Tuesday.
    public func inEnglish(_ typed: String) -> String {
        var words = Self.words(in: typed.folded)
        let joints = Self.words(in: patterns.map(\.joints).joined().folded)
        if words.count(where: { Int($0) != nil }) < 3,
            let place = words.lastIndex(where: { names.month(named: $0) != nil }),
            let month = names.month(named: words[place])
        {
            words[place] = Day.monthNames[month - 1]
        }
        return words.filter { !joints.contains($0) && !names.isWeekday($0) }.joined(separator: " ")
    }

    /// The runs of letters, and those of digits.
    private static func words(in text: String) -> [String] {
        var rest = text[...]
        var words: [String] = []
        while let start = rest.firstIndex(where: { $0.isLetter || $0.isNumber }) {
            let isNumber = rest[start].isASCII && rest[start].isNumber
            let word = rest[start...].prefix { isNumber ? $0.isASCII && $0.isNumber : $0.isLetter }
            words.append(String(word))
            rest = rest[start...].dropFirst(max(word.count, 1))
        }
        return words
    }
}
