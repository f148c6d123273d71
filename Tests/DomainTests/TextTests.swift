import Domain
import Testing

@Suite struct TextTests {
    @Test(arguments: [
        ("Pull-up", " pull  UP "), ("Développé couché", "DEVELOPPE\u{A0}COUCHE"),
        ("Kniebeuge groß", "kniebeuge GROSS"),
        ("Жим лёжа", "жим лежа"), ("Squat", "Ｓｑｕａｔ\u{200B}"),
    ])
    func namesMatchWhateverTheirCaseAccentsAndSpacing(one: String, other: String) throws {
        #expect(try Name(typed: one).key == Name(typed: other).key)
    }

    @Test func aMarkAfterAnySpaceIsKept() throws {
        #expect(
            try ["a\r\u{308}", "a \u{308}"].map { try Name(typed: $0).rawValue } == [
                "a \u{308}", "a \u{308}",
            ])
    }

    @Test(arguments: [("Squat", "Squat 2"), ("ハンド", "バンド"), ("-", "--")])
    func differentNamesStayApart(one: String, other: String) throws {
        #expect(try Name(typed: one).key != Name(typed: other).key)
    }

    @Test func lengthIsCountedInCodePoints() throws {
        #expect(try Name(typed: String(repeating: "é", count: 200)).rawValue.count == 200)
        #expect(throws: InputProblem("can be at most 200 characters long")) {
            try Name(typed: "a" + String(repeating: "\u{301}", count: 200))
        }
    }

    @Test func aNoteKeepsItsLines() throws {
        #expect(try Note(typed: " one\r\n\r\n  two \n").rawValue == "one\n\n  two")
        #expect(try Note(typed: "a\rb\u{85}c\u{2028}d\te").rawValue == "a\nb\nc\nd\te")
    }

    @Test func aNoteIsRefusedForJustTheControlCharacters() {
        for scalar in (0...UInt8.max).map({ Unicode.Scalar($0) }) {
            let isSpacing = scalar == "\t" || Character(scalar).isNewline
            let isRefused = (try? Note(typed: "a\(scalar)b")) == nil
            #expect(isRefused == (scalar.properties.generalCategory == .control && !isSpacing))
        }
    }

    @Test(arguments: [
        "a", "a@", "@b.c", "a@b", "a@@b.c", "a b@c.d", "a@b..c", "a@b.c,d@e.f", "a@b.c\r\nBcc: d",
        "<a@b.c>",
    ])
    func aMalformedEmailAddressIsRefused(typed: String) {
        #expect(throws: InputProblem.self) { try EmailAddress(typed: typed) }
    }

    @Test(arguments: [
        "password", "Password123!", "P@ssw0rd", "12345678", "987654321", "qwertyuiop", "1q2w3e4r",
        "11111111",
        "abcd1234",
        "iloveyou", "123123123", "passwordpassword", "football1", "trustno1", "123456789a",
        "deadlift500",
    ])
    func aCommonPasswordIsRefused(typed: String) {
        let problem = #expect(throws: InputProblem.self) {
            try NewPassword(typed: typed, unlike: [])
        }
        #expect(problem?.message.english.contains("common") == true)
    }

    @Test(arguments: [
        "chalk and iron", "squat-bench-deadlift", "x7#kq9!z", "83920174655", "тяжёлый день",
        String(repeating: "long enough ", count: 21),
    ])
    func anyOtherPasswordWillDo(typed: String) throws {
        #expect(try NewPassword(typed: typed, unlike: ["mara"]).password.text == typed)
    }
}
