import Database
import Domain
import Services

struct SQLOffers: OfferRepository {
    private static let changing: SQL = "copy_id, copy_version, state, numbers, program"
    private static let isActive: SQL = "\(SQLCoaching.isActive("program_offers")) AND \(hasSource)"
    private static let hasSource: SQL =
        "EXISTS (SELECT 1 FROM programs WHERE programs.lifter_id = coach_id AND programs.id = source_id AND removed_at IS NULL)"

    let database: any Connection

    func save(_ offer: ProgramOffer) throws {
        // This keeps the offers no more than the coach's programs.
        try database.run(
            "DELETE FROM program_offers WHERE lifter_id = \(offer.athlete) AND coach_id = \(offer.coach) AND NOT \(Self.hasSource)"
        )
        let values: SQL =
            "\(offer.copy?.id), \(offer.copy?.version.rawValue), \(offer.state), \(json: offer.numbers), \(json: offer.program)"
        try database.run(
            """
            INSERT INTO program_offers (lifter_id, coach_id, source_id, \(Self.changing))
            VALUES (\(offer.athlete), \(offer.coach), \(offer.source), \(values))
            ON CONFLICT (lifter_id, coach_id, source_id) DO UPDATE SET (\(Self.changing)) = (\(values))
            """)
    }

    func offer(
        of source: ProgramID, from coach: LifterID, to athlete: LifterID
    ) throws -> ProgramOffer? {
        try offers(
            where: "lifter_id = \(athlete) AND coach_id = \(coach) AND source_id = \(source)"
        ).first
    }

    func offers(to athlete: LifterID) throws -> [ProgramOffer] {
        try offers(where: "lifter_id = \(athlete)")
    }

    func offers(from coach: LifterID, of source: ProgramID?) throws -> [ProgramOffer] {
        let chosen: SQL = source.map { "AND source_id = \($0)" } ?? ""
        return try offers(
            where:
                "lifter_id IN (SELECT lifter_id FROM coachings WHERE coach_id = \(coach)) AND coach_id = \(coach) \(chosen)"
        )
    }

    func waitingOffers(to athlete: LifterID) throws -> [ProgramOffer] {
        try offers(where: isWaiting(for: athlete))
    }

    func firstWaitingOffer(to athlete: LifterID) throws -> (source: ProgramID, coach: LifterID)? {
        try database.one(
            "SELECT source_id, coach_id \(fromOffers(where: isWaiting(for: athlete))) LIMIT 1"
        ) {
            try ($0.next(), $0.next())
        }
    }

    private func isWaiting(for athlete: LifterID) -> SQL {
        "lifter_id = \(athlete) AND state = \(ProgramOffer.State.waiting)"
    }

    private func fromOffers(where condition: SQL) -> SQL {
        "FROM program_offers WHERE \(condition) AND \(Self.isActive) ORDER BY lifter_id, coach_id, source_id"
    }

    private func offers(where condition: SQL) throws -> [ProgramOffer] {
        try database.all(
            """
            SELECT program, source_id, coach_id, lifter_id, state, numbers, copy_id, copy_version
            \(fromOffers(where: condition))
            """
        ) { row in
            guard let program = try row.nextJSON(SentProgram.self) else {
                throw DatabaseError.unreadable("a program")
            }
            var offer = try ProgramOffer(
                of: program, source: row.next(), from: row.next(), to: row.next())
            offer.state = try row.next()
            offer.numbers = try row.nextJSON() ?? []
            offer.copy = try row.next(ProgramID?.self).map {
                try ProgramOffer.Copy(id: $0, version: Version(rawValue: row.next()))
            }
            return offer
        }
    }
}
