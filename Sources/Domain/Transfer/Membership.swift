/// A member's part of the JSON export.
public struct Membership: Sendable {
    public let member: Acquaintance
    public let circles: [Circle: [MemberCard]]
    public let videos: [Video]
    public let broadcast: Broadcast?

    public init(member: Acquaintance, circles: [Circle: [MemberCard]], videos: [Video], broadcast: Broadcast?) {
        self.member = member
        self.circles = circles
        self.videos = videos
        self.broadcast = broadcast
    }
}
