import Domain
import Routes
import Services
import Views

/// The feed, other members, and what can be done about them.
struct MemberHandler {
    let ties: Ties
    let noticeboard: Noticeboard
    let broadcasts: Broadcasts
    let editing: EditHandler

    func feed(before: FeedPlace?, for member: Member) async throws -> Reply {
        try await .show(
            FeedPage(
                noticeboard.feed(before: before, for: member), requests: ties.count(.requests, for: member),
                own: broadcasts.broadcast(of: member.id, for: member)))
    }

    func find(_ form: Form<SearchField>, after key: String?, for member: Member) async throws -> Reply {
        var form = form
        let words = form.readWords()
        guard form.isValid else { return .refuse(MembersPage(search: form, found: nil)) }
        return .show(MembersPage(search: form, found: try await ties.find(words, after: key, for: member)))
    }

    func list(_ circle: Circle, after key: String?, for member: Member) async throws -> Reply {
        .show(CirclePage(circle, members: try await ties.members(in: circle, after: key, for: member)))
    }

    func show(_ id: LifterID, after cursor: WorkoutID?, to member: Member) async throws -> Reply {
        let profile = try await noticeboard.profile(of: id, after: cursor, for: member)
        var circles: [Circle: Int] = [:]
        for circle in Circle.allCases where id == member.id {
            circles[circle] = try await ties.count(circle, for: member)
        }
        return .show(MemberPage(profile, circles: circles, isFirstPage: cursor == nil))
    }

    func make(_ gesture: Gesture, to id: LifterID, _ form: Form<GestureField>, as member: Member) async throws -> Reply
    {
        try await ties.make(gesture, to: id, as: member)
        let circle = gesture == .block || gesture == .unblock ? .blocked : form.circle
        return .seeOther(.community(circle.map { .circle($0) } ?? .member(id)))
    }

    func copy(_ form: Form<GestureField>, from id: LifterID, key: OperationKey?, for member: Member) async throws
        -> Reply
    {
        guard let workout = form.workout else { throw CommunityRefusal.notFound }
        let blueprint = try await noticeboard.blueprint(of: workout, by: id, for: member)
        return try await editing.perform(.routine(.copy(blueprint: blueprint)), key: key, for: member.lifter)
    }
}
