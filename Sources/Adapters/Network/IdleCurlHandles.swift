import CCurl
import Platform

/// libcurl handles that are waiting for their next exchange, with their connections open.
///
/// A new connection costs a TLS handshake, and tens of milliseconds of CPU to read the system's
/// certificates. There are never more handles here than were once in use at the same time.
final class IdleCurlHandles: Sendable {
    private let handles = Monitor<[UnsafeMutableRawPointer]>([])

    deinit {
        for handle in handles.withLock({ $0 }) { curl_easy_cleanup(handle) }
    }

    /// The handle that was used last, whose connections are the likeliest to be alive.
    func take() -> UnsafeMutableRawPointer? { handles.withLock { $0.popLast() } }

    func keep(_ handle: UnsafeMutableRawPointer) {
        curl_easy_reset(handle)
        handles.withLock { $0.append(handle) }
    }
}
