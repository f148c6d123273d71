import Domain
import Routes

/// One option of a select or a radio group.
struct Option {
    let value: String
    let label: Message
    /// Rendered as `data-tag`, so that CSS can tell which sort of option is chosen.
    let tag: String?

    init(_ value: String, _ label: Message, tag: String? = nil) {
        self.value = value
        self.label = label
        self.tag = tag
    }

    init(_ choice: some Choice, _ label: Message) {
        self.init(choice.rawValue, label)
    }

    static let units = WeightUnit.allCases.map { Option($0, .verbatim($0.rawValue)) }
    static let distanceUnits = DistanceUnit.allCases.map { Option($0, .verbatim($0.rawValue)) }
    static let numberOrders = [
        Option(
            NumberOrder.weightRepsSets,
            "Weight × reps × sets: \(NumberOrder.weightRepsSets.example)"),
        Option(NumberOrder.repsWeight, "Reps × weight: \(NumberOrder.repsWeight.example)"),
        Option(
            NumberOrder.setsRepsWeight,
            "Sets × reps × weight: \(NumberOrder.setsRepsWeight.example)"),
    ]
    static let genders = [
        Option("", "Not stated"), Option(Gender.female, "Female"), Option(Gender.male, "Male"),
        Option(Gender.other, "Other\(context: "gender")"),
    ]

    /// Only English has both orders with a month's name, so the others show the order in digits too.
    static func dateFormats(showing day: Day) -> [Option] {
        let translator = Translator.ofPage
        return DateFormat.allCases.map { format in
            let dates = DateStyle(format: format, today: day, translator: translator)
            let long = dates.long(day, alwaysWithYear: true)
            let numbers = [day.dayOfMonth, day.month].map(String.init)
            let digits = (format == .dayFirst ? numbers : numbers.reversed()).joined(separator: "/")
            let isClear = format == .yearFirst || translator.language == .english
            return Option(format, isClear ? long : "\(long) · \(digits)")
        }
    }
}

/// Each field is drawn with its label, what was typed, and its problem.
extension Form {
    func text(
        _ field: Field, row: Int = 0, _ attributes: HTML = "autocomplete=\"off\"",
        type: String = "text", label: Message? = nil, hint: Message? = nil
    ) -> HTML {
        let input = input(
            field, row: row, type: type, value: shown(field, row: row), label: label, hint: hint,
            "enterkeyhint=\"next\" \(attributes)")
        let held = self[field, row: row]
        let isMistakable =
            field == Field.exerciseName && Translator.ofPage.catalogueName(ofTitle: held) != nil
        return isMistakable ? "\(hiddenInput(Submission.ownNameField, held))\(input)" : input
    }

    func shown(_ field: Field, row: Int = 0) -> String { shown(field, row: row, by: .ofPage) }

    /// A text field with a numeric keypad. Not `type="number"`, which would drop the comma that is
    /// some keypads' only decimal mark.
    func number(
        _ field: Field, row: Int = 0, isWhole: Bool = false, isLast: Bool = false,
        hint: Message? = nil, usual: Message? = nil, label: Message? = nil
    ) -> HTML {
        input(
            field, row: row, type: "text", value: shown(field, row: row), label: label, hint: hint,
            """
            class="number" inputmode="\(if: isWhole, "numeric")\(if: !isWhole, "decimal")" autocomplete="off" \
            enterkeyhint="\(if: isLast, "done")\(if: !isLast, "next")"\(ifLet: usual, { " placeholder=\"\($0)\"" })
            """)
    }

    /// - Parameter usual: the default, shown as the placeholder.
    func time(
        _ field: Field, row: Int = 0, usual: Seconds? = nil, hint: Message = "min.sec"
    ) -> HTML {
        number(field, row: row, hint: hint, usual: usual.map(Message.verbatim))
    }

    /// A password field. Its value is never sent back to the browser.
    func password(_ field: Field, isNew: Bool = false) -> HTML {
        input(
            field, row: 0, type: "password", value: "",
            hint: isNew ? "at least \(Password.allowedLength.lowerBound) characters" : nil,
            """
            autocomplete=\"\(if: isNew, "new")\(if: !isNew, "current")-password\" \
            enterkeyhint="go" required
            """
        )
    }

    /// A date picker can't hold text that isn't a date, so such text comes back in a plain field.
    func date(_ field: Field, _ attributes: HTML = "", hint: Message? = nil) -> HTML {
        let fitsPicker = isBlank(field) || Day(self[field]) != nil
        return input(
            field, row: 0, type: fitsPicker ? "date" : "text", value: self[field], hint: hint,
            "\(if: fitsPicker, attributes)")
    }

    /// A time picker can't hold text that isn't a time, so such text comes back in a plain field.
    func clock(_ field: Field, hint: Message? = nil) -> HTML {
        let time = try? TimeOfDay(typed: self[field])
        let type = isBlank(field) || time != nil ? "time" : "text"
        return input(field, row: 0, type: type, value: time?.field ?? self[field], hint: hint, "")
    }

    /// For the notation, which a phone must neither correct nor capitalise.
    func codeArea(_ field: Field, lines: Int, hint: Message? = nil, usual: String? = nil) -> HTML {
        labelled(field, row: 0, hint: hint) {
            """
            <textarea \($0) class="code" rows="\(lines)" autocapitalize="off" autocomplete="off" \
            spellcheck="false"\(ifLet: usual, { " placeholder=\"\($0)\"" })>\n\(self[field])</textarea>
            """
        }
    }

    func textArea(_ field: Field, lines: Int, hint: Message? = "optional") -> HTML {
        labelled(field, row: 0, hint: hint) {
            "<textarea \($0) rows=\"\(lines)\">\n\(self[field])</textarea>"
        }
    }

    func select(
        _ field: Field, row: Int = 0, _ options: [Option], or fallback: String = "",
        label: Message? = nil, hint: Message? = nil, isRequired: Bool = false
    ) -> HTML {
        let chosen = chosen(field, row: row, among: options, or: fallback)
        func markup(_ option: Option) -> HTML {
            "<option \(ifLet: option.tag, { "data-tag=\"\($0)\" " })value=\"\(option.value)\"\(if: option.value == chosen, " selected")>\(option.label)</option>"
        }
        return labelled(field, row: row, label: label, hint: hint) {
            "<select \($0)\(if: isRequired, " required")>\(each: options, markup)</select>"
        }
    }

    /// Radio buttons drawn as one bar, for a choice of two or three.
    func segments(_ field: Field, _ options: [Option], or fallback: String = "") -> HTML {
        let chosen = chosen(field, row: 0, among: options, or: fallback)
        func markup(_ option: Option) -> HTML {
            """
            <label><input type="radio" name="\(field.rawValue)" value="\(option.value)"\
            \(if: option.value == chosen, " checked")><span>\(option.label)</span></label>
            """
        }
        let isInvalid = problem(with: field) != nil
        return """
            <fieldset class="field\(if: isInvalid, " invalid")"\
            \(if: isInvalid, " aria-describedby=\"\(field.rawValue)-problem\"")>
              <legend>\(field.label)</legend>
              <div class="segments">\(each: options, markup)</div>
              \(problemNote(field, row: 0))
            </fieldset>
            """
    }

    func checkbox(_ field: Field, value: String = "1") -> HTML {
        """
        <label class="checkbox">\
        <input type="checkbox" name="\(field.rawValue)" value="\(value)"\(if: !isBlank(field), " checked")>\(field.label)</label>
        """
    }

    /// Checkboxes that share a name, of which any number can be ticked.
    func ticks(_ field: Field, _ options: [Option]) -> HTML {
        let ticked = (0..<rows(of: field)).map { self[field, row: $0] }
        func markup(_ option: Option) -> HTML {
            """
            <label class="checkbox"><input type="checkbox" name="\(field.rawValue)" value="\(option.value)"\
            \(if: ticked.contains(option.value), " checked")>\(option.label)</label>
            """
        }
        return """
            <fieldset class="field"><legend>\(field.label)</legend><div class="ticks">\(each: options, markup)</div>\
            \(each: ticked.indices, { problemNote(field, row: $0) })</fieldset>
            """
    }

    /// The script refuses a file over `mostBytes` before it is sent.
    func file(
        _ field: Field, accepting types: String, hint: Message, mostBytes: Int,
        orSay refusal: Message, _ attributes: HTML = ""
    ) -> HTML {
        labelled(field, row: 0, hint: hint) {
            "<input type=\"file\" \($0) accept=\"\(types)\" data-limit=\"\(mostBytes)\" data-refusal=\"\(refusal)\" \(attributes)>"
        }
    }

    func hidden(_ field: Field, row: Int = 0) -> HTML {
        "\(hiddenInput(field.rawValue, shown(field, row: row)))\(problemNote(field, row: row))"
    }

    private func input(
        _ field: Field, row: Int, type: String, value: String, label: Message? = nil,
        hint: Message?, _ attributes: HTML
    ) -> HTML {
        labelled(field, row: row, label: label, hint: hint) {
            "<input type=\"\(type)\" \($0) value=\"\(value)\" \(attributes)>"
        }
    }

    /// Wraps a control with its label and problem. `control` receives the attributes to render.
    private func labelled(
        _ field: Field, row: Int, label: Message? = nil, hint: Message?, control: (HTML) -> HTML
    ) -> HTML {
        let id = id(field, row: row)
        let isInvalid = problem(with: field, row: row) != nil
        return """
            <div class="field\(if: isInvalid, " invalid")">
              <label for="\(id)">\(label ?? field.label)\(ifLet: hint, { " <span class=\"hint\">\($0)</span>" })</label>
              \(control(attributes(of: field, row: row)))
              \(problemNote(field, row: row))
            </div>
            """
    }

    /// The attributes that link a control to its label and its problem.
    func attributes(of field: Field, row: Int = 0) -> HTML {
        let id = id(field, row: row)
        let isInvalid = problem(with: field, row: row) != nil
        return """
            id="\(id)" name="\(field.rawValue)"\(if: isInvalid, " aria-invalid=\"true\" aria-describedby=\"\(id)-problem\"")
            """
    }

    func problemNote(_ field: Field, row: Int = 0) -> HTML {
        "\(ifLet: problem(with: field, row: row), { "<p class=\"problem\" id=\"\(id(field, row: row))-problem\">\($0)</p>" })"
    }

    private func id(_ field: Field, row: Int) -> String {
        row == 0 ? field.rawValue : "\(field.rawValue)-\(row + 1)"
    }

    private func chosen(
        _ field: Field, row: Int, among options: [Option], or fallback: String
    ) -> String {
        let held = self[field, row: row]
        if options.contains(where: { $0.value == held }) { return held }
        let typed = held.trimmed.lowercased()
        return options.first { $0.value.lowercased() == typed }?.value ?? fallback
    }
}
