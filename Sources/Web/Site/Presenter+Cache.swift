import Domain
import HTTP
import Services

extension Presenter {
    /// Nil if the page may neither come from the cache nor go into it.
    func cacheLookup(of login: Login, for context: RequestContext) -> PageCache.Lookup? {
        // This banner belongs to one login, and goes without a change of the revision.
        guard login.adminReset == nil else { return nil }
        let lifter = login.lifter
        return PageCache.Lookup(
            key: .init(
                lifter: lifter.id, address: context.request.head.target.bytes,
                languages: context.translator.accepted),
            basis: .init(
                lifter: lifter, revision: login.revision, today: calendar.today(for: lifter)),
            time: calendar.now)
    }

    /// The page as it was last drawn, if nothing in it has changed since.
    func cachedReply(for context: RequestContext) -> Reply? {
        let html = context.cacheLookup.flatMap(cache.page)?.renewed(
            token: { context.formToken }, key: logbook.newKey)
        return html.map { Reply(status: .ok, content: .html($0)) }
    }
}
