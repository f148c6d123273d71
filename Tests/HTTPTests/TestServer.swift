import HTTP
import Platform
import TestSupport

/// The real server, with a handler that says back what it was sent.
final class TestServer: Sendable {
    static let file = Array(String(repeating: "0123456789", count: 300).utf8)
    /// What has become of the work of requests for `/slow`.
    static let slowWork = Monitor<[String]>([])

    private struct Echo: Responder {
        let file = StaticFile(TestServer.file, contentType: "text/plain", version: "v1")

        func respond(to request: Request) async -> Response {
            let path = request.head.target.segments.joined(separator: "/")
            switch path {
            case "file":
                return file.response(to: request.head, cacheControl: "no-cache")
            case "huge":
                return Response(.ok, body: Array(repeating: 0x78, count: 24 << 20))
            case "stream":
                let fails = !request.head.target.query.fields.isEmpty
                @Sendable func stream(to write: ([UInt8]) async throws -> Void) async throws {
                    for piece in ["one", "", "two"] { try await write(Array(piece.utf8)) }
                    if fails { throw CancellationError() }
                }
                var response = Response(.ok)
                response.stream = stream
                return response
            case "parts":
                do {
                    var parts: [String] = []
                    let reader = MultipartReader(request, limit: 4096)
                    while let reader, let part = try await reader.nextPart() {
                        parts.append(
                            "\(part.name) \(part.fileName ?? "-") [\(try await reader.text(upTo: 100))]"
                        )
                    }
                    return Response(.ok, text: parts.joined(separator: "; "))
                } catch {
                    return Response(error.status, text: error.message)
                }
            case "slow":
                let work: Void? = try? await request.body.whileClientWaits {
                    TestServer.slowWork.withLock { $0.append("begun") }
                    defer { TestServer.slowWork.withLock { $0.append("ended") } }
                    try await Task.sleep(for: .seconds(600))
                }
                return Response(work == nil ? .badRequest : .ok)
            case "unread":
                return Response(.ok, text: "not read")
            case "header":
                return Response(.ok, headers: ["x-said": request.head.target.query.fields[0].value])
            default:
                do {
                    let body = try await request.body.collect(upTo: 4096)
                    return Response(
                        .ok,
                        text:
                            "\(request.head.method.rawValue) \(path) \(String(decoding: body, as: UTF8.self))"
                    )
                } catch {
                    return Response(error.status, text: error.message)
                }
            }
        }
    }

    let server: HTTPServer
    let log: CapturedLog
    private let isStopped = Monitor(false)

    init(_ configure: (inout ServerLimits) -> Void = { _ in }) throws {
        var limits = ServerLimits()
        // Unless a test is about a deadline, a busy machine must not make it meet one.
        limits.headTime = .seconds(600)
        limits.bodyTime = .seconds(600)
        configure(&limits)
        log = try CapturedLog()
        server = try HTTPServer(
            on: Endpoint(host: "127.0.0.1", port: 0), responder: Echo(), log: log.logger,
            limits: limits)
    }

    deinit {
        guard !isStopped.withLock({ $0 }) else { return }
        Shutdowns.start { [server, log] in
            await server.stop()
            log.logger.close()
        }
    }

    func connect() throws -> RawSocket { try RawSocket(port: server.endpoint.port) }

    func get(_ path: String, _ headers: String...) async throws -> Reply {
        try await connect().exchange(
            "GET \(path) HTTP/1.1\r\nHost: a\r\n\(headers.map { "\($0)\r\n" }.joined())\r\n")
    }

    func stop() async {
        isStopped.withLock { $0 = true }
        await server.stop()
        log.logger.close()
    }
}
