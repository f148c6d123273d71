import Foundation
import TestSupport
import Testing

/// The screen of a running workout, in a browser without scripts.
struct Floor {
    let browser: Browser
    let page: Reply

    /// Without those of the hidden panels, which only the script can send.
    var forms: [PageForm] { page.forms.filter { $0["csrf"] != "" } }

    /// The form for an operation, as the page gives it.
    func form(_ operation: String, entry index: Int = 0) throws -> PageForm {
        try #require(
            forms.filter { $0["operation"] == operation }.dropFirst(index).first,
            "\(page.status) \(page.words)")
    }

    var dock: PageForm { get throws { try #require(forms.first { $0["reps"] != nil }) } }

    /// "100 kg × 5" is what the dock holds.
    var held: String {
        get throws {
            let dock = try dock
            func amount(_ name: String, _ unit: String) -> String? {
                dock[name]?.isEmpty == false ? "\(dock[name] ?? "") \(dock[unit] ?? "")" : nil
            }
            return [
                amount("weight", "unit"), dock["reps"], amount("distance", "distance_unit"),
                dock["time"],
            ]
            .compactMap { $0?.isEmpty == false ? $0 : nil }.joined(separator: " × ")
        }
    }

    /// "1 100 kg × 5 102.5 kg × 5 saved"
    var rows: [String] {
        shown.captures(#"<a class="set[ "][^>]*>(.*?)</a>"#).map {
            $0.replacingOccurrences(
                of: #"<span class="unseen">.*?</span>|<small[^>]* hidden>.*?</small>"#, with: "",
                options: .regularExpression
            ).visibleText
        }
    }

    var logged: [String] { rows.filter { $0.contains("saved") } }

    /// The current one is in brackets.
    var chips: [String] {
        shown.groups(#"<a href="[^"]*" aria-current="(\w+)">(<i title.*?)</a>"#).map {
            $0[0] == "true" ? "[\($0[1].visibleText)]" : $0[1].visibleText
        }
    }

    var offers: [String] {
        shown.captures(#"<button name="exercise" value="[^"]*"><span[^>]*>(.*?)</span>"#).map(
            \.visibleText)
    }

    /// The ID of the section that isn't hidden.
    var scene: String? {
        page.text.captures(#"<section class="\w+" id="(\w+)"(?: aria-label="\w+")?>"#).first
    }

    subscript(slot: String) -> String? {
        shown.captures(#"data-slot="\#(slot)">(.*?)</(?:p|div|button|ol)>"#).first?.visibleText
    }

    @discardableResult
    func send(_ form: PageForm, _ fields: [String: String] = [:]) async throws -> Floor {
        let reply = try await browser.send(form.filling(fields))
        return Floor(
            browser: browser, page: reply.status == 303 ? try await browser.follow(reply) : reply)
    }

    @discardableResult
    func log(_ fields: [String: String] = [:]) async throws -> Floor {
        try await send(dock, fields)
    }

    /// Follows the first link whose text or address has these words.
    func tap(_ words: String) async throws -> Floor {
        let links = shown.groups(#"<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>"#)
        let link = links.first { $0[1].visibleText.contains(words) || $0[0].contains(words) }?[0]
            .unescaped
        return try await browser.floor(at: #require(link, "\(words)"))
    }

    @discardableResult
    func add(_ exercise: String, _ fields: [String: String] = [:]) async throws -> Floor {
        let picker = scene == "picker" ? self : try await tap("panel=add")
        return try await picker.send(
            picker.form("add-entry").filling(["exercise": exercise]), fields)
    }

    @discardableResult
    func choose(_ operation: String) async throws -> Floor {
        let options = try await tap("panel=options")
        return try await options.send(options.form("skip-entry"), ["operation": operation])
    }

    @discardableResult
    func undo() async throws -> Floor {
        try await send(#require(forms.last { $0.action.hasSuffix("/undo") }))
    }

    @discardableResult
    func finish() async throws -> Floor { try await send(form("finish")) }

    private var shown: String {
        page.text.replacingOccurrences(
            of: "(?s)<template.*?</template>", with: "", options: .regularExpression)
    }
}

extension Browser {
    func floor(at link: String = "/workouts/current") async throws -> Floor {
        let reply = try await visit(link)
        return Floor(browser: self, page: reply.status == 303 ? try await follow(reply) : reply)
    }

    /// Start workout, and then the first exercise.
    @discardableResult
    func start(_ exercise: String = "Squat", _ fields: [String: String] = [:]) async throws -> Floor
    {
        try await floor().add(exercise, fields)
    }

    /// Sends a form as the offline queue does, and returns the status with the verdict.
    func enqueue(_ form: PageForm, _ fields: [String: String] = [:]) async throws -> String {
        let body = form.filling(["version": "1"]).filling(fields).body
        let reply = try await request(
            "POST", form.action, body: body, headers: "Accept: application/json\r\n")
        return "\(reply.status) \(reply.text)"
    }
}
