/// The body of one transaction, which is rolled back if this throws.
public typealias Transaction<Value> = @Sendable (any Connection) throws -> Value

/// A database engine.
public protocol Driver: Sendable {
    var dialect: Dialect { get }

    /// For a few indexed look-ups, which may run on the caller's thread.
    func read<Value: Sendable>(_ work: @escaping Transaction<Value>) async throws -> Value

    /// For long reads, which never run on the caller's thread.
    func scan<Value: Sendable>(_ work: @escaping Transaction<Value>) async throws -> Value

    /// Returns once the changes are on disk.
    func write<Value: Sendable>(_ work: @escaping Transaction<Value>) async throws -> Value

    /// Keeps a copy of what is committed, before a migration from this version. It is called inside `write`, so that
    /// no other process can migrate in between.
    func snapshot(version: Int) throws
}

/// The words of a table's definition on which engines differ.
public struct Dialect: Sendable {
    /// A 64-bit integer.
    public let integer: SQL
    public let bytes: SQL
    /// What follows the closing parenthesis of `CREATE TABLE`.
    public let tableOptions: SQL
    /// A script to run whenever the schema has changed.
    let afterMigrating: SQL

    public init(integer: SQL, bytes: SQL, tableOptions: SQL, afterMigrating: SQL) {
        self.integer = integer
        self.bytes = bytes
        self.tableOptions = tableOptions
        self.afterMigrating = afterMigrating
    }
}

public struct DatabaseError: Error, CustomStringConvertible {
    public enum Kind: Sendable {
        case full, locked, overloaded, other
    }

    public let kind: Kind
    public let description: String

    public init(_ kind: Kind, _ description: String) {
        self.kind = kind
        self.description = description
    }
}
