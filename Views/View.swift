import Domain
import Routes

/// A page, holding everything that it shows. It only displays.
public protocol View {
    func document(in context: PageContext) -> Document
}

extension View {
    public func draw(in context: PageContext) -> DrawnPage {
        Translator.$ofPage.withValue(context.translator) {
            let document = document(in: context)
            return DrawnPage(
                html: document.html(in: context), leadsToProvider: document.leadsToProvider,
                scripts: document.scripts)
        }
    }
}

public struct DrawnPage {
    public let html: HTML
    public let leadsToProvider: Bool
    /// The page's own scripts, without those that every page has.
    public let scripts: [Asset]
}

/// What every page needs besides its own content. It is a class, since each part of a page holds it.
public final class PageContext {
    let frame: SiteFrame
    /// Nil for a visitor who isn't logged in.
    let lifter: Lifter?
    let defaults: InputDefaults
    let request: RequestInfo
    /// Tokens and keys are costly to make, so they are made only for a page that has a form.
    let makeToken: () -> String
    let makeKey: () -> OperationKey
    /// Whether the page is drawn for a phone to keep.
    let isOfflineCopy: Bool
    /// Set while a coach looks at an athlete. Links to the log then lead to the athlete's.
    let coaching: Coaching?
    let links: Links
    private(set) lazy var dates = DateStyle(defaults.preferences, today: defaults.today)

    public init(
        frame: SiteFrame, lifter: Lifter?, coaching: Coaching?, defaults: InputDefaults,
        request: RequestInfo, isOfflineCopy: Bool, makeToken: @escaping () -> String,
        makeKey: @escaping () -> OperationKey
    ) {
        var links = frame.links
        links.athlete = coaching?.athlete.id
        self.frame = frame
        self.lifter = lifter
        self.coaching = coaching
        self.links = links
        self.defaults = defaults
        self.request = request
        self.isOfflineCopy = isOfflineCopy
        self.makeToken = makeToken
        self.makeKey = makeKey
    }

    var isOwnLog: Bool { coaching == nil }
    var translator: Translator { defaults.preferences.translator }

    func day(of time: Instant) -> Day { Day(containing: time, offset: request.offset(time)) }

    /// "today at 18:42", or "on Wed 23 Dec at 18:42"
    func when(_ time: Instant) -> Message {
        "\(dates.when(day(of: time))) at \(TimeOfDay(of: time, offset: request.offset(time)).toTheMinute)"
    }
}

/// What a few pages need to know of the request.
public struct RequestInfo {
    let requestID: any CustomStringConvertible
    /// An admin's password reset that the lifter has not yet acknowledged.
    let adminReset: AdminReset?
    /// The offset of the lifter's time zone at an instant, in seconds ahead of UTC.
    let offset: (Instant) -> Int

    public init(
        requestID: any CustomStringConvertible, adminReset: AdminReset?,
        offset: @escaping (Instant) -> Int
    ) {
        self.requestID = requestID
        self.adminReset = adminReset
        self.offset = offset
    }
}
