import Foundation
import TestSupport
import Testing

/// Runs the built binary, from a folder that holds nothing of the project.
@Suite struct CommandLineTests {
    private let binary = Bundle.main.bundleURL.appending(path: "lifting-log").path
    private let data: TemporaryFolder

    init() throws {
        data = try TemporaryFolder()
    }

    @Test(arguments: [SIGTERM, SIGKILL])
    func aWorkoutIsFoundUnderItsDateAfterARestart(signal: Int32) async throws {
        let (first, mara) = try await serve()
        _ = try await mara.signUp("mara")
        try await mara.log(["date": "2026-03-14"])
        first.signal(signal)
        #expect(try await first.finished().status == (signal == SIGTERM ? 0 : SIGKILL))

        let (_, phone) = try await serve()
        phone.cookies = mara.cookies

        #expect(try await phone.entries() == ["Squat 102.5 kg × 5 × 3"])
    }

    @Test func serveOffersASetupLinkOnlyWhileThereIsNoAdmin() async throws {
        let (first, owner) = try await serve()
        try await eventually { first.output.contains("/setup/") }
        let link = try #require(first.output.captures(#"(/setup/\w+)"#).first)
        #expect(try await owner.signUp("owner", at: link).status == 303)
        first.signal(SIGINT)
        #expect(try await !first.finished().errors.contains(link))

        let (second, _) = try await serve()
        second.signal(SIGTERM)
        #expect(try await !second.finished().output.contains("/setup/"))
    }

    @Test func accountsAreManagedWhileTheServerRuns() async throws {
        let (_, browser) = try await serve()
        #expect(try await run("user add root --email root@example.com --admin", input: TestGym.password).status == 0)
        #expect(try await run("user add mara --email=mara@example.com", input: TestGym.password).status == 0)
        #expect(
            try await run("user list").output == "mara\tmara@example.com\tlifter\t\nroot\troot@example.com\tadmin\t\n")
        #expect(try await run("user delete root").errors.contains("last admin"))
        _ = try await browser.logIn("mara")

        #expect(try await run("user promote MARA").status == 0)
        #expect(try await browser.open("/settings/accounts").status == 200)

        #expect(try await run("user set-password mara", input: "plates and bands\r").status == 0)
        #expect(try await !browser.isLoggedIn)
        #expect(try await browser.logIn("mara", password: "plates and bands").status == 303)

        #expect(try await run("user delete root").status == 0)
        #expect(try await run("user list").output == "mara\tmara@example.com\tadmin\t\n")
        #expect(try await run("user add Mara --email m@example.com").errors.contains("username is already taken"))
        #expect(try await run("user promote nobody").errors.contains("no account named nobody"))
    }

    @Test(
        arguments: [
            ("serve --base-uri x", 2, "Did you mean --base-url?"), ("srve", 2, "Did you mean serve?"),
            ("user ad x", 2, "Did you mean user add?"), ("", 2, "A command must come first"),
            ("serve --listen", 2, "--listen needs a value"), ("serve --listen 8080", 2, "--listen must be"),
            ("serve --signup sometimes", 2, "--signup must be one of: open, invite, closed"),
            ("serve --base-url example.com", 2, "--base-url must begin"),
            ("serve --trusted-proxy 10/8", 2, "--trusted-proxy"),
            ("serve --database postgres://db/log", 2, "PostgreSQL"), ("user add mara", 2, "needs --email"),
            ("user add mara --email mara@example.com", 1, "The password can’t be empty"),
            ("user list", 1, "There is no database"),
            ("serve --data /dev/null/data", 1, "data folder"),
        ] as [(String, Int32, String)])
    func aMistakeIsExplained(words: String, status: Int32, message: String) async throws {
        let program = try await run(words)
        #expect(program.status == status && program.errors.contains(message), "\(program.errors)")
    }

    @Test func optionsComeFromTheEnvironmentToo() async throws {
        let misspelt = try await Program([binary, "serve"], environment: ["LIFTING_LOG_BASEURL": "x"]).finished()
        #expect(misspelt.errors.contains("Did you mean LIFTING_LOG_BASE_URL?"))

        let (_, visitor) = try await serve(["LIFTING_LOG_SIGNUP": "closed", "LIFTING_LOG_LISTEN": "overridden"])
        #expect(try await visitor.open("/signup").status == 403)
    }

    @Test(arguments: ["serve", "user add", "user list", "user delete", "user set-password", "user promote"])
    func everySubcommandHasHelp(command: String) async throws {
        let help = try await run("\(command) --help")
        #expect(help.status == 0 && help.output.contains("--data DIR") && help.output.contains("--database"))
    }

    @Test func aFileThatIsNoDatabaseIsNamedAndLeftAlone() async throws {
        let path = "\(data.path)/lifting-log.db"
        let contents = String(repeating: "not a database ", count: 100)
        try contents.write(toFile: path, atomically: false, encoding: .utf8)

        let program = try await run("serve")

        #expect(program.status == 1 && program.errors.contains("\(path): file is not a database"))
        #expect(try String(contentsOfFile: path, encoding: .utf8) == contents)
    }

    private func run(_ words: String, input: String = "") async throws -> Program {
        let command = [binary] + words.split(separator: " ").map(String.init)
        return try await Program(command, input: Array("\(input)\n".utf8), environment: ["LIFTING_LOG_DATA": data.path])
            .finished()
    }

    private func serve(_ environment: [String: String] = [:]) async throws -> (Program, Browser) {
        let server = try Program(
            [binary, "serve", "--data", data.path, "--listen", "127.0.0.1:0"], environment: environment)
        try await eventually { server.output.contains("Open http") }
        let port = try #require(server.output.captures(#"Open http://127.0.0.1:(\d+)/"#).first.flatMap { UInt16($0) })
        return (server, Browser(port: port, keeping: server))
    }
}
