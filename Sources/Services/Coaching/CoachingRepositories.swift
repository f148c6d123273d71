import Domain

/// Everywhere here, a coaching is invisible while its athlete is suspended. While its coach is, the
/// athlete can still end it, but gets no offer and no cue.
public protocol CoachingRepositories {
    var links: any CoachLinkRepository { get }
    var pairs: any CoachingPairRepository { get }
    var offers: any OfferRepository { get }
    var comments: any CommentRepository { get }

    /// - Parameter athlete: if set, only that one.
    func roster(of coach: LifterID, only athlete: LifterID?) -> any RosterRepository
}

public protocol CoachLinkRepository {
    /// Nil withdraws the coach's link.
    func set(_ link: (link: CoachLink, digest: Digest)?, of coach: LifterID) throws
    func link(of coach: LifterID, at now: Instant) throws -> CoachLink?
    func link(withCode code: CoachCode, at now: Instant) throws -> CoachLink?
    func coach(withLink token: Digest, at now: Instant) throws -> Partner?
}

public protocol CoachingPairRepository {
    func add(_ athlete: LifterID, to coach: LifterID, grants: Set<Grant>, at now: Instant) throws
    func setGrants(_ grants: Set<Grant>, of athlete: LifterID, to coach: LifterID) throws
    /// Its offers go too.
    func remove(_ athlete: LifterID, from coach: LifterID) throws
    func markSeen(_ athlete: LifterID, by coach: LifterID, upTo mark: AthleteNews.Mark) throws

    func coaching(of athlete: LifterID, by coach: LifterID) throws -> Coaching?
    /// These two are sorted by name.
    func coachings(of athlete: LifterID) throws -> [Coaching]
    func coachings(by coach: LifterID) throws -> [Coaching]

    /// A coach's private notes. They outlast the coaching.
    func setNotes(_ text: Note?, of coach: LifterID, on athlete: LifterID) throws
    func notes(of coach: LifterID, on athlete: LifterID) throws -> Note?
    func notes(of coach: LifterID) throws -> [(athlete: Username, text: Note)]
    func cues(givenBy coach: LifterID) throws -> [(athlete: Username, cue: Cue)]

    func setNotices(_ notices: CoachingNotices, for lifter: LifterID) throws
    func notices(for lifter: LifterID) throws -> CoachingNotices
}

/// One athlete's cues. A change raises their revision, so that their phone fetches it.
public protocol CueRepository {
    /// Nil removes the coach's cue for the exercise.
    func set(_ text: Name?, for exercise: ExerciseID, by coach: LifterID) throws
    func removeAll(by coach: LifterID) throws
    func all() throws -> [Cue]
}

/// An offer is found only while the coach has its program.
public protocol OfferRepository {
    func save(_ offer: ProgramOffer) throws
    func offer(
        of source: ProgramID, from coach: LifterID, to athlete: LifterID
    ) throws -> ProgramOffer?
    func offers(to athlete: LifterID) throws -> [ProgramOffer]
    /// If `source` is nil, of all the coach's programs.
    func offers(from coach: LifterID, of source: ProgramID?) throws -> [ProgramOffer]
    func waitingOffers(to athlete: LifterID) throws -> [ProgramOffer]
    /// Names the first of `waitingOffers`, without reading its program.
    func firstWaitingOffer(to athlete: LifterID) throws -> (source: ProgramID, coach: LifterID)?
}

/// A coach finds only their own comments, and those that the athlete has made during the coaching,
/// on workouts that aren't hidden.
public protocol CommentRepository {
    /// Returns false if there is such a comment already.
    func add(
        _ id: CommentID, _ draft: CommentDraft, on workout: WorkoutID,
        through access: any LogAccess,
        by author: LifterID, at now: Instant
    ) throws -> Bool
    func addClip(to id: CommentID, of athlete: LifterID, bytes: Int, length: Seconds) throws
    func remove(_ id: CommentID, of athlete: LifterID) throws

    func comment(_ id: CommentID, through access: any LogAccess) throws -> CoachingComment?
    /// Oldest first.
    func comments(on workout: WorkoutID, through access: any LogAccess) throws -> [CoachingComment]
    /// Newest first.
    func latest(through access: any LogAccess, limit: Int) throws -> [CoachingComment]
    func comments(
        writtenAsCoachBy coach: LifterID
    ) throws -> [(athlete: Username, text: Note?, made: Instant)]
    func count(on workout: WorkoutID, of athlete: LifterID) throws -> Int

    /// Removes the rows of clips whose comments have gone, and returns them.
    func removeLooseClips(of athlete: LifterID?) throws -> [(id: VideoID, owner: LifterID)]
}

public struct CommentDraft: Sendable {
    public let text: Note?
    public let set: SetID?

    public init(text: Note?, about set: SetID?) {
        self.text = text
        self.set = set
    }
}

/// Reads across a coach's athletes. Each method is one query, and leaves hidden workouts out.
public protocol RosterRepository {
    /// Sorted by name.
    func athletes(withWorkoutsFrom start: Day, at now: Instant) throws -> [RosterEntry]
    /// A day with two workouts comes twice.
    func trainingDays(from start: Day) throws -> [LifterID: [Day]]
    /// Those with a plan or a record, in workouts that have changed since the coach last saw them.
    /// Newest first.
    func lifts(from start: Day, at now: Instant) throws -> [LifterID: [AthleteNews.Lift]]
    /// The barbell lifts that have been done since `recent`, with their totals since `start`.
    func barbellLifts(from start: Day, doneSince recent: Day) throws -> [LifterID: [ExerciseDays]]
    func unanswered() throws -> [LifterID: [AthleteNews.Unanswered]]
}

public struct RosterEntry: Sendable {
    public var news: AthleteNews
    public let timeZone: TimeZoneName
    public let since: Instant
    /// When the coach last marked the athlete as seen.
    public let seen: Instant?
    public let weekdays: Set<Int>

    public init(
        _ news: AthleteNews, timeZone: TimeZoneName, since: Instant, seen: Instant?,
        weekdays: Set<Int>
    ) {
        self.news = news
        self.timeZone = timeZone
        self.since = since
        self.seen = seen
        self.weekdays = weekdays
    }
}
