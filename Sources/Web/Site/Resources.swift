import HTTP
import Platform
import Routes
import Services

/// Answers what doesn't depend on who asks.
struct Resources: Sendable {
    let assets: Assets
    let upkeep: Upkeep
    let log: Logger

    func response(for resource: Resource, to head: RequestHead) async -> Response? {
        let (name, answer): (String, Response?) =
            switch resource {
            case .health: ("/healthz", await health())
            case .robots: ("/robots.txt", Response(.ok, text: "User-agent: *\nDisallow: /"))
            case .asset(let version, let path): ("/assets", assets.response(version: version, path: path, to: head))
            }
        var response = answer
        response?.routeName = name
        return response
    }

    private func health() async -> Response {
        do {
            try await upkeep.checkHealth()
            return Response(.ok, text: "ok")
        } catch {
            log.error("The health check failed: \(error)")
            return Response(.serviceUnavailable, text: "The database does not answer.")
        }
    }
}
