import CPublic

/// The contents of `Public/`, which are compiled into the binary so that it runs from any folder.
enum PublicFiles {
    static var all: [String: [UInt8]] {
        (0..<public_file_count()).map(public_file_at).reduce(into: [:]) { files, file in
            files[String(cString: file.path)] = Array(UnsafeBufferPointer(start: file.bytes, count: file.length))
        }
    }
}
