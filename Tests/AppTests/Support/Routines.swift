import Foundation
import TestSupport
import Testing

/// Routines, as a browser without scripts builds and follows them.
extension Browser {
    /// Presses the button for an operation in a page's form, and returns the page that follows, or
    /// the refusal.
    @discardableResult
    func press(
        _ operation: String, in form: PageForm, _ fields: [String: String] = [:]
    ) async throws -> Reply {
        let reply = try await send(form.filling(fields).filling(["operation": operation]))
        return reply.status == 303 ? try await follow(reply) : reply
    }

    /// Adds "Squat 3 5", which is the exercise, its sets and its reps, to the draft.
    @discardableResult
    func draft(_ line: String, _ fields: [String: String] = [:]) async throws -> Reply {
        let words = line.split(separator: " ").map(String.init)
        let typed = [
            "exercise": words.dropLast(2).joined(separator: " "), "sets": words[words.count - 2],
            "reps": words[words.count - 1],
        ]
        return try await press(
            "add", in: open("/routines/new").form("/routines/new").filling(typed), fields)
    }

    /// Returns the list, with the new routine chosen.
    @discardableResult
    func build(_ name: String, _ lines: String...) async throws -> Reply {
        for line in lines { try #require(try await draft(line).status == 200) }
        return try await press(
            "save", in: open("/routines/new").form("/routines/new"), ["name": name])
    }

    var followedProgram: String? {
        get async throws {
            try await open("/programs").text.captures(
                #"href="([^"]*)">[^<]*<span class="hint">following"#
            ).first
        }
    }

    func routine(_ name: String) async throws -> Reply {
        if let own = try await open("/routines").link(name) {
            return try await visit(own.withoutFragment)
        }
        let program = try await visit(followedProgram)
        return try await visit(program.link(name)?.withoutFragment)
    }

    /// One of the buttons under the chosen routine.
    @discardableResult
    func manage(_ name: String, _ operation: String) async throws -> Reply {
        try await press(
            operation,
            in: #require(try await routine(name).forms.last { $0.action.contains("/routines/") }))
    }

    func slotForm(_ exercise: String, in name: String) async throws -> PageForm {
        try await visit(routine(name).link(exercise)).form("/edit")
    }

    /// Changes an exercise's targets: `fields` once, and then each of `rows`.
    @discardableResult
    func target(
        _ exercise: String, in name: String, _ fields: [String: String] = [:],
        rows: [[String: String]] = []
    ) async throws -> Reply {
        var form = try await slotForm(exercise, in: name).filling(fields)
        for (row, values) in rows.enumerated() { form = form.filling(values, row: row) }
        let reply = try await send(form)
        return reply.status == 303 ? try await follow(reply) : reply
    }

    /// Presses Start workout on Today, or under a routine.
    @discardableResult
    func startRoutine(_ name: String? = nil) async throws -> Floor {
        let page = if let name { try await routine(name) } else { try await open("/") }
        let form = try #require(
            page.forms.first { $0["operation"] == "start-routine" }, "\(page.words)")
        return Floor(browser: self, page: try await follow(send(form)))
    }

    /// The fields with which a phone would start the next workout, from the plan that it gets now.
    func offlineStart() async throws -> [String: String] {
        let text = try await open("/snapshot.json").text
        let snapshot = try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any]
        let plan = try #require((snapshot?["plans"] as? [[String: Any]])?.first)
        let json = try JSONSerialization.data(withJSONObject: plan)
        return [
            "operation": "start-routine", "routine": plan["routine"] as? String ?? "",
            "plan": String(decoding: json, as: UTF8.self),
        ]
    }

    /// Does the next workout, with sets such as "60 8", and finishes it.
    func train(_ sets: String...) async throws {
        var floor = try await startRoutine()
        for set in sets.map({ $0.split(separator: " ").map(String.init) }) {
            floor = try await floor.log(["weight": set[0], "reps": set[1]])
        }
        try await floor.finish()
    }

    /// What Today says of the next workout: its name, and then each exercise.
    var next: [String] {
        get async throws {
            let card =
                try await open("/").text.captures(#"<section class="card next">(.*?)</section>"#)
                .first ?? ""
            let lines =
                card.captures("<h2>(.*?)</h2>") + card.captures(#"<div class="entry">(.*?)</div>"#)
            return lines.map(\.visibleText)
        }
    }
}

extension String {
    var withoutFragment: String { String(prefix { $0 != "#" }) }
}

extension Reply {
    var routines: [String] {
        text.captures(##"<a href="[^"]*/routines[^"]*"[^>]*>([^<]*) <span class="hint">"##).map(
            \.unescaped)
    }

    var alert: String? {
        text.captures(#"<p class="alert" role="alert">(.*?)</p>"#).first?.visibleText
    }

    /// Each row of the tables of records.
    var records: [String] {
        text.captures(#"<table class="records">(.*?)</table>"#).flatMap {
            $0.captures("<tr>(.*?)</tr>")
        }.map(
            \.visibleText)
    }
}

extension Browser {
    /// Saves a new program's text, and returns its page, or the refusal.
    @discardableResult
    func write(_ text: String, _ fields: [String: String] = [:]) async throws -> Reply {
        let form = try await open("/programs/new").form("/programs/new")
        return try await press("save", in: form, fields.merging(["text": text]) { $1 })
    }

    /// Saves a program, and follows it with these numbers. Returns the program's address.
    @discardableResult
    func follow(program text: String, _ numbers: String...) async throws -> String {
        let page = try await write(text.replacing("; ", with: "\n"))
        let path = try #require(page.link("Edit as text"), "\(page.words)").replacing(
            "/edit", with: "")
        var form = try await open(path + "/numbers").form("/numbers")
        for (row, number) in numbers.enumerated() {
            form = form.filling(["weight": number], row: row)
        }
        try #require(try await press("follow", in: form).status == 200)
        return path
    }

    /// Replaces some of a program's text.
    @discardableResult
    func edit(program path: String, _ old: String, to new: String) async throws -> Reply {
        let form = try await open(path + "/edit").form("/edit")
        let text = try #require(form["text"])
        try #require(text.contains(old), "\(text)")
        return try await press("save", in: form, ["text": text.replacing(old, with: new)])
    }

    /// Presses a button on the page of a program, or on Today.
    @discardableResult
    func press(
        _ operation: String, at path: String, _ fields: [String: String] = [:]
    ) async throws -> Reply {
        try await press(
            operation,
            in: #require(try await open(path).forms.first { $0.action.contains("/programs/") }),
            fields)
    }
}
