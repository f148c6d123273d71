import Domain
import Interchange

/// Reads a notebook line with a lifter's own exercises and settings. It stores nothing.
public struct LineReader: Sendable {
    let store: any Store

    /// Throws an `InputProblem`, or an `UnlikelyLine`.
    public func entries(in line: String, for lifter: Lifter) async throws -> [WrittenEntry] {
        try await store.scan { records in
            let finder = try ExerciseFinder(records.log(of: lifter.id))
            return try QuickLine.entries(in: line, preferences: lifter.preferences) { name in
                finder.match(name).flatMap { match in match.kind.map { (match.name, $0, match.own?.unit) } }
            }
        }
    }
}
