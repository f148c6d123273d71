import HTTP
import Interchange

/// One operation of the API: what the OpenAPI document says of it, and what it does.
struct APIEndpoint: Sendable {
    let method: Method
    /// Below `/api/v1`. A segment in braces is `{id}` or `{date}`.
    let path: String
    let name: String
    let summary: String
    let query: [Schema.Property]
    let body: Schema?
    /// With nil the answer is a 204.
    let answer: Schema?
    let handler: @Sendable (Call) async throws -> JSON?
    /// The member of its body that a plain text body stands for.
    var plainTextMember: String?
    /// Whether a POST makes something, and answers 201.
    var creates = true

    init(
        _ method: Method, _ path: String, _ name: String, _ summary: String, query: [Schema.Property] = [],
        body: Schema? = nil,
        answer: Schema? = nil, handler: @escaping @Sendable (Call) async throws -> JSON?
    ) {
        (self.method, self.path, self.name, self.summary) = (method, path, name, summary)
        (self.query, self.body, self.answer, self.handler) = (query, body, answer, handler)
    }

    var writes: Bool { method != .get }
    var status: Status { answer == nil ? .noContent : method == .post && creates ? .created : .ok }
    var segments: [Substring] { path.split(separator: "/") }
    var variable: Schema.Property? {
        path.contains("{id}") ? .required("id", .id) : path.contains("{date}") ? .required("date", .date) : nil
    }

    func with(_ change: (inout APIEndpoint) -> Void) -> APIEndpoint {
        var endpoint = self
        change(&endpoint)
        return endpoint
    }
}
