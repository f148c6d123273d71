// swift-tools-version: 6.2
import PackageDescription

let settings: [SwiftSetting] = [
    .enableUpcomingFeature("ExistentialAny"),
    .enableUpcomingFeature("MemberImportVisibility"),
    .enableUpcomingFeature("NonisolatedNonsendingByDefault"),
]

func module(_ name: String, imports: [Target.Dependency] = [], path: String? = nil) -> Target {
    .target(name: name, dependencies: imports, path: path, swiftSettings: settings)
}

func library(_ name: String, debian package: String) -> Target {
    .systemLibrary(name: name, providers: [.apt([package])])
}

/// The tests themselves are never optimised, which would take longer than running them. Nothing
/// waits for their modules, so one pass makes both those and the code.
func tests(_ name: String, imports: [Target.Dependency]) -> Target {
    .testTarget(
        name: name, dependencies: imports + ["TestSupport"],
        swiftSettings: settings + [.unsafeFlags(["-Onone", "-no-emit-module-separately-wmo"])])
}

func withPostgres(_ name: String) -> Target.Dependency {
    .target(name: name, condition: .when(traits: ["Postgres"]))
}

/// Tests, or for `scripts/fuzz` a program.
let fuzz: Target = {
    let imports: [Target.Dependency] = [
        "Adapters", "API", "Backup", "Codecs", "Domain", "HTTP", "Interchange", "Routes",
        "Services", "Storage", "Web",
    ]
    guard Context.environment["FUZZING"] != nil else { return tests("Fuzz", imports: imports) }
    return .executableTarget(
        name: "Fuzz", dependencies: imports, path: "Tests/Fuzz",
        swiftSettings: settings + [.define("Fuzzing")])
}()

let package = Package(
    name: "lifting-log",
    products: [.executable(name: "lifting-log", targets: ["LiftingLog"])],
    traits: [
        .trait(
            name: "Postgres",
            description: "Lets --database name a PostgreSQL database. It needs libpq.")
    ],
    targets: [
        library("CArgon2", debian: "libargon2-dev"),
        library("CCrypto", debian: "libssl-dev"),
        library("CCurl", debian: "libcurl4-openssl-dev"),
        library("CLinux", debian: "libc6-dev"),
        library("CPostgres", debian: "libpq-dev"),
        library("CSQLite", debian: "libsqlite3-dev"),
        library("CZlib", debian: "zlib1g-dev"),
        library("CBrotli", debian: "libbrotli-dev"),
        library("CExpat", debian: "libexpat1-dev"),
        library("CMinizip", debian: "libminizip-dev"),
        library("CUchardet", debian: "libuchardet-dev"),
        library("CQREncode", debian: "libqrencode-dev"),
        library("CMarkdown", debian: "libcmark-gfm-extensions-dev"),

        .target(
            name: "LanguageFiles", path: "Languages", swiftSettings: settings,
            plugins: ["EmbedFiles"]),
        module("Domain", imports: ["LanguageFiles"]),
        module("Codecs", imports: ["CExpat", "CMinizip", "CSQLite", "CUchardet"]),
        module("Interchange", imports: ["Domain", "Codecs"]),
        module("Services", imports: ["Domain", "Interchange"]),
        module("Platform", imports: ["CCrypto", "CLinux", "CQREncode"]),
        module("Database"),
        module("SQLiteDriver", imports: ["Database", "Platform", "CSQLite"]),
        module("PostgresDriver", imports: ["Database", "Platform", withPostgres("CPostgres")]),
        module("Storage", imports: ["Domain", "Interchange", "Services", "Database"]),
        module(
            "Adapters", imports: ["Domain", "Services", "Platform", "CArgon2", "CCurl", "CZlib"]),
        module("Backup", imports: ["Domain", "Platform", "CZlib"]),
        module("Routes", imports: ["Domain"]),
        module("HTTP", imports: ["Platform", "CLinux", "CZlib", "CBrotli"]),
        module("Markdown", imports: ["CMarkdown"]),
        module("Views", imports: ["Domain", "Routes", "Markdown"], path: "Views"),
        module("API", imports: ["Domain", "Interchange", "Services", "Platform", "HTTP"]),
        module(
            "Web",
            imports: [
                "Domain", "Interchange", "Services", "Platform", "HTTP", "Routes", "Views", "API",
                "Markdown", "ManualFiles",
            ]),
        .plugin(name: "EmbedFiles", capability: .buildTool()),
        .target(
            name: "PublicFiles", path: "Public", swiftSettings: settings, plugins: ["EmbedFiles"]),
        .target(
            name: "ManualFiles", path: "docs", swiftSettings: settings, plugins: ["EmbedFiles"]),
        .executableTarget(
            name: "LiftingLog",
            dependencies: [
                "Domain", "Interchange", "Services", "Platform", "Database", "SQLiteDriver",
                "Storage", "Adapters",
                "Backup", "HTTP", "Routes", "Views", "Web", "PublicFiles",
                withPostgres("PostgresDriver"),
            ], swiftSettings: settings),

        module(
            "TestSupport",
            imports: [
                "CLinux", "Domain", "Platform", "Database", "SQLiteDriver",
                withPostgres("PostgresDriver"),
            ],
            path: "Tests/TestSupport"),
        fuzz,
        tests("DomainTests", imports: ["Domain"]),
        tests("InterchangeTests", imports: ["Domain", "Interchange", "Codecs", "CSQLite"]),
        tests("HTTPTests", imports: ["HTTP", "Platform"]),
        tests(
            "DatabaseTests",
            imports: ["Database", "Platform", "SQLiteDriver", withPostgres("PostgresDriver")]),
        tests("AdapterTests", imports: ["Adapters", "Domain", "Platform", "Services"]),
        tests(
            "AppTests",
            imports: [
                "LiftingLog", "Domain", "Interchange", "Services", "Platform", "Database",
                "SQLiteDriver", "Storage",
                "Adapters", "Backup", "HTTP", "Routes", "Views", "Web", "PublicFiles", "CCrypto",
            ]),
    ]
)
