import Routes

/// Everything that lives at one address: at most a page to GET and a form to POST.
struct Route {
    let page: Page?
    let publicPage: PublicPage?
    let action: Action?
    let publicAction: PublicAction?
    private let pattern: String

    init(_ address: Address) {
        let shape = Shape(address)
        pattern = shape.pattern
        page = Page.matching(shape, address)
        publicPage = page == nil ? PublicPage.matching(shape, address, parse: Page.parse) : nil
        action = Action.matching(shape)
        publicAction = PublicAction.matching(shape)
    }

    var takesForm: Bool { action != nil || publicAction != nil }

    var isOfImport: Bool { pattern.hasPrefix("/imports/") }

    /// Nil if nothing lives here.
    var allowedMethods: String? {
        guard page != nil || publicPage != nil else { return takesForm ? "POST" : nil }
        return takesForm ? "GET, HEAD, POST" : "GET, HEAD"
    }

    /// What the log calls it. An unknown address may be a mistyped secret, so it isn't named.
    var name: String { allowedMethods == nil ? "-" : pattern }
}
