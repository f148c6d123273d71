import Domain
import HTTP
import Routes

/// A file or a paste that is still arriving.
struct Upload {
    /// Room for the parts' heads and the token, so that a file of just the limit gets through.
    private static let bodyLimit = ImportProblem.mostBytes + 64 * 1024
    private static let longestField = 1024

    /// Nil for text that was pasted.
    let fileName: String?
    /// Nil at the end.
    let next: () async throws -> [UInt8]?

    /// Reads the fields that come before the file, and no more, so that the token is checked before any of it is kept.
    /// Nil for a request that isn't multipart.
    static func read(_ request: Request) async throws -> (fields: Submission, upload: Upload?)? {
        guard let reader = MultipartReader(request, limit: bodyLimit) else { return nil }
        var fields: [Submission.Field] = []
        while let part = try await reader.nextPart() {
            guard UploadField(rawValue: part.name) != nil else {
                fields.append(
                    Submission.Field(name: part.name, value: try await reader.text(upTo: longestField), isText: true))
                continue
            }
            var first = try await reader.read()
            guard first != nil || part.fileName?.isEmpty == false else { continue }
            let upload = Upload(fileName: part.fileName) {
                if let bytes = first.take() { return bytes }
                if let bytes = try await reader.read() { return bytes }
                while try await reader.nextPart() != nil {}
                return nil
            }
            return (Submission(fields), upload)
        }
        return (Submission(fields), nil)
    }
}

extension Upload {
    /// A program may send a short notebook as an ordinary form.
    init?(pastedIn form: Submission) {
        var text = form[UploadField.text.rawValue].flatMap { $0.isEmpty ? nil : Array($0.utf8) }
        guard text != nil else { return nil }
        self.init(fileName: nil) { text.take() }
    }
}
