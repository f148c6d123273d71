import Database
import Domain
import Foundation
import Services

struct SQLOperations: OperationRepository {
    private static let encoder = JSONEncoder()
    private static let decoder = JSONDecoder()

    let database: any Connection
    let owner: LifterID

    /// On an engine with several writers, the update holds the lifter's row until the transaction ends.
    func takeTurn() throws -> Bool {
        try database.run("UPDATE lifters SET operation_count = operation_count + 1 WHERE id = \(owner)") == 1
    }

    func operation(_ key: OperationKey) throws -> AppliedOperation? {
        try database.one(
            "SELECT fingerprint, receipt, is_undone FROM operations WHERE lifter_id = \(owner) AND id = \(key)"
        ) { row in
            try AppliedOperation(
                fingerprint: row.next(),
                receipt: row.next(String?.self).map { try Self.decoder.decode(Receipt.self, from: Data($0.utf8)) },
                isUndone: row.next())
        }
    }

    func add(_ operation: AppliedOperation, under key: OperationKey, at now: Instant) throws {
        let receipt = try operation.receipt.map { String(decoding: try Self.encoder.encode($0), as: UTF8.self) }
        try database.run(
            """
            INSERT INTO operations (lifter_id, id, fingerprint, receipt, is_undone, applied_at)
            VALUES (\(owner), \(key), \(operation.fingerprint), \(receipt), \(operation.isUndone), \(now))
            """)
    }

    func markUndone(_ key: OperationKey) throws {
        try database.run("UPDATE operations SET is_undone = 1 WHERE lifter_id = \(owner) AND id = \(key)")
    }
}
