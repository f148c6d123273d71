import Domain
import HTTP
import Platform
import Routes
import Services
import Web

/// `lifting-log serve`
struct ServeCommand {
    private static let upkeepInterval = Duration.hours(1)

    private let settings: Installation.Settings
    private let endpoint: Endpoint
    private let site: Site.Settings

    init(_ invocation: Invocation) throws {
        settings = try Installation.Settings(invocation)
        guard let endpoint = Endpoint(invocation[.listen] ?? "127.0.0.1:8080") else {
            throw UsageError("--listen must be a host and a port, like 127.0.0.1:8080 or [::]:8080.")
        }
        self.endpoint = endpoint
        let proxies = try invocation.list(of: .trustedProxy).map { text in
            guard let range = IPRange(text) else {
                throw UsageError("--trusted-proxy must be an address or a range like 10.0.0.0/8, which \(text) is not.")
            }
            return range
        }
        site = Site.Settings(
            baseURL: try invocation.value(of: .baseURL, as: BaseURL.self), proxies: TrustedProxies(proxies))
    }

    func run() async throws {
        let signals = StopSignals()
        try await Installation.open(settings) { installation, log in
            let services = installation.services
            let responder = try Site(site, services: services, assets: Assets(PublicFiles.all), log: log)
            // Listening comes first, so that a second server that fails to doesn't end the first one's set-up link.
            let server = try HTTPServer(on: endpoint, responder: responder, log: log)
            let origin = site.baseURL?.origin ?? localOrigin(of: server.endpoint)
            say("Lifting Log is listening on \(server.endpoint). Open \(origin)\(responder.links.to(.today).path)")
            do {
                if let token = try await services.firstAdmin.issueLink() {
                    say("There is no admin yet. To become one, open \(origin)\(responder.links.to(.setup(token)).path)")
                }
            } catch {
                log.error("No set-up link could be made: \(error)")
            }

            let chores = [
                Self.chore(
                    every: Self.upkeepInterval, "Expired rows could not be removed", log, services.upkeep.removeExpired),
                Self.chore(
                    every: Import.patience / 2, "An import could not be resumed", log
                ) { try await services.importJobs.resumeAbandoned() },
            ]
            await signals.wait()
            log.info("Stopping")
            for chore in chores { chore.cancel() }
            await server.stop()
            for chore in chores { await chore.value }
        }
    }

    private func localOrigin(of endpoint: Endpoint) -> String {
        let isEverywhere = ["0.0.0.0", "::"].contains(endpoint.host)
        return "http://\(Endpoint(host: isEverywhere ? "localhost" : endpoint.host, port: endpoint.port))"
    }

    private static func chore(
        every interval: Duration, _ failure: String, _ log: Logger, _ work: @escaping @Sendable () async throws -> Void
    ) -> Task<Void, Never> {
        Task {
            repeat {
                do {
                    try await work()
                } catch {
                    log.error("\(failure): \(error)")
                }
            } while (try? await Task.sleep(for: interval)) != nil
        }
    }
}
