import Testing

@testable import Web

@Suite struct BundlerTests {
    @Test func aModuleComesAfterItsImportsAndWhatIsSharedIsImportedOnce() throws {
        var bundler = Bundler(
            [
                "js/app.js": "// About it.\nimport { one } from \"./lib/numbers.js\";\n\nshow(one);",
                "js/lib/numbers.js":
                    "/**\n * Small.\n */\nexport const one = 1;\n  export const two = /** @type {2} */ (2);",
                "js/page/main.js": "import {\n  two,\n  one,\n} from \"../lib/numbers.js\";\nshow(one + two);",
            ].mapValues { Array($0.utf8) })

        let scripts = try ["js/app.js", "js/page/main.js"].map {
            String(decoding: try bundler.script(at: $0), as: UTF8.self)
        }

        #expect(scripts[0] == "export const one = 1;export const two =  (2);show(one);")
        #expect(scripts[1] == "import { one, two } from \"../../js/app.js\";\nshow(one + two);")
    }

    @Test func aLineBreakThatMayMeanSomethingIsKept() throws {
        let source = "let a = 1; // First,\nlet b = a\n++a\n"
        var bundler = Bundler(["a.js": Array(source.utf8)])
        #expect(try bundler.script(at: "a.js") == Array(source.utf8))
    }

    @Test(arguments: [#""./b.js""#, #"* as b from "./b.js""#, #"{ a as b } from "./b.js""#, #"{ a } from "./gone.js""#])
    func anImportThatItCannotJoinStopsTheServerFromStarting(rest: String) {
        var bundler = Bundler(["a.js": Array("import \(rest);".utf8), "b.js": []])
        #expect(throws: Bundler.Unreadable.self) { try bundler.script(at: "a.js") }
    }
}
