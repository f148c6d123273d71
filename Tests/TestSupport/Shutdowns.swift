import Foundation

/// Work that a `deinit` leaves behind, and that the process waits for at exit. A thread that ends
/// while libcrypto is cleaning up leaves memory behind, which the leak sanitizer reports.
public enum Shutdowns {
    private static let running: DispatchGroup = {
        atexit { _ = Shutdowns.running.wait(timeout: .now() + .seconds(10)) }
        return DispatchGroup()
    }()

    public static func start(_ shutdown: @escaping @Sendable () async -> Void) {
        running.enter()
        Task {
            await shutdown()
            running.leave()
        }
    }
}
