import Adapters
import Backup
import Database
import Domain
import Foundation
import HTTP
import Platform
import PublicFiles
import Routes
import Services
import Storage
import TestSupport
import Testing
import Views
import Web

@testable import LiftingLog

/// The whole app, wired as `serve` wires it, on a real socket and a real database. Only the clock
/// is the test's.
final class TestGym: Sendable {
    static let password = "chalk and iron"

    private static let assets = Result { try Assets(PublicFiles.all) }

    /// Noon UTC on Saturday 14 March 2026.
    static let usualStart = Instant(milliseconds: 1_773_489_600_000)

    final class Clock: WallClock {
        private let instant: Monitor<Instant>

        init(at start: Instant) {
            instant = Monitor(start)
        }

        var now: Instant { instant.withLock { $0 } }

        func advance(by duration: Duration) { instant.withLock { $0 = $0 + duration } }
    }

    let clock: Clock
    let log: CapturedLog
    let place: TestDatabase
    let server: HTTPServer
    /// They run only when a test calls one.
    let backgroundJobs: BackgroundJobs
    private let installation: Installation
    private let basePath: String

    var services: AppServices { installation.services }
    var database: any Driver { installation.database }
    var engine: any Engine { installation.settings.engine }
    var folder: TemporaryFolder { place.folder }

    /// - Parameters:
    ///   - isOpen: whether sign-up has been opened, so that browsers can come from many addresses.
    ///   - options: more of those that `serve` takes.
    init(
        baseURL: String? = nil, signup: SignupMode? = nil, isOpen: Bool = true,
        options: [String] = [], on engine: TestEngine = .current, in existing: TestDatabase? = nil,
        at start: Instant = usualStart
    ) async throws {
        clock = Clock(at: start)
        place = if let existing { existing } else { try await .migratedIfQuick(engine) }
        log = try CapturedLog()
        let named = [
            "--base-url": baseURL, "--signup": signup?.rawValue,
            "--database": try await place.location,
        ]
        let words =
            ["serve", "--data", place.folder.path]
            + named.compactMapValues(\.self).flatMap { [$0, $1] } + options
        guard case .run(let invocation) = try Invocation.parse(words, environment: [:]) else {
            throw NeverHappened()
        }
        let command = try ServeCommand(invocation)
        var settings = command.settings
        settings.clock = clock
        settings.hashCost = .init(kibibytes: 8, passes: 1)
        settings.waits.answer = hangTimeout
        if engine == .sqlite { settings.waits.lock = .milliseconds(50) }
        basePath = command.site.baseURL?.pathPrefix ?? ""
        installation = try await Installation(settings, log: log.logger)
        if isOpen, existing == nil {
            try await SQLStore(installation.database).write { try $0.server.setSignupMode(.open) }
        }
        let site = try Site(
            command.site, services: installation.services, assets: Self.assets.get(),
            log: log.logger)
        server = try HTTPServer(
            on: Endpoint(host: "127.0.0.1", port: 0), responder: site, log: log.logger)
        let letters = Letters(origin: command.site.baseURL?.origin ?? "", links: site.links)
        backgroundJobs = BackgroundJobs(
            installation: installation, letters: letters, log: log.logger)
    }

    deinit {
        Shutdowns.start { [server, installation, log, place] in
            await server.stop()
            withExtendedLifetime(place) { installation.close() }
            log.logger.close()
        }
    }

    func browser(from address: String? = "192.0.2.1") -> Browser {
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
        try await services.accounts.administration.setAdmin(
            true, for: id(of: username), by: .commandLine)
        return browser
    }

    func id(of username: String) async throws -> LifterID {
        try await services.accounts.administration.id(of: Username(typed: username))
    }
}
