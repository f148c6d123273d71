import Domain

/// Shows an athlete what their coach has sent, and makes it their own program.
public struct ProgramReceiver: Sendable {
    let store: any Store
    let logbook: Logbook
    let jobs: JobQueue
    let clock: any WallClock

    public func review(
        _ source: ProgramID, from coach: LifterID, for athlete: Lifter
    ) async throws -> OfferReview {
        try await store.scan { repositories in
            let log = repositories.log(of: athlete.id)
            let offer = try existing(
                repositories.coaching.offers.offer(of: source, from: coach, to: athlete.id))
            let adapted = try AdaptedOffer(offer, for: athlete, in: log)
            let coaching = try existing(
                repositories.coaching.pairs.coaching(of: athlete.id, by: coach))
            var review = try OfferReview(
                offer, from: coaching.coach, text: adapted.text,
                replacing: copy(of: offer, in: log)?.text)
            review.numbers = adapted.numbers.map(\.offered)
            review.followed = try log.programs.followed()?.name
            return review
        }
    }

    /// Nil if it had been answered already.
    public func accept(
        _ source: ProgramID, from coach: LifterID, as shown: Version, for athlete: Lifter
    ) async throws -> Confirmation? {
        try await store.write { repositories in
            guard
                let offer = try waiting(
                    source, from: coach, as: shown, for: athlete, in: repositories)
            else { return nil }
            return try take(offer, for: athlete, in: repositories)
        }
    }

    public func decline(
        _ source: ProgramID, from coach: LifterID, as shown: Version, for athlete: Lifter
    ) async throws {
        try await store.write { repositories in
            guard
                var offer = try waiting(
                    source, from: coach, as: shown, for: athlete, in: repositories)
            else { return }
            offer.state = .declined
            offer.numbers = []
            try repositories.coaching.offers.save(offer)
        }
    }

    /// Applies the changes that athletes have chosen to get by themselves. During a workout they
    /// are tried again later.
    public func applyAutomaticChanges() async throws {
        try await jobs.run(.programChange) { claim in
            guard
                let athlete = try await store.read({
                    try claim.job.owner.flatMap($0.lifters.lifter)
                })
            else { return }
            let offers = try await store.read {
                try $0.coaching.offers.waitingOffers(to: athlete.id)
            }
            for offer in offers {
                do {
                    try await store.write {
                        try takeIfAutomatic(offer.source, from: offer.coach, for: athlete, in: $0)
                    }
                } catch CoachingRefusal.midWorkout {
                    throw JobQueue.Failure(reason: "A workout is under way", isFinal: false)
                } catch is RoutineProblem {
                    // It stays an offer, and accepting it tells the athlete what stands in the way.
                }
            }
        }
    }

    /// What the athlete has changed in their copy is replaced only if they accept that.
    private func takeIfAutomatic(
        _ source: ProgramID, from coach: LifterID, for athlete: Lifter,
        in repositories: any Repositories
    ) throws {
        guard
            try repositories.coaching.pairs.coaching(of: athlete.id, by: coach)?.grants.contains(
                .changes) == true,
            let offer = try repositories.coaching.offers.offer(
                of: source, from: coach, to: athlete.id),
            offer.state == .waiting,
            let copy = try copy(of: offer, in: repositories.log(of: athlete.id)),
            Version(of: [copy.text]) == offer.copy?.version
        else { return }
        _ = try take(offer, for: athlete, in: repositories)
    }

    private func waiting(
        _ source: ProgramID, from coach: LifterID, as shown: Version, for athlete: Lifter,
        in repositories: any Repositories
    ) throws -> ProgramOffer? {
        let offer = try existing(
            repositories.coaching.offers.offer(of: source, from: coach, to: athlete.id))
        guard offer.state == .waiting else { return nil }
        guard offer.version == shown else { throw CoachingRefusal.offerChanged }
        return offer
    }

    /// A new program is followed at once. A changed one keeps the athlete's place and numbers.
    private func take(
        _ offer: ProgramOffer, for athlete: Lifter, in repositories: any Repositories
    ) throws -> Confirmation {
        let log = repositories.log(of: athlete.id)
        _ = try log.operations.lockLifter()
        guard try log.workouts.latestUnfinished(openAfter: clock.now) == nil else {
            throw CoachingRefusal.midWorkout
        }
        func apply(_ operation: ProgramOperation) throws -> Confirmation {
            try logbook.perform(.program(operation), for: athlete, in: repositories)
        }
        let adapted = try AdaptedOffer(offer, for: athlete, in: log)
        let copy = try copy(of: offer, in: log)?.program.id
        // An athlete who has kept the program from an earlier coaching goes on with it.
        let old =
            try copy
            ?? log.programs.headings().first {
                try $0.name == offer.program.name && log.contents(of: $0.id).text == adapted.text
            }?.id
        var done = try apply(.write(id: old, blueprint: adapted.blueprint, from: nil))
        guard case .programs(let id?) = done.receipt.scene else { throw LogRefusal.notFound }

        // Saving keeps the numbers in their order, and gives them the athlete's names.
        let saved = try log.contents(of: id)
        let numbers = saved.numbers.enumerated().compactMap { place, own in
            adapted.numbers.first { $0.place == place }.map {
                ChosenNumber(own.id, weight: $0.offered.weight)
            }
        }
        if !numbers.isEmpty {
            done = try apply(.setNumbers(id: id, numbers: numbers, andFollow: false))
        }
        if copy == nil { done = try apply(.follow(id: id, isFollowed: true)) }

        var taken = offer
        taken.state = .accepted
        taken.numbers = []
        taken.copy = ProgramOffer.Copy(id: id, version: Version(of: [saved.text]))
        try repositories.coaching.offers.save(taken)
        return done
    }

    /// Nil if the athlete has none, or has deleted it.
    private func copy(
        of offer: ProgramOffer, in log: any LogRepositories
    ) throws -> ProgramContents? {
        try offer.copy.flatMap { try log.programs.program($0.id) }.map {
            try log.contents(of: $0.id)
        }
    }
}

extension Repositories {
    func queueProgramChanges(for athlete: LifterID, at now: Instant) throws {
        try jobs.add(Job(.programChange, subject: athlete.rawValue, owner: athlete), due: now)
    }
}
