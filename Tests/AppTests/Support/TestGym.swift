import Adapters
import Database
import Domain
import HTTP
import Platform
import Routes
import SQLiteDriver
import Services
import TestSupport
import Testing
import Web

@testable import LiftingLog

/// The whole app, wired as `serve` wires it, on a real socket and a real database. Only the clock is the test's.
final class TestGym: Sendable {
    static let password = "chalk and iron"

    /// It starts at noon UTC on Saturday 14 March 2026.
    final class Clock: WallClock {
        private let instant = Monitor(Instant(milliseconds: 1_773_489_600_000))

        var now: Instant { instant.withLock { $0 } }

        func advance(by duration: Duration) { instant.withLock { $0 = $0 + duration } }
    }

    let clock = Clock()
    let log: CapturedLog
    let databasePath: String
    let server: HTTPServer
    private let installation: Installation
    private let folder: TemporaryFolder
    private let basePath: String

    var services: AppServices { installation.services }
    var database: SQLiteDatabase { installation.database }

    /// Loopback is a trusted proxy unless the test says otherwise, so that browsers can come from many addresses.
    init(baseURL: String? = nil, signup: SignupMode = .open, trustsProxy: Bool = true) async throws {
        folder = try TemporaryFolder()
        log = try CapturedLog()
        let settings = Installation.Settings(
            dataFolder: folder.path, signupMode: signup, clock: clock, hashCost: .init(kibibytes: 8, passes: 1),
            lockWait: .milliseconds(50))
        databasePath = settings.databasePath
        installation = try await Installation(settings, log: log.logger)
        let proxies = TrustedProxies(trustsProxy ? ["127.0.0.1"].compactMap(IPRange.init) : [])
        let baseURL = try baseURL.map(BaseURL.init(typed:))
        basePath = baseURL?.pathPrefix ?? ""
        let site = try Site(
            Site.Settings(baseURL: baseURL, proxies: proxies), services: installation.services,
            assets: Assets(PublicFiles.all), log: log.logger)
        server = try HTTPServer(on: Endpoint(host: "127.0.0.1", port: 0), responder: site, log: log.logger)
    }

    deinit {
        Task { [server, installation, log] in
            await server.stop()
            installation.close()
            log.logger.close()
        }
    }

    func browser(from address: String = "192.0.2.1") -> Browser {
        Browser(port: server.endpoint.port, basePath: basePath, address: address, keeping: self)
    }

    /// Signs up, and returns that lifter's browser.
    @discardableResult
    func join(_ username: String, _ fields: [String: String] = [:]) async throws -> Browser {
        let browser = browser()
        try #require(try await browser.signUp(username, fields).status == 303)
        return browser
    }

    func admin(_ username: String) async throws -> Browser {
        let browser = try await join(username)
        try await services.administration.promote(id(of: username))
        return browser
    }

    func id(of username: String) async throws -> LifterID {
        try await services.administration.id(of: Username(typed: username))
    }

    func count(_ rows: SQL) async throws -> Int {
        try await database.read { try $0.value("SELECT COUNT(*) FROM \(rows)") } ?? 0
    }

    func execute(_ script: SQL) async throws {
        try await database.write { try $0.runScript(script) }
    }
}
