import Platform

/// A folder that a backup's files are being written into.
struct FolderCopy {
    let path: String
    var contents = Contents()

    init(_ path: String) {
        self.path = path
    }

    mutating func add(_ name: String, from file: InputFile) throws {
        try add(name, modified: file.facts.modified, file.forEachPiece)
    }

    mutating func add(_ name: String, modified: Int? = nil, _ pieces: Pieces) throws {
        guard Contents.allows(name) else { throw BackupProblem.foreign }
        let file = try OutputFile("\(path)/\(name)")

        try contents.note(name, from: pieces, passingTo: file.write)
        try file.finish(modified: modified)
    }
}
