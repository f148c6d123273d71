import Domain
import Foundation

/// The only way in which a lifter's log changes.
public struct Logbook: Sendable {
    private static let canonicalJSON = {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return encoder
    }()

    let store: any Store
    let identifiers: IdentifierSource
    let calendar: LocalCalendar
    let cryptography: any Cryptography

    /// A key for a form that is about to be shown.
    public func newKey() -> OperationKey { identifiers.next() }

    /// Returns once the change is on disk. Sent again under the same key, it changes nothing and gives the same answer.
    /// A sender that gives no key does without that protection.
    public func perform(_ operation: LogOperation, key: OperationKey?, for lifter: Lifter) async throws -> Confirmation
    {
        let key = key ?? newKey()
        let fingerprint = Digest(rawValue: cryptography.sha256(Array(try Self.canonicalJSON.encode(operation))))
        let receipt = try await store.write { records in
            let log = records.log(of: lifter.id)
            guard try log.operations.takeTurn() else { throw LogRefusal.notFound }
            if let earlier = try log.operations.operation(key) {
                guard earlier.fingerprint == fingerprint, let receipt = try Self.standingReceipt(of: earlier, in: log)
                else {
                    throw LogRefusal.keyUsed
                }
                return receipt
            }
            let now = calendar.clock.now
            let editor = LogEditor(
                log: log, preferences: lifter.preferences, calendar: calendar, identifiers: identifiers,
                cryptography: cryptography, now: now)
            let receipt = try editor.apply(operation)
            let applied = AppliedOperation(fingerprint: fingerprint, receipt: receipt, isUndone: false)
            try log.operations.add(applied, under: key, at: now)
            return receipt
        }
        return Confirmation(key: key, receipt: receipt)
    }

    /// What to tell the lifter about an operation, while that still holds.
    public func confirmation(of key: OperationKey?, for lifter: Lifter) async throws -> Confirmation? {
        guard let key else { return nil }
        return try await store.read { records in
            let log = records.log(of: lifter.id)
            let receipt = try log.operations.operation(key).flatMap { try Self.standingReceipt(of: $0, in: log) }
            return receipt.map { Confirmation(key: key, receipt: $0) }
        }
    }

    /// Nil once the receipt would mislead, as "Saved" would for an entry that has since been deleted.
    private static func standingReceipt(of operation: AppliedOperation, in log: any LogRecords) throws -> Receipt? {
        guard !operation.isUndone, let receipt = operation.receipt else { return nil }
        guard let id = receipt.entryID else { return receipt }
        return try log.entries.entry(id)?.entry.line.headline == receipt.subject ? receipt : nil
    }
}
