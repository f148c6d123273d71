/// All that the page under More shows, for a coach and for an athlete.
public struct CoachingOverview: Sendable {
    /// The most urgent first.
    public var athletes: [AthleteNews] = []
    public var link: CoachLink?
    /// Whether the link also lets someone open an account.
    public var linkInvites = false
    /// The lifter's own, which they can send.
    public var programs: [ProgramHeading] = []

    public var coaches: [Coaching] = []
    /// Those that wait for an answer.
    public var offers: [ProgramOffer] = []
    /// The coaches' latest, newest first.
    public var comments: [CoachingComment] = []
    public var notices = CoachingNotices.none

    public init() {}
}

/// A coach's page about one athlete.
public struct AthleteFile: Sendable {
    public let news: AthleteNews
    public var offers: [ProgramOffer] = []
    /// The coach's own.
    public var programs: [ProgramHeading] = []
    public var cues: [Cue] = []
    /// Newest first.
    public var comments: [CoachingComment] = []
    public var notes: Note?

    public init(news: AthleteNews) {
        self.news = news
    }
}

/// Where each of a coach's athletes stands with one program.
public struct Distribution: Sendable {
    public let program: SentProgram
    public let athletes: [(athlete: Partner, offer: ProgramOffer?)]

    public init(of program: SentProgram, among athletes: [(athlete: Partner, offer: ProgramOffer?)])
    {
        self.program = program
        self.athletes = athletes
    }
}

/// Those numbers of an offer that need a weight.
public struct NumberSheet: Sendable {
    public let offer: ProgramOffer
    public let numbers: [ProgramNumber]
    /// The athlete's best set of each number's exercise.
    public var bests: [ProgressionID: Message] = [:]

    public init(of offer: ProgramOffer, numbers: [ProgramNumber]) {
        self.offer = offer
        self.numbers = numbers
    }
}

/// What Today says of a lifter's coaches and athletes.
public struct CoachNews: Sendable {
    /// The first program, or change to one, that waits for the lifter's answer.
    public var offer: (source: ProgramID, coach: Partner)?
    public var newCoaches: [Partner] = []
    /// A coach's latest.
    public var comment: CoachingComment?
    /// How many of the athletes' comments wait for the lifter.
    public var commentsToAnswer = 0

    public init() {}
}

/// A lifter's part of the JSON export, as an athlete and as a coach.
public struct CoachingData: Sendable {
    public var notices = CoachingNotices.none
    public var coaches: [Coaching] = []
    public var athletes: [Coaching] = []
    public var offers: [ProgramOffer] = []
    public var cues: [Cue] = []
    public var givenCues: [(athlete: Username, cue: Cue)] = []
    /// Those on the lifter's workouts.
    public var comments: [CoachingComment] = []
    /// They say nothing of the athlete's log, which a former coach may no longer see.
    public var givenComments: [(athlete: Username, text: Note?, made: Instant)] = []
    public var notes: [(athlete: Username, text: Note)] = []

    public init() {}
}
