import Glibc

/// A failed system call, in words: "Could not listen on 127.0.0.1:8080: Address already in use".
public struct SystemError: Error, CustomStringConvertible {
    public let attempt: String
    public let code: Int32

    public init(couldNot attempt: @autoclosure () -> String, code: Int32 = errno) {
        self.attempt = attempt()
        self.code = code
    }

    public var description: String { "Could not \(attempt): \(String(cString: strerror(code)))" }
}
