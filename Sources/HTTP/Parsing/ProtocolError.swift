/// A request that breaks HTTP's rules or the server's limits. The connection is closed after the answer.
public struct ProtocolError: Error, Equatable {
    public let status: Status
    public let message: String

    init(_ status: Status = .badRequest, _ message: String) {
        self.status = status
        self.message = message
    }
}
