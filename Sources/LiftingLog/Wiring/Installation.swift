import Adapters
import Database
import Domain
import Foundation
import Platform
import SQLiteDriver
import Services
import Storage

/// An open data folder, and the services that work on it.
struct Installation: Sendable {
    struct Settings {
        var dataFolder = "data"
        var databaseFile: String?
        var signupMode = SignupMode.open
        var clock: any WallClock = SystemClock()
        var hashCost = Argon2Hasher.Cost.standard
        var lockWait = Duration.seconds(3)

        var databasePath: String { databaseFile ?? "\(dataFolder)/lifting-log.db" }
    }

    let services: AppServices
    let database: SQLiteDatabase
    private let hasher: Argon2Hasher

    /// Makes the folder and the database if they are missing, and migrates the database.
    init(_ settings: Settings, log: Logger) async throws {
        do {
            try FileManager.default.createDirectory(atPath: settings.dataFolder, withIntermediateDirectories: true)
        } catch {
            throw Failure(
                "Could not make the data folder \(settings.dataFolder) (--data): \(error.localizedDescription)")
        }
        let store: SQLStore
        do {
            database = try SQLiteDatabase(path: settings.databasePath, lockWait: settings.lockWait)
            store = try await SQLStore(opening: database)
        } catch {
            throw Failure("Could not open \(settings.databasePath): \(error)")
        }
        hasher = try Argon2Hasher(cost: settings.hashCost)
        services = AppServices(
            store: store, hasher: hasher, cryptography: SystemCryptography(), clock: settings.clock,
            zones: try SystemTimeZones(log: log), signupMode: settings.signupMode)
    }

    /// Opens the installation for the length of one command.
    static func open(_ settings: Settings, for work: (Installation, Logger) async throws -> Void) async throws {
        let log = try Logger()
        defer { log.close() }
        let installation = try await Installation(settings, log: log)
        defer { installation.close() }
        try await work(installation, log)
    }

    func close() {
        hasher.shutDown()
        database.close()
    }
}

extension Installation.Settings {
    init(_ invocation: Invocation) throws {
        self.init(databaseFile: invocation[.database])
        dataFolder = invocation[.data] ?? dataFolder
        signupMode = try invocation.value(of: .signup, as: SignupMode.self) ?? signupMode
        guard databaseFile?.contains("://") != true else {
            throw UsageError("--database must be the path of a SQLite file: this release has no PostgreSQL driver.")
        }
    }
}
