import Platform
import Services

/// One thread, so that reading files never takes more than one core from the log.
public struct PooledWorkshop: Workshop {
    private let pool: BlockingPool

    public init() throws {
        pool = try BlockingPool(name: "workshop", threads: 1, backlog: 16)
    }

    public func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        do {
            return try await pool.run(work)
        } catch is Overloaded {
            throw Unavailable(.overloaded, "Too many files are waiting to be read")
        }
    }

    /// Call it once.
    public func shutDown() { pool.shutDown() }
}
