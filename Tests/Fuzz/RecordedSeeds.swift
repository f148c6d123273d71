import Codecs
import Foundation

@testable import Interchange

/// Seeds from what a release has stored, so that they have the members of every feature.
enum RecordedSeeds {
    private static let folder = URL(filePath: #filePath).appending(path: "../../Formats/2")
        .standardized

    /// Small exports, each with one setting, routine, workout or the like.
    static var exports: [[UInt8]] {
        guard case .object(let members) = try? JSONParser.parse(file("export.json")) else {
            fatalError("The recorded export can't be read")
        }
        let header = members.filter { ["format", "version", "settings"].contains($0.name) }
        let parts = members.flatMap { name, value -> [JSON] in
            guard case .array(let items) = value else { return [.object([(name, value)])] }
            return items.map { .object([(name, .array([$0]))]) }
        }
        let exercises = members.first { $0.name == "exercises" }?.value ?? .array([])
        return distinct(parts.map { .object(header) + $0.shortened.withUsed(of: exercises) })
    }

    /// The values of the database's columns that hold JSON.
    static var storedJSON: [[UInt8]] {
        let texts = [
            column("receipt", of: "operations"), column("header", of: "programs"),
            column("choices", of: "imports"), column("additions", of: "imports"),
            column("content", of: "handshakes"), column("standing", of: "checkpoints"),
            column("program", of: "program_offers"),
        ]
        return distinct(texts.joined().compactMap { try? JSONParser.parse(Array($0.utf8)) })
    }

    static var storedRuns: [String] { Array(column("runs", of: "entries").prefix(10)) }

    private static func column(_ name: String, of table: StaticString) -> [String] {
        let rows = try? ForeignDatabase(file("lifting-log.db")).rows(of: table, columns: [name])
        guard let rows, !rows.isEmpty else { fatalError("The recorded \(table) can't be read") }
        return rows.map { $0[0] }.filter { !$0.isEmpty }
    }

    private static func file(_ name: String) throws -> [UInt8] {
        Array(try Data(contentsOf: folder.appending(path: name)))
    }

    /// Leaves out each value that has only members of earlier ones.
    private static func distinct(_ values: [JSON]) -> [[UInt8]] {
        var seen = Set<String>()
        return values.filter { value in
            defer { seen.formUnion(value.paths) }
            return !seen.isSuperset(of: value.paths)
        }.map(\.bytes)
    }
}

extension JSON {
    /// With at most two items in each array.
    fileprivate var shortened: JSON {
        switch self {
        case .array(let items): .array(items.prefix(2).map(\.shortened))
        case .object(let members): .object(members.map { ($0.name, $0.value.shortened) })
        default: self
        }
    }

    /// With the exercises that it refers to, since a routine isn't read without them.
    fileprivate func withUsed(of exercises: JSON) -> JSON {
        guard case .array(let all) = exercises else { return self }
        let text = bytes.text
        let used = all.filter { exercise in
            let id = try? JSONObject(json: exercise).required("id", as: String.self)
            return id.map { text.contains(#""exercise_id":"\#($0)""#) } ?? false
        }
        return used.isEmpty ? self : self + .object([("exercises", .array(used))])
    }

    /// The members' names at every depth, such as `entries.sets.reps.`.
    fileprivate var paths: [String] {
        switch self {
        case .array(let items): items.flatMap(\.paths)
        case .object(let members):
            members.flatMap { name, value in value.paths.map { "\(name).\($0)" } }
        default: [""]
        }
    }
}
