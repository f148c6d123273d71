import Synchronization

/// Lets only so many of something go on at once in this process.
final class Places: Sendable {
    private let free: Mutex<Int>

    init(_ count: Int) {
        free = Mutex(count)
    }

    func take() throws {
        try free.withLock { free in
            guard free > 0 else { throw Unavailable(.overloaded, "Too many imports are under way") }
            free -= 1
        }
    }

    func leave() { free.withLock { $0 += 1 } }
}
