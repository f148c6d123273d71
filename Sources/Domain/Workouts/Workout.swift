/// One session of training. A day can hold several.
public struct Workout: Equatable, Sendable {
    public static let maximumEntries = 200
    public static let maximumSets = 2000

    public let id: WorkoutID
    public let details: WorkoutDetails
    public let timing: WorkoutTiming
    public var entries: [Entry]
    /// The prescriptions of the entries that were started from a plan.
    public let prescriptions: [EntryID: Prescription]
    /// Whether the workout is hidden from other members, even those who may see the lifter's
    /// history.
    public var isHidden = false
    /// It may name a gym that has since been deleted.
    public var gym = Gym.firstID

    public init(
        id: WorkoutID, details: WorkoutDetails, timing: WorkoutTiming, entries: [Entry],
        prescriptions: [EntryID: Prescription] = [:]
    ) {
        self.id = id
        self.details = details
        self.timing = timing
        self.entries = entries
        self.prescriptions = prescriptions
    }

    /// The entries that have sets, which are those that history shows.
    public var performed: [Entry] { entries.filter { !$0.sets.isEmpty } }

    /// Whether the workout was started, and holds nothing that the lifter would miss.
    public var isEmpty: Bool {
        performed.isEmpty && timing.start != nil && details.note == nil && details.activity == nil
    }

    /// Whether it is unfinished only because the lifter has gone back to correct it.
    public func isReopenedFromPast(dayOf: (Instant) -> Day) -> Bool {
        timing.lastStep.map { details.isPast(at: $0, dayOf: dayOf) } ?? false
    }

    /// The timer's workout has a length instead of a start and an end.
    public var hasEditableSpan: Bool { details.activity == nil && !performed.isEmpty }

    public var placedSets: [PlacedSet] {
        entries.flatMap { entry in
            entry.sets.map {
                PlacedSet($0, of: entry.exercise, entry: entry.id, workout: WorkoutPlace(self))
            }
        }
    }

    /// Changes with any edit to the workout or its sets, but not with a change to their exercises.
    /// Imports store the version, so its inputs must not change.
    public var version: Version {
        var parts = [details.day.description, details.title?.rawValue, details.note?.rawValue]
        parts += details.activity?.versionParts ?? []
        for entry in performed {
            parts += [entry.comment?.rawValue, entry.state.superset.map(String.init)]
            for run in entry.runs {
                let effort = run.effort
                let content = run.content
                let numbers = [
                    run.count, effort.weight?.thousandths, effort.reps?.rawValue,
                    effort.time?.rawValue,
                    effort.distance?.thousandths, content.rpe?.rawValue,
                ]
                parts += numbers.map { $0.map(String.init) }
                parts += [
                    effort.weight?.unit.rawValue, effort.distance?.unit.rawValue,
                    content.kind.rawValue,
                    content.note?.rawValue,
                ]
            }
        }
        return Version(of: parts)
    }
}

/// The editable details of a workout as a whole.
public struct WorkoutDetails: Equatable, Sendable {
    public static let earliestYear = 1950
    /// How long after midnight the lifter can still be doing a workout of the day before.
    private static let longestOverrun = Duration.hours(6)

    /// The lifter's own calendar day. It never passes through a time zone.
    public let day: Day
    public let title: Name?
    public let note: Note?
    /// Set if the workout was created by the timer.
    public var activity: TimedActivity?

    public init(day: Day, title: Name? = nil, note: Note? = nil, activity: TimedActivity? = nil) {
        self.day = day
        self.title = title
        self.note = note
        self.activity = activity
    }

    public var version: Version {
        Version(
            of: [day.description, title?.rawValue, note?.rawValue] + (activity?.versionParts ?? []))
    }

    /// Whether a step at `time` corrects an earlier day's workout, and isn't training.
    /// `Public/scripts/offline/steps.js` has the same rule.
    public func isPast(at time: Instant, dayOf: (Instant) -> Day) -> Bool {
        day < dayOf(time - Self.longestOverrun)
    }

    /// The details with the timed activity moved into the first line of the note, for export
    /// formats that have no field for it.
    public var inWords: WorkoutDetails {
        guard let activity else { return self }
        let lines = [activity.words.english, note?.rawValue].compactMap(\.self)
        return WorkoutDetails(
            day: day, title: title, note: Note(rawValue: lines.joined(separator: "\n")) ?? note)
    }

    /// Tomorrow is allowed, since a travelling lifter can be a day ahead of their time zone
    /// setting.
    public static func check(_ day: Day, today: Day) throws(InputProblem) {
        guard day.year >= earliestYear, day <= today.adding(days: 1) else {
            throw InputProblem("must be between \(earliestYear) and tomorrow")
        }
    }
}
