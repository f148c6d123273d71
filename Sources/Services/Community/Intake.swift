import Domain

/// Takes uploads in, a piece at a time, and keeps them from filling the disk under the log.
struct Intake: Sendable {
    private static let pieceSize = 256 * 1024

    let media: any MediaStore
    let studio: any Studio
    /// The bytes that uploads leave free.
    let reserve: Int

    var obstacle: MediaProblem? { !studio.isInstalled ? .noConverter : hasRoom(for: 0) ? nil : .lowDisk }

    func hasRoom(for bytes: Int) -> Bool { media.freeBytes.map { $0 - bytes >= reserve } ?? true }

    /// - Parameter check: is given the size so far, and throws if that is too much.
    func receive<Value>(
        _ next: UploadPieces, checking check: (Int) throws -> Void, then use: (any Scrap) async throws -> Value
    )
        async throws -> Value
    {
        if let obstacle { throw obstacle }
        return try await media.withScrap { scrap in
            var (piece, total, hasEnded) = ([UInt8](), 0, false)
            while !hasEnded {
                if let more = try await next() {
                    piece += more
                    total += more.count
                    try check(total)
                } else {
                    hasEnded = true
                }
                guard piece.count >= Self.pieceSize || hasEnded else { continue }
                guard hasRoom(for: piece.count) else { throw MediaProblem.lowDisk }
                try await scrap.append(piece)
                piece.removeAll(keepingCapacity: true)
            }
            return try await use(scrap)
        }
    }
}
