/// Content with an ETag that changes whenever its bytes do, so it can answer conditional and range
/// requests (RFC 9110, 13 and 14).
public struct Representation {
    private static let pieceSize = 128 * 1024

    let tag: String
    let length: Int
    let contentType: String

    public init(version: String, length: Int, contentType: String) {
        tag = "\"\(version)\""
        self.length = length
        self.contentType = contentType
    }

    /// Streams content that is too large to hold in memory. Each piece is read only after the
    /// previous one has been sent.
    public func response(
        to head: RequestHead, headers: Headers,
        read: @escaping @Sendable (Range<Int>) async throws -> [UInt8]
    ) -> Response {
        response(to: head, headers: headers) { response, range in
            response.streamLength = range.count
            response.stream = { write in
                for start in stride(
                    from: range.lowerBound, to: range.upperBound, by: Self.pieceSize)
                {
                    try await write(read(start..<min(start + Self.pieceSize, range.upperBound)))
                }
            }
        }
    }

    func response(
        to head: RequestHead, headers: Headers, fill: (inout Response, Range<Int>) -> Void
    ) -> Response {
        var response = Response(.ok, headers: headers)
        response.headers.add("etag", tag)
        let required = head.headers.list("if-match")
        guard required.isEmpty || required.contains(tag) || required == ["*"] else {
            return Response(.preconditionFailed)
        }
        if head.headers.list("if-none-match").contains(where: [tag, "W/\(tag)", "*"].contains) {
            return Response(.notModified, headers: response.headers)
        }
        response.headers.fill(from: ["content-type": contentType, "accept-ranges": "bytes"])

        switch range(askedBy: head) {
        case nil:
            fill(&response, 0..<length)
        case .part(let range):
            response.status = .partialContent
            response.headers.add(
                "content-range", "bytes \(range.lowerBound)-\(range.upperBound - 1)/\(length)")
            fill(&response, range)
        case .unsatisfiable:
            return Response(.rangeNotSatisfiable, headers: ["content-range": "bytes */\(length)"])
        }
        return response
    }

    private func range(askedBy head: RequestHead) -> ByteRange? {
        guard head.method == .get, let header = head.headers["range"],
            head.headers["if-range"] ?? tag == tag
        else {
            return nil
        }
        return ByteRange(header, length: length)
    }
}
