import Glibc

/// Writes lines from a thread of its own, so that a stalled reader of the log can't stall a request.
public final class Logger: Sendable {
    private struct State {
        var pending: [UInt8] = []
        var droppedLines = 0
        var isClosed = false
        var stampedAt = UTCTime(seconds: 0)
        var stamp = ""
    }

    private static let maximumPendingBytes = 1 << 20
    /// The pause after a write. It lets a busy server's lines go out together.
    private static let gatheringMicroseconds: UInt32 = 20_000

    private let state: Monitor<State>
    private let thread: WorkerThread

    public init(write: @escaping @Sendable ([UInt8]) -> Void = Logger.writeToStandardError) throws {
        let state = Monitor(State())
        self.state = state
        thread = try WorkerThread(name: "log") {
            while let lines = state.when({ $0.isClosed || !$0.pending.isEmpty }, do: Self.takeLines) {
                write(lines)
                usleep(Self.gatheringMicroseconds)
            }
        }
    }

    public func info(_ message: String) { add("info", message) }

    public func error(_ message: String) { add("error", message) }

    /// Writes what is pending and ends the thread. Call it once.
    public func close() {
        state.withLock { $0.isClosed = true }
        state.wakeAll()
        thread.join()
    }

    public static func writeToStandardError(_ bytes: [UInt8]) {
        var rest = bytes[...]
        while !rest.isEmpty {
            let written = rest.withUnsafeBytes { write(STDERR_FILENO, $0.baseAddress, $0.count) }
            guard written >= 0 || errno == EINTR else { return }
            rest = rest.dropFirst(max(written, 0))
        }
    }

    private func add(_ level: String, _ message: String) {
        let now = UTCTime.now
        // A message stays on its line, whatever it quotes.
        let text = message.utf8.map { $0 < 0x20 ? 0x20 : $0 }
        let isFirst = state.withLock { state in
            guard state.pending.count < Self.maximumPendingBytes else {
                state.droppedLines += 1
                return false
            }
            if state.stampedAt != now {
                (state.stampedAt, state.stamp) = (now, now.iso8601)
            }
            let isFirst = state.pending.isEmpty
            state.pending += state.stamp.utf8
            state.pending += " \(level) ".utf8
            state.pending += text
            state.pending.append(UInt8(ascii: "\n"))
            return isFirst
        }
        if isFirst { state.wakeOne() }
    }

    private static func takeLines(from state: inout State) -> [UInt8]? {
        var lines = state.pending
        if state.droppedLines > 0 {
            lines += "\(state.stamp) error \(state.droppedLines) lines were dropped: the log is read too slowly\n".utf8
        }
        (state.pending, state.droppedLines) = ([], 0)
        return lines.isEmpty ? nil : lines
    }
}
