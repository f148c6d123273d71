/// Turns the styles and scripts, which are written as small files with comments, into the few that are sent. That
/// takes a third off what a phone downloads, and spares it twenty requests.
///
/// It works line by line, and is no parser. So within a bundle no two modules may declare the same name at the top
/// level, imports can't be renamed, no string may span lines, and only a block comment may hold its opening.
struct Bundler {
    struct Unreadable: Error, CustomStringConvertible {
        let description: String
    }

    private let sources: [String: [UInt8]]
    /// For each module that is in a bundle already, that bundle's path.
    private var bundles: [String: String] = [:]

    /// - Parameter sources: the bytes of each file, by its path within `Public/`.
    init(_ sources: [String: [UInt8]]) {
        self.sources = sources
    }

    /// The files that are directly in a folder, in the order of their names.
    func stylesheet(in folder: String) -> [UInt8] {
        let paths = sources.keys.filter { $0.hasPrefix(folder) && !$0.dropFirst(folder.count).contains("/") }
        return Self.bytes(of: paths.sorted().flatMap(code))
    }

    /// A module, after all that it imports. What an earlier bundle holds is imported from there, so that it runs once.
    mutating func script(at entry: String) throws -> [UInt8] {
        var (lines, borrowed) = ([String](), [String: Set<String>]())
        try append(entry, to: entry, lines: &lines, borrowed: &borrowed)
        let up = String(repeating: "../", count: entry.count { $0 == "/" })
        let imports = borrowed.sorted { $0.key < $1.key }.map { bundle, names in
            "import { \(names.sorted().joined(separator: ", ")) } from \"\(up)\(bundle)\";"
        }
        return Self.bytes(of: imports + lines)
    }

    private mutating func append(
        _ path: String, to bundle: String, lines: inout [String], borrowed: inout [String: Set<String>]
    ) throws {
        bundles[path] = bundle
        var rest = code(of: path)[...]
        while rest.first?.hasPrefix("import ") == true, let last = rest.firstIndex(where: { $0.hasSuffix(";") }) {
            let statement = rest[...last].joined().split { "{}\"".contains($0) }
            rest = rest[(last + 1)...]
            let imported = statement.count == 5 ? Self.resolve(statement[3], from: path) : ""
            guard sources[imported] != nil, statement[0] == "import ", !statement[1].contains(" as ") else {
                throw Unreadable(description: "\(path) has an import that can't be bundled: \(statement.joined())")
            }
            if bundles[imported] == nil {
                try append(imported, to: bundle, lines: &lines, borrowed: &borrowed)
            } else if let other = bundles[imported], other != bundle {
                borrowed[other, default: []].formUnion(statement[1].split { $0 == "," || $0 == " " }.map(String.init))
            }
        }
        lines += rest
    }

    /// A file's lines, without comments and indentation.
    private func code(of path: String) -> [String] {
        let (star, slash, space) = (UInt8(ascii: "*"), UInt8(ascii: "/"), UInt8(ascii: " "))
        var (kept, previous, isInComment) = ([UInt8](), space, false)
        for byte in sources[path] ?? [] {
            if isInComment {
                isInComment = (previous, byte) != (star, slash)
            } else if (previous, byte) == (slash, star) {
                kept.removeLast()
                isInComment = true
            } else {
                kept.append(byte)
            }
            previous = byte
        }
        return kept.split(separator: UInt8(ascii: "\n")).map { $0.drop { $0 == space } }
            .filter { !$0.isEmpty && !$0.starts(with: [slash, slash]) }.map { String(decoding: $0, as: UTF8.self) }
    }

    private static func resolve(_ relative: Substring, from path: String) -> String {
        let folders = relative.split(separator: "/").reduce(path.split(separator: "/").dropLast()) { folders, step in
            step == ".." ? folders.dropLast() : step == "." ? folders : folders + [step]
        }
        return folders.joined(separator: "/")
    }

    /// A line break is left out where it can mean nothing. One after a slash may end a comment.
    private static func bytes(of lines: [String]) -> [UInt8] {
        lines.reduce(into: []) { bytes, line in
            bytes += line.utf8
            let runsOn = line.utf8.last.map("{;,".utf8.contains) == true && !line.utf8.contains(UInt8(ascii: "/"))
            if !runsOn { bytes.append(UInt8(ascii: "\n")) }
        }
    }
}
