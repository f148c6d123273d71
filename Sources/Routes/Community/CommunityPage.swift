import Domain

/// What there is to GET under `/community`.
public enum CommunityPage: Equatable, Sendable {
    case feed(before: FeedPlace? = nil)
    /// The one form that joins, and edits the profile.
    case profile
    case leave
    case members(search: String? = nil, after: String? = nil)
    case circle(Circle, after: String? = nil)
    case member(LifterID, after: WorkoutID? = nil)
    case videos(VideoPage)
    case live(LivePage)
    case report(Reportable, isSent: Bool = false)
    case media(MediaItem)

    var address: Address {
        switch self {
        case .feed(let before): Address("community", query: ["before": before?.rawValue])
        case .profile: Address("community", "profile")
        case .leave: Address("community", "leave")
        case .members(let search, let after):
            Address("community", "members", query: [SearchField.words.rawValue: search, "after": after])
        case .circle(let circle, let after): Address("community", circle.rawValue, query: ["after": after])
        case .member(let id, let after): Address("community", "members", id.rawValue, query: ["after": after?.rawValue])
        case .videos(let page): page.address
        case .live(let page): page.address
        case .report(let target, let isSent):
            Address("community", target.place.section, target.place.id, "report", query: ["sent": isSent ? "1" : nil])
        case .media(.photo(let id)): Address("community", "members", id.rawValue, "photo.jpg")
        case .media(.video(let id)): Address("community", "videos", id.rawValue, "video.mp4")
        case .media(.poster(let id)): Address("community", "videos", id.rawValue, "poster.jpg")
        }
    }

    static func matching(_ shape: Shape, _ address: Address) -> CommunityPage? {
        guard shape.isInCommunity else { return nil }
        return switch shape.pattern {
        case "/community": .feed(before: address.value("before"))
        case "/community/profile": .profile
        case "/community/leave": .leave
        case "/community/members": .members(search: address[SearchField.words.rawValue], after: address["after"])
        case "/community/members/:id": shape.id().map { .member($0, after: address.value("after")) }
        case "/community/members/:id/photo.jpg": shape.id().map { .media(.photo(of: $0)) }
        case "/community/videos/:id/video.mp4": shape.id().map { .media(.video($0)) }
        case "/community/videos/:id/poster.jpg": shape.id().map { .media(.poster($0)) }
        default:
            shape.choice(after: "/community/").map { .circle($0, after: address["after"]) }
                ?? Reportable(shape).map { .report($0, isSent: address["sent"] != nil) }
                ?? VideoPage.matching(shape, address).map(CommunityPage.videos)
                ?? LivePage.matching(shape, address).map(CommunityPage.live)
        }
    }
}

public enum VideoPage: Equatable, Sendable {
    case list(VideoSearch = VideoSearch())
    case upload
    case link
    case watch(VideoID)
    case edit(VideoID)
    case delete(VideoID)

    var address: Address {
        switch self {
        case .list(let search): Address(segments: ["community", "videos"], query: search.parameters)
        case .upload: Address("community", "videos", "upload")
        case .link: Address("community", "videos", "link")
        case .watch(let id): Address("community", "videos", id.rawValue)
        case .edit(let id): Address("community", "videos", id.rawValue, "edit")
        case .delete(let id): Address("community", "videos", id.rawValue, "delete")
        }
    }

    fileprivate static func matching(_ shape: Shape, _ address: Address) -> VideoPage? {
        switch shape.pattern {
        case "/community/videos": .list(VideoSearch(address))
        case "/community/videos/upload": .upload
        case "/community/videos/link": .link
        case "/community/videos/:id": shape.id().map(VideoPage.watch)
        case "/community/videos/:id/edit": shape.id().map(VideoPage.edit)
        case "/community/videos/:id/delete": shape.id().map(VideoPage.delete)
        default: nil
        }
    }
}

/// Broadcasts are addressed by their host, so one link holds for the next one too.
public enum LivePage: Equatable, Sendable {
    /// One's own. Only a page that is asked to turns the camera on, so that a second device doesn't take over.
    case host(withCamera: Bool = false)
    case watch(LifterID, isWaiting: Bool = false)
    /// Server-sent events.
    case events(LifterID)

    var address: Address {
        switch self {
        case .host(let withCamera): Address("community", "live", query: ["camera": withCamera ? "1" : nil])
        case .watch(let id, let isWaiting):
            Address("community", "live", id.rawValue, query: ["waiting": isWaiting ? "1" : nil])
        case .events(let id): Address("community", "live", id.rawValue, "events")
        }
    }

    fileprivate static func matching(_ shape: Shape, _ address: Address) -> LivePage? {
        switch shape.pattern {
        case "/community/live": .host(withCamera: address["camera"] != nil)
        case "/community/live/:id": shape.id().map { .watch($0, isWaiting: address["waiting"] != nil) }
        case "/community/live/:id/events": shape.id().map(LivePage.events)
        default: nil
        }
    }
}

extension Reportable {
    /// Where it is shown.
    public var page: CommunityPage {
        switch self {
        case .video(let id): .videos(.watch(id))
        case .broadcast(let host): .live(.watch(host))
        case .profile(let id): .member(id)
        }
    }

    init?(_ shape: Shape) {
        let target: Reportable? =
            switch shape.pattern {
            case "/community/videos/:id/report": shape.id().map(Reportable.video)
            case "/community/live/:id/report": shape.id().map(Reportable.broadcast)
            case "/community/members/:id/report": shape.id().map(Reportable.profile)
            default: nil
            }
        guard let target else { return nil }
        self = target
    }

    fileprivate var place: (section: String, id: String) {
        switch self {
        case .video(let id): ("videos", id.rawValue)
        case .broadcast(let host): ("live", host.rawValue)
        case .profile(let id): ("members", id.rawValue)
        }
    }
}

extension Shape {
    var isInCommunity: Bool { pattern.utf8.starts(with: "/community".utf8) }

    /// What the rest of the pattern names.
    func choice<Value: RawRepresentable<String>>(after prefix: String) -> Value? {
        pattern.utf8.starts(with: prefix.utf8) ? Value(rawValue: String(pattern.dropFirst(prefix.count))) : nil
    }
}
