import CCrypto
import Foundation
import HTTP
import Platform
import TestSupport
import Testing

/// An OpenID Connect provider on loopback. It is strict about PKCE, and can be told to get its
/// tokens wrong.
final class TestProvider: Sendable {
    static let site = "http://gym.test"
    private static let secret = "s3cret:/+"

    /// How the next tokens are made. A claim's value is JSON, and an empty one is left out.
    struct Behaviour {
        var claims: [String: String] = [:]
        var header = #"{"alg":"EdDSA"}"#
        var signingKey = [UInt8](repeating: 1, count: 32)
        var publishedKey = [UInt8](repeating: 1, count: 32)
        var signs = true
        var isDown = false
        fileprivate var issuer = ""
        fileprivate var grants: [String: [String: String]] = [:]
    }

    let behaviour = Monitor(Behaviour())
    let name: String
    private let server: HTTPServer
    private let log: CapturedLog

    var issuer: String { "http://127.0.0.1:\(server.endpoint.port)" }
    var options: [String] {
        ["--oidc", "name=\(name),issuer=\(issuer)/,client-id=gym,client-secret=\(Self.secret)"]
    }

    init(named name: String = "Gym ID") throws {
        self.name = name
        log = try CapturedLog()
        server = try HTTPServer(
            on: Endpoint(host: "127.0.0.1", port: 0), responder: Desk(behaviour: behaviour),
            log: log.logger)
        behaviour.withLock { $0.issuer = issuer }
    }

    deinit {
        Shutdowns.start { [server, log] in
            await server.stop()
            log.logger.close()
        }
    }

    /// Has someone log in at the address that the site redirected to, and returns the path that
    /// they are sent back to.
    func authorise(_ departure: Reply, as subject: String = "u1") throws -> String {
        let address = try #require(
            departure["location"].flatMap(URLComponents.init(string:)), "\(departure.words)")
        var grant = Dictionary(
            uniqueKeysWithValues: (address.queryItems ?? []).map { ($0.name, $0.value ?? "") })
        try #require(address.path == "/authorize" && address.port == Int(server.endpoint.port))
        try #require(grant["response_type"] == "code" && grant["code_challenge_method"] == "S256")
        grant["subject"] = subject
        let code = UUID().uuidString
        behaviour.withLock { $0.grants[code] = grant }
        return
            "\(grant["redirect_uri"]?.dropFirst(Self.site.count) ?? "")?code=\(code)&state=\(grant["state"] ?? "")"
    }

    /// Returns the site's answer to the browser's return.
    func logIn(
        _ browser: Browser, as subject: String = "u1", after departure: Reply? = nil
    ) async throws -> Reply {
        if let departure { return try await browser.visit(authorise(departure, as: subject)) }
        return try await browser.visit(authorise(redirectToProvider(browser), as: subject))
    }

    func redirectToProvider(_ browser: Browser, from path: String = "/login") async throws -> Reply
    {
        try await browser.send(
            browser.open(path).form("/oidc/\(name.lowercased().replacing(" ", with: "-"))"))
    }

    /// Logs in for the first time, and accepts the form as it is filled in.
    func join(_ gym: TestGym, as subject: String = "u1") async throws -> Browser {
        let browser = gym.browser()
        let form = try #require(try await logIn(browser, as: subject)["location"])
        try #require(try await browser.submit(form)["location"] == "/")
        return browser
    }

    private struct Desk: Responder {
        let behaviour: Monitor<Behaviour>

        func respond(to request: Request) async -> Response {
            let body = (try? await request.body.collect(upTo: 10_000)) ?? []
            let form = Dictionary(
                uniqueKeysWithValues: FormData(body[...]).fields.map { ($0.name, $0.value) })
            let (now, grant) = behaviour.withLock {
                ($0, $0.grants.removeValue(forKey: form["code"] ?? ""))
            }
            guard !now.isDown else { return Response(.serviceUnavailable, text: "Down") }
            switch request.head.target.segments.last {
            case "openid-configuration":
                let ends = [
                    "authorization_endpoint": "/authorize", "token_endpoint": "/token",
                    "jwks_uri": "/keys",
                    "issuer": "",
                ]
                return Response(.ok, text: Self.object(ends.mapValues { "\"\(now.issuer)\($0)\"" }))
            case "keys":
                let key = Self.encoded(Self.publicKey(of: now.publishedKey))
                return Response(
                    .ok,
                    text: #"{"keys":[{"kty":"oct"},{"kty":"OKP","crv":"Ed25519","x":"\#(key)"}]}"#)
            default:
                let client = "Basic \(Data("gym:s3cret%3A%2F%2B".utf8).base64EncodedString())"
                guard let grant, request.head.headers["authorization"] == client,
                    form["redirect_uri"] == grant["redirect_uri"],
                    Self.encoded(Crypto.sha256(Array(form["code_verifier", default: ""].utf8)))
                        == grant["code_challenge"]
                else { return Response(.badRequest, text: #"{"error":"invalid_grant"}"#) }
                return Response(.ok, text: #"{"id_token":"\#(Self.token(for: grant, now))"}"#)
            }
        }

        private static func token(for grant: [String: String], _ behaviour: Behaviour) -> String {
            let subject = grant["subject", default: ""]
            let texts = [
                "iss": behaviour.issuer, "aud": "gym", "sub": subject,
                "nonce": grant["nonce", default: ""],
                "email": "\(subject)@id.test", "name": "Una Sample",
            ]
            let claims = texts.mapValues { "\"\($0)\"" }.merging([
                "exp": "4000000000", "email_verified": "true",
            ]) { $1 }
            .merging(behaviour.claims) { $1 }.filter { !$0.value.isEmpty }
            let signed = [behaviour.header, object(claims)].map { encoded(Array($0.utf8)) }.joined(
                separator: ".")
            return
                "\(signed).\(behaviour.signs ? encoded(signature(of: Array(signed.utf8), by: behaviour.signingKey)) : "")"
        }

        private static func object(_ members: [String: String]) -> String {
            "{\(members.map { "\"\($0)\":\($1)" }.joined(separator: ","))}"
        }

        private static func encoded(_ bytes: [UInt8]) -> String {
            Data(bytes).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_")
                .replacing(
                    "=", with: "")
        }

        private static func publicKey(of seed: [UInt8]) -> [UInt8] {
            let key = EVP_PKEY_new_raw_private_key_ex(nil, "ED25519", nil, seed, 32)
            defer { EVP_PKEY_free(key) }
            var bytes = [UInt8](repeating: 0, count: 32)
            var count = 32
            EVP_PKEY_get_raw_public_key(key, &bytes, &count)
            return bytes
        }

        private static func signature(of message: [UInt8], by seed: [UInt8]) -> [UInt8] {
            let key = EVP_PKEY_new_raw_private_key_ex(nil, "ED25519", nil, seed, 32)
            let context = EVP_MD_CTX_new()
            defer {
                EVP_MD_CTX_free(context)
                EVP_PKEY_free(key)
            }
            var bytes = [UInt8](repeating: 0, count: 64)
            var count = 64
            EVP_DigestSignInit(context, nil, nil, nil, key)
            EVP_DigestSign(context, &bytes, &count, message, message.count)
            return bytes
        }
    }
}
