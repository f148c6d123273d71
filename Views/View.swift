import Domain
import Routes

/// A page, holding everything that it shows. It only displays.
public protocol View {
    func document(in context: Context) -> Document
}

/// What every page needs besides its own content.
public struct Context {
    let frame: SiteFrame
    /// Nil for a visitor who isn't logged in.
    let lifter: Lifter?
    let habits: Habits
    /// These two cost something, so they are made only for a page that has a form.
    let makeToken: () -> String
    let makeKey: () -> OperationKey

    public init(
        frame: SiteFrame, lifter: Lifter?, habits: Habits, makeToken: @escaping () -> String,
        makeKey: @escaping () -> OperationKey
    ) {
        self.frame = frame
        self.lifter = lifter
        self.habits = habits
        self.makeToken = makeToken
        self.makeKey = makeKey
    }

    var links: Links { frame.links }
    var dates: DateStyle { DateStyle(format: habits.preferences.dateFormat, today: habits.today) }
}
