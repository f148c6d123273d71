import Domain
import Routes
import Services
import Views

/// A lifter's tokens for the API.
struct TokenHandler {
    let tokens: APITokens

    func list(revealing secret: Secret?, form: Form<TokenField> = Form(), for lifter: Lifter) async throws -> Reply {
        var new: Secret?
        if let secret, try await tokens.recognise(secret)?.lifter.id == lifter.id { new = secret }
        let page = TokensPage(tokens: try await tokens.all(for: lifter), new: new, form: form)
        return form.isValid ? .show(page) : .refuse(page)
    }

    func make(_ form: Form<TokenField>, key: OperationKey?, for lifter: Lifter) async throws -> Reply {
        var form = form
        if let (name, access) = form.readToken() {
            do {
                var reply = Reply.seeOther(.transfer(.tokens))
                reply.newSecret = try await tokens.make(
                    key.map { APITokenID(bits: $0.bits) }, named: name, access: access, for: lifter)
                return reply
            } catch is APITokens.TooMany {
                form.object("There can be at most \(APIToken.mostKept) tokens. Revoke one first.")
            }
        }
        return try await list(revealing: nil, form: form, for: lifter)
    }

    func revoke(_ id: APITokenID, for lifter: Lifter) async throws -> Reply {
        try await tokens.revoke(id, for: lifter)
        return .seeOther(.transfer(.tokens))
    }
}
