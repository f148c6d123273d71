import Platform

/// A request line and its headers.
public struct RequestHead: Sendable {
    public let method: Method
    public let target: Target
    public var headers: Headers = [:]
    let isHTTP10: Bool

    /// HTTP/1.0 connections are always closed: nothing current needs its kind of keep-alive.
    var allowsKeepAlive: Bool {
        !isHTTP10 && !headers.list("connection").contains { $0.lowercased() == "close" }
    }
}

/// A request whose body has yet to be read, so that each handler can set its own limit.
public struct Request {
    public let id: RequestID
    public let head: RequestHead
    /// The other end of the socket, which may be a proxy.
    public let peer: IPAddress
    public let body: RequestBody
}
