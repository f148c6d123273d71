import Domain

/// What there is to POST under `/community`.
public enum CommunityAction: Equatable, Sendable {
    case saveProfile
    case leave
    case gesture(Gesture, to: LifterID)
    case copyWorkout(of: LifterID)
    case videos(VideoAction)
    case live(LiveAction)
    case report(Reportable)

    var address: Address {
        switch self {
        case .saveProfile: CommunityPage.profile.address
        case .leave: CommunityPage.leave.address
        case .gesture(let gesture, let id): Address("community", "members", id.rawValue, gesture.rawValue)
        case .copyWorkout(let id): Address("community", "members", id.rawValue, "copy")
        case .videos(let action): action.address
        case .live(let action): action.address
        case .report(let target): CommunityPage.report(target).address
        }
    }

    static func matching(_ shape: Shape) -> CommunityAction? {
        guard shape.isInCommunity else { return nil }
        return switch shape.pattern {
        case "/community/profile": .saveProfile
        case "/community/leave": .leave
        case "/community/members/:id/copy": shape.id().map(CommunityAction.copyWorkout)
        case "/community/videos/upload": .videos(.upload)
        case "/community/videos/check": .videos(.checkUpload)
        case "/community/videos/link": .videos(.addLink)
        case "/community/videos/:id/edit": shape.id().map { .videos(.revise($0)) }
        case "/community/videos/:id/delete": shape.id().map { .videos(.delete($0)) }
        case "/community/videos/:id/view": shape.id().map { .videos(.noteView($0)) }
        case "/community/live": .live(.start)
        case "/community/live/stop": .live(.stop)
        case "/community/live/:id/connect": shape.id().map { .live(.connect(to: $0)) }
        default:
            shape.choice(after: "/community/members/:id/").flatMap { gesture in
                shape.id().map { .gesture(gesture, to: $0) }
            }
                ?? Reportable(shape).map(CommunityAction.report)
        }
    }
}

public enum VideoAction: Equatable, Sendable {
    case upload
    /// The upload's form with the file's size in place of the file, to learn of a refusal before sending it.
    case checkUpload
    case addLink
    case revise(VideoID)
    case delete(VideoID)
    case noteView(VideoID)

    fileprivate var address: Address {
        switch self {
        case .upload: VideoPage.upload.address
        case .checkUpload: Address("community", "videos", "check")
        case .addLink: VideoPage.link.address
        case .revise(let id): VideoPage.edit(id).address
        case .delete(let id): VideoPage.delete(id).address
        case .noteView(let id): Address("community", "videos", id.rawValue, "view")
        }
    }
}

public enum LiveAction: Equatable, Sendable {
    case start
    case stop
    /// Takes a WebRTC offer. The host's own connects their camera.
    case connect(to: LifterID)

    fileprivate var address: Address {
        switch self {
        case .start: LivePage.host().address
        case .stop: Address("community", "live", "stop")
        case .connect(let host): Address("community", "live", host.rawValue, "connect")
        }
    }
}
