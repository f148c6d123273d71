import Domain
import Interchange

/// Writes out all that a lifter has.
public struct Exports: Sendable {
    private static let workoutsAtATime = 40

    let store: any Store
    let calendar: LocalCalendar

    public func fileName(_ format: ExportFormat, for lifter: Lifter) -> String {
        "lifting-log-\(calendar.today(for: lifter)).\(format.fileExtension)"
    }

    /// For the list of files to download. It is there even while the community is turned off.
    public func membership(of lifter: Lifter) async throws -> Membership? {
        try await store.scan { try Keepsakes(of: lifter.id, in: $0).membership }
    }

    /// Each piece is read in a transaction of its own, so a slow download holds neither memory nor a connection.
    public func write(_ format: ExportFormat, for lifter: Lifter, to output: ([UInt8]) async throws -> Void)
        async throws
    {
        let (writer, now) = (format.writer(in: calendar.zone(of: lifter)), calendar.clock.now)
        try await output(
            store.scan { records in
                let account = try existing(records.lifters.account(lifter.id))
                return try writer.opening(
                    account: account,
                    belongings: {
                        try (
                            Belongings(of: account, lifter.preferences, in: records),
                            Keepsakes(of: lifter.id, in: records)
                        )
                    },
                    now: now)
            })
        var place: WorkoutPlace?
        repeat {
            let piece = try await store.scan { [place] records in
                let log = records.log(of: lifter.id)
                let workouts = try log.workouts.page(
                    LogFilter(), after: place, isNewestFirst: false, limit: Self.workoutsAtATime)
                var bytes: [UInt8] = []
                for (index, workout) in workouts.enumerated() {
                    let kept = try KeptWorkout(
                        workout, turn: log.programs.turn(of: workout.id), source: log.imported.key(of: workout.id))
                    writer.write(kept, isFirst: place == nil && index == 0, to: &bytes)
                }
                return (bytes: bytes, last: workouts.last.map(WorkoutPlace.init))
            }
            try await output(piece.bytes)
            place = piece.last
        } while place != nil
        try await output(writer.closing)
    }
}

extension Belongings {
    fileprivate init(of account: Account, _ preferences: Preferences, in records: any Records) throws {
        let log = records.log(of: account.id)
        self.init()
        (person, bestLifts, self.preferences) = (account.person, try log.bestLifts.all(), preferences)
        inventories = try WeightUnit.allCases.compactMap(log.inventories.inventory)
        (exercises, aliases) = try (log.exercises.page(after: nil, limit: .max), log.aliases.all())
        weighings = try log.bodyweights.weighings(from: .distantPast)
        routines = try (log.routines.headings().map { try log.routines.routine($0.id) } + [log.routines.draft()])
            .compactMap(\.self)
        (programs, followed) = try (log.programs.all(), log.programs.followed()?.id)
        (skips, adjustments) = try (log.programs.skips(), log.prescriptions.adjustments())
    }
}

extension Keepsakes {
    fileprivate init(of id: LifterID, in records: any Records) throws {
        let own = records.community(for: id)
        let membership = try own.members.member(id).map { member in
            try Membership(
                member: member,
                circles: Circle.allCases.reduce(into: [:]) {
                    $0[$1] = try own.ties.members(in: $1, after: "", limit: .max)
                },
                videos: own.videos.videos(VideoSearch(owner: id), words: [], offset: 0, limit: .max),
                broadcast: own.broadcasts.broadcast(of: id))
        }
        self.init(membership: membership, timer: try records.log(of: id).timers.timer())
    }
}
