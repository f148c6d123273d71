import Domain

/// A lifter's bodyweight over time, and the best lifts that they have stated.
public protocol MeasureRepository {
    func latestBodyweight() throws -> Weight?
    func setBodyweight(_ weight: Weight, on day: Day) throws
    func removeBodyweight(on day: Day) throws
    func bestLifts() throws -> [CompetitionLift: Weight]
    func setBestLifts(_ lifts: [CompetitionLift: Weight]) throws
}

/// Reads and saves a lifter's profile and preferences.
public struct Profiles: Sendable {
    let store: any Store
    let calendar: LocalCalendar

    public func profile(of lifter: Lifter) async throws -> Profile {
        try await store.read { try Self.profile(of: lifter.id, in: $0) }
    }

    /// A bodyweight other than the one that the form showed becomes today's, and a cleared one takes today's back.
    /// Earlier days' are never touched, so neither a stale tab nor a double tap can spoil the series.
    public func save(_ profile: Profile, shownBodyweight: Weight?, for lifter: Lifter) async throws {
        let today = calendar.today(for: lifter)
        try await store.write { records in
            try records.lifters.setPerson(profile.person, for: lifter.id)
            let measures = records.log(of: lifter.id).measures
            try measures.setBestLifts(profile.bestLifts)
            guard profile.bodyweight != shownBodyweight else { return }
            guard let bodyweight = profile.bodyweight else { return try measures.removeBodyweight(on: today) }
            try measures.setBodyweight(bodyweight, on: today)
        }
    }

    public func save(_ preferences: Preferences, for lifter: Lifter) async throws {
        try await store.write { try $0.lifters.setPreferences(preferences, for: lifter.id) }
    }

    /// For each lift, the heavier of the profile's best and the heaviest set in the log.
    public func wilksPrefill(for lifter: Lifter) async throws -> WilksPrefill {
        try await store.scan { records in
            let profile = try Self.profile(of: lifter.id, in: records)
            let logged = try records.log(of: lifter.id).sets.heaviestCompetitionLifts()
            return WilksPrefill(
                sex: profile.person.gender.flatMap { Sex(rawValue: $0.rawValue) }, bodyweight: profile.bodyweight,
                lifts: profile.bestLifts.merging(logged) { $1.isHeavier(than: $0) ? $1 : $0 })
        }
    }

    private static func profile(of id: LifterID, in records: any Records) throws -> Profile {
        let measures = records.log(of: id).measures
        return try Profile(
            person: records.lifters.account(id)?.person ?? Person(), bodyweight: measures.latestBodyweight(),
            bestLifts: measures.bestLifts())
    }
}
