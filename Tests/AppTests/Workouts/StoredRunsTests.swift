import Database
import Domain
import Testing

@testable import Storage

@Suite struct StoredRunsTests {
    @Test func aNoteKeepsItsCommasAndEndsWithItsRun() throws {
        let text = "3,,102500,kg,,,5,,,85,slow, then fast\u{1E}1,,,,400000,m,,62,warm-up,,"

        let runs = try StoredRuns.runs(in: text)

        #expect(
            runs.map { $0.notation(for: .weighted).english } == [
                "102.5 kg × 5 × 3", "400 m in 1:02",
            ])
        #expect(runs.map { $0.content.note?.rawValue } == ["slow, then fast", nil])
        #expect(StoredRuns.text(of: runs) == text)
    }

    @Test func aDamagedRunTakesNothingFromTheNext() throws {
        let whole = "2,,60000,kg,,,8,,,,"
        #expect(
            try StoredRuns.runs(in: "1,\u{1E}\(whole)").last == StoredRuns.runs(in: whole).first)
        #expect(throws: DatabaseError.self) { try StoredRuns.runs(in: "\u{1E}\(whole)") }
    }
}
