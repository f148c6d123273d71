import CCurl
import Domain
import Foundation
import Platform
import Services

/// Posts encrypted messages to browsers' push services.
public final class WebPushClient: PushService {
    /// Safari shows a message of this shape by itself. Other browsers hand it to the worker.
    private struct Payload: Encodable {
        let webPush = 8030
        let notification: [String: String]
    }

    /// The claims of a VAPID token (RFC 8292).
    private struct Claims: Encodable, Hashable {
        let aud: String
        let sub: String
        let exp: Int
    }

    public static let threads = 16
    private static let timeLimit = Duration.seconds(5)
    /// Apple asks that a token be reused for at least an hour, and takes none of over a day.
    private static let tokenPeriod = 6 * 3600
    private static let mostTokens = 100

    private let hosts: PushHosts
    private let caFile: String?
    private let pool: BlockingPool
    private let idleHandles = IdleCurlHandles()
    private let tokens = Monitor<[Claims: String]>([:])

    public init(to hosts: PushHosts, caFile: String?) throws {
        self.hosts = hosts
        self.caFile = caFile
        pool = try BlockingPool(name: "push", threads: Self.threads, backlog: Self.threads)
    }

    /// Call it once.
    public func shutDown() { pool.shutDown() }

    public func newKey() throws -> PushKey {
        let key = try P256Key.random()
        return PushKey(secret: Data(key.secret).base64URL, point: Data(key.point).base64URL)
    }

    public func check(_ subscription: PushSubscription) throws {
        guard hosts.address(of: subscription.endpoint) != nil else {
            throw InputProblem(
                "is at a push service that this server doesn’t know. Its admin can add it with --push-host"
            )
        }
        guard WebAddress(subscription.site) != nil, subscription.site.hasSuffix("/") else {
            throw InputProblem("must come from a page that was opened by HTTPS")
        }
        guard Self.bytes(subscription.secret).count == 16, (try? seal([], for: subscription)) != nil
        else {
            throw InputProblem("has keys that can’t be used")
        }
    }

    public func send(
        _ message: PushMessage, to subscription: PushSubscription, from key: PushKey,
        at now: Instant
    ) async throws -> PushOutcome {
        guard let address = hosts.address(of: subscription.endpoint) else { return .gone }
        let payload = Payload(notification: [
            "title": message.title, "body": message.body, "navigate": message.address,
        ])
        let body = try seal(Self.json(payload), for: subscription)
        let token = try token(for: address, site: subscription.site, signedBy: key, at: now)
        let headers = [
            "Authorization: vapid t=\(token), k=\(key.point)",
            "TTL: \(message.lifetime.components.seconds)", "Urgency: high",
            "Content-Encoding: aes128gcm", "Content-Type: application/octet-stream",
        ]
        return try await pool.runCancellably { try self.post(body, headers, to: address, $0) }
    }

    /// A reason names the service and never the endpoint, which is a secret.
    private func post(
        _ body: [UInt8], _ headers: [String], to address: WebAddress, _ cancellation: Cancellation
    ) throws -> PushOutcome {
        let curl = try Curl(
            address.text, host: address.host, caFile: caFile, timeLimit: Self.timeLimit,
            cancellation: cancellation, reusing: idleHandles)
        try curl.set(CURLOPT_USERAGENT, "lifting-log")
        try curl.set(CURLOPT_HTTPHEADER, headers)
        do {
            try curl.post(body)
        } catch let failure as Curl.Failure {
            let wasNotSent = [CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_CONNECT].contains(
                failure.code)
            let reason = "\(address.host): \(failure)"
            return wasNotSent ? .postponed(reason) : .failed(reason)
        }
        let reason = "\(address.host) answered \(curl.status)"
        return switch curl.status {
        case 200..<300: .accepted
        case 404, 410: .gone
        case 429, 500...: .postponed(reason)
        default: .failed(reason)
        }
    }

    private func seal(_ message: [UInt8], for subscription: PushSubscription) throws -> [UInt8] {
        try PushEncryption(
            point: Self.bytes(subscription.publicKey), secret: Self.bytes(subscription.secret)
        )
        .seal(message, with: .random(), salt: Crypto.randomBytes(16))
    }

    private func token(
        for address: WebAddress, site: String, signedBy key: PushKey, at now: Instant
    ) throws -> String {
        let claims = Claims(
            aud: address.origin, sub: "https://\(WebAddress(site)?.host.description ?? "")",
            exp: (now.seconds / Self.tokenPeriod + 2) * Self.tokenPeriod)
        if let token = tokens.withLock({ $0[claims] }) { return token }
        let parts = try [Self.json(["typ": "JWT", "alg": "ES256"]), Self.json(claims)]
        let signed = parts.map { Data($0).base64URL }.joined(separator: ".")
        let signature = try P256Key(secret: Self.bytes(key.secret), point: Self.bytes(key.point))
            .signature(of: Array(signed.utf8))
        let token = "\(signed).\(Data(signature).base64URL)"
        tokens.withLock { tokens in
            if tokens.count >= Self.mostTokens { tokens = [:] }
            tokens[claims] = token
        }
        return token
    }

    private static func bytes(_ base64URL: String) -> [UInt8] {
        Array(Data(base64URL: base64URL) ?? Data())
    }

    private static func json(_ value: some Encodable) throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.keyEncodingStrategy = .convertToSnakeCase
        return Array(try encoder.encode(value))
    }
}
