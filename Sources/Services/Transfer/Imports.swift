import Domain
import Interchange
import Synchronization

/// Previews, confirms and undoes imports.
public struct Imports: Sendable {
    static let mostListed = 100

    /// The rest of an import or an undo, which has been accepted and may take a while. It must be run, once.
    public struct Work: Sendable {
        public let run: @Sendable () async throws -> Void
    }

    let store: any Store
    let editors: LogEditors
    let uploads: Uploads
    let workshop: any Workshop
    private let places = Places()

    /// Newest first.
    public func all(for lifter: Lifter) async throws -> [Import] {
        try await store.scan { try $0.log(of: lifter.id).imports.all(limit: Self.mostListed) }.filter {
            $0.stage != .uploading
        }
    }

    public func find(_ id: ImportID, for lifter: Lifter) async throws -> Import {
        try await store.scan {
            try existing($0.log(of: lifter.id).imports.find(id).flatMap { $0.stage == .uploading ? nil : $0 })
        }
    }

    /// Throws an `ImportProblem` for a file of which nothing can be made.
    public func preview(of file: Import, for lifter: Lifter) async throws -> ImportPreview {
        try await places.hold(.reading) {
            try await plan(bytes(of: file, for: lifter), file.choices, for: lifter).preview
        }
    }

    public func preview(of bytes: [UInt8], _ choices: ImportChoices, for lifter: Lifter) async throws -> ImportPreview {
        try await plan(bytes, choices, for: lifter).preview
    }

    /// It does nothing to one that has been confirmed.
    public func choose(_ choices: ImportChoices, for id: ImportID, of lifter: Lifter) async throws {
        try await store.write { records in
            let log = records.log(of: lifter.id)
            guard try log.operations.takeTurn(), var file = try log.imports.find(id), file.stage == .waiting else {
                return
            }
            file.choices = choices
            try log.imports.save(file, at: editors.calendar.clock.now)
        }
    }

    /// Nil if there is nothing to do: it has been confirmed already, has an open question, or adds nothing.
    public func confirm(_ id: ImportID, for lifter: Lifter) async throws -> Work? {
        let file = try await find(id, for: lifter)
        guard file.stage == .waiting else { return nil }
        let plan = try await places.hold(.reading) {
            try await self.plan(bytes(of: file, for: lifter), file.choices, for: lifter)
        }
        try places.take(.writing)
        do {
            guard let job = try await claim(file, for: plan, of: lifter) else {
                places.leave(.writing)
                return nil
            }
            return Work {
                defer { places.leave(.writing) }
                var job = job
                try await job.carryOut(plan)
            }
        } catch {
            places.leave(.writing)
            throw error
        }
    }

    /// Imports a file that was never uploaded, unless it has an open question. Returns when all is done.
    public func add(_ bytes: [UInt8], named name: Name?, _ choices: ImportChoices, for lifter: Lifter) async throws
        -> ImportPreview
    {
        try await resumeAbandoned()
        let plan = try await plan(bytes, choices, for: lifter)
        let file = Import(id: editors.identifiers.next(), fileName: name, day: editors.calendar.today(for: lifter))
        guard var job = try await claim(file, for: plan, of: lifter) else { return plan.preview }
        do {
            try await job.carryOut(plan)
        } catch {
            try await uploads.discard(file.id, for: lifter)
            throw error
        }
        return plan.preview
    }

    public func changes(since id: ImportID, for lifter: Lifter) async throws -> ImportChanges {
        try await store.scan { records in
            let log = records.log(of: lifter.id)
            return try log.imported.versions(in: id).reduce(into: ImportChanges()) { changes, imported in
                guard let workout = try log.workouts.workout(imported.workout) else { return }
                if workout.version == imported.version {
                    changes.unchanged += 1
                } else {
                    changes.edited.append((workout.id, workout.details.day))
                }
            }
        }
    }

    /// Its workouts have left the log when this returns. Nil if it has been undone already, or isn't done yet.
    public func undo(_ id: ImportID, keepingEdited: Bool, for lifter: Lifter) async throws -> Work? {
        let kept = keepingEdited ? try await changes(since: id, for: lifter).edited.map(\.id) : []
        let job = try await takeUp(id, for: lifter) { editor, file in
            guard file.stage == .done else { return false }
            try Self.checkIdle(editor.log)
            try editor.withdraw(file, keeping: kept)
            file.stage = .undoing
            return true
        }
        return job.map { job in
            Work {
                var job = job
                try await job.settle()
            }
        }
    }

    /// Finishes or takes back what a process that died has left, and drops uploads that were never confirmed.
    public func resumeAbandoned() async throws {
        let now = editors.calendar.clock.now
        for (owner, id, touched) in try await store.read({
            try $0.unfinishedImports.imports(untouchedSince: now - Import.patience)
        }) {
            guard
                let (lifter, seen) = try await store.read({ records in
                    try records.lifters.lifter(owner).flatMap { lifter in
                        try records.log(of: owner).imports.find(id).map { (lifter, $0) }
                    }
                })
            else { continue }
            if seen.stage.isUnderWay {
                var job = try await takeUp(id, for: lifter) { _, file in file == seen }
                try await job?.settle()
            } else if now - touched > Uploads.lifetime {
                try await uploads.discard(id, for: lifter)
            }
        }
    }

    private func bytes(of file: Import, for lifter: Lifter) async throws -> [UInt8] {
        try await store.scan { try $0.log(of: lifter.id).imports.file(of: file.id) }
    }

    private func plan(_ bytes: [UInt8], _ choices: ImportChoices, for lifter: Lifter) async throws -> ImportPlan {
        let log = try await store.scan { try LogSurvey($0.log(of: lifter.id)) }
        let context = ReadingContext(
            choices: choices, preferences: lifter.preferences, today: editors.calendar.today(for: lifter),
            zone: editors.calendar.zone(of: lifter), kindOfExercise: { log.finder.match($0)?.kind })
        return try await workshop.run {
            try ImportPlan(
                ImportFile.read(bytes, context), into: log, identifiers: editors.identifiers,
                preferences: lifter.preferences)
        }
    }

    private func claim(_ planned: Import, for plan: ImportPlan, of lifter: Lifter) async throws -> ImportJob? {
        guard plan.preview.report.questions.isEmpty, plan.preview.hasNews else { return nil }
        return try await takeUp(planned.id, orAdd: planned.stage == .uploading ? planned : nil, for: lifter) {
            editor, file in
            guard file == planned else { return false }
            try Self.checkIdle(editor.log)
            guard try editor.log.imported.publishedCount() == plan.importedCount else {
                throw ImportProblem("Another import has changed the log meanwhile. Try again.")
            }
            (file.stage, file.format, file.totals) = (.writing, plan.preview.report.format, plan.preview.totals)
            return true
        }
    }

    /// From here on, only the job that this returns can work on the import. `accept` may change it, or decline.
    private func takeUp(
        _ id: ImportID, orAdd new: Import? = nil, for lifter: Lifter,
        if accept: @escaping @Sendable (ImportEditor, inout Import) throws -> Bool
    ) async throws -> ImportJob? {
        try await store.write { records in
            let editor = editors.editor(for: lifter, in: records)
            guard try editor.log.operations.takeTurn() else { throw LogRefusal.notFound }
            var file = try existing(editor.log.imports.find(id) ?? new)
            guard try accept(ImportEditor(records: records, owner: lifter.id, editor: editor), &file) else {
                return nil
            }
            file.attempt += 1
            try editor.log.imports.save(file, at: editor.now)
            return ImportJob(store: store, editors: editors, lifter: lifter, file: file)
        }
    }

    private static func checkIdle(_ log: any LogRecords) throws {
        guard try !log.imports.all(limit: mostListed).contains(where: \.stage.isUnderWay) else {
            throw ImportProblem("Another import is still under way. Try again when it is done.")
        }
    }
}

/// A file is held in memory while it is read and while it is written, so only a few can be at once.
private final class Places: Sendable {
    enum Kind {
        case reading, writing
    }

    private static let most = [Kind.reading: 3, .writing: 2]
    private let taken = Mutex<[Kind: Int]>([:])

    func take(_ kind: Kind) throws {
        try taken.withLock { taken in
            guard taken[kind, default: 0] < Self.most[kind, default: 0] else {
                throw Unavailable(.overloaded, "Too many imports are under way")
            }
            taken[kind, default: 0] += 1
        }
    }

    func leave(_ kind: Kind) { taken.withLock { $0[kind, default: 0] -= 1 } }

    func hold<Value>(_ kind: Kind, during work: () async throws -> Value) async throws -> Value {
        try take(kind)
        defer { leave(kind) }
        return try await work()
    }
}
