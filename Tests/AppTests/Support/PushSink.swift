import HTTP
import Platform
import TestSupport
import Testing

/// A push service on loopback that counts what it is given. The browser tests have one that decrypts.
final class PushSink: Sendable {
    struct State {
        var status = Status.created
        /// The `TTL` of each message.
        var lifetimes: [String] = []
    }

    private struct Desk: Responder {
        let state: Monitor<State>

        func respond(to request: Request) async -> Response {
            _ = try? await request.body.collect(upTo: 5000)
            return state.withLock {
                $0.lifetimes.append(request.head.headers["ttl"] ?? "")
                return Response($0.status, text: "")
            }
        }
    }

    let state = Monitor(State())
    private let server: HTTPServer
    private let log: CapturedLog

    var options: [String] { ["--push-host", "127.0.0.1:\(server.endpoint.port)"] }
    var endpoint: String { "http://127.0.0.1:\(server.endpoint.port)/secret-path" }
    var count: Int { state.withLock { $0.lifetimes.count } }

    init() throws {
        log = try CapturedLog()
        server = try HTTPServer(
            on: Endpoint(host: "127.0.0.1", port: 0), responder: Desk(state: state), log: log.logger
        )
    }

    deinit {
        Shutdowns.start { [server, log] in
            await server.stop()
            log.logger.close()
        }
    }
}

extension Browser {
    /// Turns alerts on as the script does, and returns the status with the verdict.
    func subscribe(at endpoint: String, _ fields: [String: String] = [:]) async throws -> String {
        _ = try await call("/alerts/key")
        let subscription = [
            "endpoint": endpoint, "site": "https://gym.test/", "auth": "BTBZMqHH6r4Tts7J_aSIgg",
            "p256dh":
                "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        ]
        return try await call("/alerts/subscribe", subscription.merging(fields) { $1 })
    }

    /// Posts fields as a script does, and returns the status with the answer.
    @discardableResult
    func call(_ path: String, _ fields: [String: String] = [:]) async throws -> String {
        let token = try await #require(open("/more").forms.first?["csrf"])
        return try await enqueue(PageForm(action: path, fields: [("csrf", token)]), fields)
    }
}
