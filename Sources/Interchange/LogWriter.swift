import Domain

/// Writes a log to a file a workout at a time, oldest first, so that none of it has to be held.
public protocol LogWriter: Sendable {
    /// `belongings` is called only by a format that holds them.
    func opening(account: Account, belongings: () throws -> (Belongings, Keepsakes), now: Instant) throws -> [UInt8]
    func write(_ kept: KeptWorkout, isFirst: Bool, to bytes: inout [UInt8])
    var closing: [UInt8] { get }
}

extension ExportFormat {
    public func writer(in zone: LocalZone) -> any LogWriter {
        switch self {
        case .json: ArchiveWriter()
        case .csv: CSVWriter(zone: zone)
        case .text: NotebookWriter()
        }
    }
}
