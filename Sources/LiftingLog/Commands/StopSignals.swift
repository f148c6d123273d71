import Dispatch
import Glibc

/// Catches SIGTERM and SIGINT from the moment that it is made.
struct StopSignals {
    private let arrivals: AsyncStream<Void>
    private let sources: [any DispatchSourceSignal]

    init() {
        let (arrivals, continuation) = AsyncStream<Void>.makeStream()
        self.arrivals = arrivals
        sources = [SIGTERM, SIGINT].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number)
            source.setEventHandler { continuation.finish() }
            source.activate()
            return source
        }
    }

    func wait() async {
        for await _ in arrivals {}
        withExtendedLifetime(sources) {}
    }
}
