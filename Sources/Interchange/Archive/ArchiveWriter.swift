import Domain

/// Writes the JSON export: one document, with each item of its arrays on a line of its own.
struct ArchiveWriter: LogWriter {
    static let formatName = "lifting-log"
    /// It goes up only if an older release would misread the file. `ArchiveReader` must then read every earlier one.
    static let version = 1

    func opening(account: Account, belongings: () throws -> (Belongings, Keepsakes), now: Instant) throws -> [UInt8] {
        let (owned, keepsakes) = try belongings()
        let head: JSON = [
            "format": Self.formatName, "version": Self.version, "exported_at": now,
            "account": ["username": account.username.rawValue, "email": account.email.rawValue] as JSON,
        ]
        guard
            case .object(let members) = head + owned.json + [
                "timer": keepsakes.timer?.json(at: now), "community": keepsakes.membership,
            ]
        else { return [] }
        var bytes = Array("{\n".utf8)
        for member in members {
            bytes += member.name.json.bytes + ": ".utf8
            if case .array(let items) = member.value, !items.isEmpty {
                bytes += Array("[\n".utf8) + items.map(\.bytes).joined(separator: ",\n".utf8)
                bytes += "\n]".utf8
            } else {
                member.value.write(to: &bytes)
            }
            bytes += ",\n".utf8
        }
        return bytes + "\"workouts\": [".utf8
    }

    func write(_ kept: KeptWorkout, isFirst: Bool, to bytes: inout [UInt8]) {
        let workout = kept.workout
        let json = workout.json { entry in
            entry.json(sets: \.json) + [
                "added_at": entry.standing.addedAt, "skipped": entry.standing.isSkipped ? true : nil,
                "warm_up_for": entry.standing.warmUpFor, "plan": workout.prescriptions[entry.id],
            ]
        }
        bytes += (isFirst ? "\n" : ",\n").utf8
        (json + [
            "open_until": workout.timing.openUntil, "turn": kept.turn, "source": kept.source,
            "hidden": workout.isHidden ? true : nil,
        ]).write(to: &bytes)
    }

    var closing: [UInt8] { Array("\n]\n}\n".utf8) }
}
