import Domain
import HTTP
import Platform
import Routes
import Services
import Views

/// Logging in through a provider, and linking one.
struct ProviderHandler {
    let gate: ProofGate
    let visits: ProviderVisits
    let identities: Identities
    /// The address that a provider sends the browser back to.
    let returnAddress: @Sendable (Provider.Key) -> String
    let log: Logger

    func logIn(_ form: Form<DepartureField>, with key: Provider.Key, from visit: Visit) async throws -> Reply {
        try await explainingFailures(of: key, during: visit) { _ in
            try await depart(
                .logIn(invitation: Secret(text: form[.invitation])), to: key, next: form[.next], from: visit)
        }
    }

    func logInAgain(_ form: Form<DepartureField>, with key: Provider.Key, as login: Login, from visit: Visit)
        async throws -> Reply
    {
        try await explainingFailures(of: key, during: visit) { _ in
            try await depart(.prove(login), to: key, next: form[.next], from: visit)
        }
    }

    func showLink(to key: Provider.Key, for login: Login) async throws -> Reply {
        .show(LinkProviderPage(try provider(key), challenge: try await gate.owner.challenge(for: login), form: Form()))
    }

    func link(_ form: Form<ProofField>, to key: Provider.Key, as login: Login, from visit: Visit) async throws -> Reply
    {
        try await explainingFailures(of: key, during: visit) { provider in
            func page(_ form: Form<ProofField>, _ challenge: Challenge) -> LinkProviderPage {
                LinkProviderPage(provider, challenge: challenge, form: form)
            }
            return try await gate.attempt(form, password: .password, as: login, from: visit, page: page) { proof, _ in
                guard let proof else { return nil }
                return try await depart(.link(login, proof), to: key, next: "", from: visit)
            }
        }
    }

    /// The one GET that changes something, as the protocol has it. The state stands in for a form's token.
    func welcomeBack(_ query: Form<ReturnField>, from key: Provider.Key, during visit: Visit) async throws -> Reply {
        try await explainingFailures(of: key, during: visit) { provider in
            guard query.isValid, let state = Secret(text: query[.state]) else { throw ProviderRefusal.unknownState }
            if query[.error] == "access_denied" {
                return .show(
                    ErrorPage(
                        "\(provider.name) didn’t log you in",
                        "It was cancelled or refused there. Nothing has changed here."), status: .forbidden)
            }
            guard !query.isBlank(.code) else {
                throw ProviderFailure(.untrusted, "It gave no code, but “\(query[.error].prefix(50))”")
            }
            let answer = AuthorizationAnswer(code: query[.code], issuer: query.isBlank(.issuer) ? nil : query[.issuer])
            let outcome = try await visits.finish(
                answer, state: state, from: key, returnedTo: returnAddress(key), in: visit.login, from: visit.origin)
            return switch outcome {
            case .loggedIn(let token, let next): .seeOther(next.flatMap(Page.parse) ?? .today, login: .start(token))
            case .newcomer(let ticket): .seeOther(.signup(.vouched(ticket: ticket)))
            case .linked: .seeOther(.account(.providers(done: .linked)))
            case .proved(let next): .seeOther(next.flatMap(Page.parse) ?? .settings())
            }
        }
    }

    func list(after done: AccountPage.Done?, for lifter: Lifter) async throws -> Reply {
        .show(WaysInPage(try await identities.waysIn(of: lifter), done: done))
    }

    func unlink(_ id: IdentityID, from lifter: Lifter) async throws -> Reply {
        do {
            try await identities.unlink(id, from: lifter)
            return .seeOther(.account(.providers(done: .unlinked)))
        } catch AccountRefusal.lastWayIn {
            let objection = "That is your only way to log in. First set a password, or link another."
            return .refuse(WaysInPage(try await identities.waysIn(of: lifter), objection: objection))
        }
    }

    private func depart(_ errand: ProviderVisits.Errand, to key: Provider.Key, next: String, from visit: Visit)
        async throws -> Reply
    {
        let page = Page.parse(next).map { Links.relative($0.address) }
        let address = try await visits.begin(
            errand, at: key, next: page, returningTo: returnAddress(key), from: visit.origin)
        return Reply(status: .seeOther, content: .elsewhere(address))
    }

    private func provider(_ key: Provider.Key) throws -> Provider {
        guard let provider = identities.providers.first(where: { $0.key == key }) else {
            throw ProviderRefusal.noSuchProvider
        }
        return provider
    }

    private func explainingFailures(of key: Provider.Key, during visit: Visit, _ work: (Provider) async throws -> Reply)
        async throws -> Reply
    {
        let provider = try provider(key)
        do {
            return try await work(provider)
        } catch {
            if error is ProviderFailure { log.error("\(provider.name): \(error)", request: visit.request.id) }
            guard let reply = provider.reply(for: error, during: visit) else { throw error }
            return reply
        }
    }
}
