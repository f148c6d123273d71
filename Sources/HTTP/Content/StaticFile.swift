/// Content that never changes while the server runs. It is compressed once, and answers ranges and conditions.
public struct StaticFile: Sendable {
    private let bytes: [UInt8]
    private let compressed: [UInt8]?
    private let contentType: String
    private let version: String

    /// `version` must change whenever the bytes do.
    public init(_ bytes: [UInt8], contentType: String, version: String) {
        self.bytes = bytes
        self.contentType = contentType
        self.version = version
        compressed = Gzip(level: 9).compress(bytes).flatMap { $0.count < bytes.count ? $0 : nil }
    }

    public func response(to head: RequestHead, cacheControl: String) -> Response {
        let compressed = head.acceptsGzip && head.headers["range"] == nil ? compressed : nil
        let tag = compressed == nil ? "\"\(version)\"" : "\"\(version)-gzip\""
        var headers: Headers = ["etag": tag, "cache-control": cacheControl, "vary": "Accept-Encoding"]

        let required = head.headers.list("if-match")
        guard required.isEmpty || required.contains(tag) || required == ["*"] else {
            return Response(.preconditionFailed)
        }
        if head.headers.list("if-none-match").contains(where: [tag, "W/\(tag)", "*"].contains) {
            return Response(.notModified, headers: headers)
        }
        headers.add(["content-type": contentType, "accept-ranges": "bytes"])
        if compressed != nil { headers.add("content-encoding", "gzip") }

        switch range(askedBy: head, tag: tag) {
        case nil:
            return Response(.ok, headers: headers, body: compressed ?? bytes)
        case .part(let range):
            headers.add("content-range", "bytes \(range.lowerBound)-\(range.upperBound - 1)/\(bytes.count)")
            return Response(.partialContent, headers: headers, body: Array(bytes[range]))
        case .unsatisfiable:
            return Response(.rangeNotSatisfiable, headers: ["content-range": "bytes */\(bytes.count)"])
        }
    }

    private func range(askedBy head: RequestHead, tag: String) -> ByteRange? {
        guard head.method == .get, let header = head.headers["range"], head.headers["if-range"] ?? tag == tag else {
            return nil
        }
        return ByteRange(header, length: bytes.count)
    }
}
