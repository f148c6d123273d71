import Domain
import Foundation
import Interchange
import Testing

/// Tables and lines that have more than one reading, of which the first to hand is wrong.
@Suite struct MisreadTests {
    @Test(arguments: [
        (
            "Day,Lift,Reps,Set 1 (kg),Set 2 (kg)\n2026-02-03,Row,\"10,6\",55,65",
            "Row 55 kg × 10, 65 kg × 6"
        ),
        (
            "2026-02-03,Row,52,8,416\n2026-02-03,Row,52,6,312\n2026-02-03,Row,30,9,270",
            "Row 52 kg × 8, 52 kg × 6, 30 kg × 9"
        ),
        (
            "Date,Exercise,Set 1 kg,Set 1 reps,Set 2 kg,Set 2 reps,Notes set 1,Notes set 2\n2026-02-03,Row,55,9,60,7,smooth,slow",
            "Row 55 kg × 9 (smooth), 60 kg × 7 (slow)"
        ),
        (
            "Date,Exercise,Target reps,Actual reps,Target weight,Actual weight\n2026-02-03,Row,10,7,55,65",
            "Row 65 kg × 7"
        ),
        ("date,exercise,kg,reps\n2026-02-03,Curl,14,9.5", "Curl 14 kg × 9 (9.5)"),
        (
            "Date,Workout Name,Exercise Name,Set Order,Weight,Weight Unit,Repetitions\n2026-02-03,Back,Row,0,55,kg,9",
            "Row 55 kg × 9"
        ),
        (
            "Date;Row\n2026-02-03;85,6,6,5\n2026-02-05;90,4",
            "Row 85 kg × 6 × 2, 85 kg × 5; Row 90 kg × 4"
        ),
        (
            "date,exercise,kg,reps\n2026-02-03,Squat,150,1\n2026-02-03,Squat,160,X",
            "Squat 150 kg × 1, 160 kg × 0"
        ),
        (
            "date,exercise,kg,reps\n2026-02-03,Row,83.91458845,5\n2026-02-03,Row,83.9,5",
            "Row 185 lb × 5, 83.9 kg × 5"
        ),
        ("Date,Exercise,kg,Reps,,Date,Weight\n2026-02-03,Row,55,9,,2026-01-01,81", "Row 55 kg × 9"),
        (
            "Fecha,Ejercicio,Repeticiones,Serie 1 (kg),Serie 2 (kg)\n2026-02-03,Row,6,20,25",
            "Row 20 kg × 6, 25 kg × 6"
        ),
        (
            "Date,Exercise,Reps,Set 1,Set 2\n2026-02-03,Curl,\"12,9\",10,14",
            "Curl 10 kg × 12, 14 kg × 9"
        ),
        ("Date,Exercise,kg,Reps,kg,Reps\n2026-02-03,Row,40,9,45,7", "Row 40 kg × 9, 45 kg × 7"),
        (
            "Date,Exercise,Weight,Reps,Weight,Reps\n2026-02-03,Row,40,9,45,7",
            "Row 40 kg × 9, 45 kg × 7"
        ),
        (
            ",,Plan,,Actual,\nDate,Exercise,Reps,Weight,Reps,Weight\n2026-02-03,Row,12,50,7,65",
            "Row 65 kg × 7"
        ),
        ("Date,Exercise,Sets,Reps,Weight\n2026-02-03,Row,2,6,50/55", "Row 50 kg × 6, 55 kg × 6"),
        (
            "2026-02-03,Row,9,60,78\n2026-02-03,Row,6,60,72\n2026-02-03,Row,3,70,77",
            "Row 60 kg × 9, 60 kg × 6, 70 kg × 3"
        ),
        (
            "Date,Exercise,Sets,Reps,Weight\n2026-02-03,Row,2,6,50\n\nDate,Exercise,Weight,Sets,Reps\n2026-02-05,Curl,12,3,10",
            "Row 50 kg × 6 × 2; Curl 12 kg × 10 × 3"
        ),
        (
            "Date;Curl;Row\n2026-02-03;12,10,9;85,6,6",
            "Curl 12 kg × 10, 12 kg × 9; Row 85 kg × 6 × 2"
        ),
    ])
    func aTableIsReadAsItWasMeant(file: String, meant: String) throws {
        let reading = try read(file)

        #expect(reading.entries.joined(separator: "; ") == meant)
        #expect(reading.leftOut == [] && reading.questions == [])
    }

    @Test func aStrayQuoteDoesNotSwallowTheRowsBelowIt() throws {
        let reading = try read(
            "date,exercise,kg,reps,note\n2026-02-03,Row,50,5,\"bar\n2026-02-03,Row,55,5,\n2026-02-03,Row,60,5,box of 12\""
        )

        #expect(
            reading.workouts.flatMap(\.entries).flatMap(\.sets).map {
                $0.content.effort.weight?.number
            }
                == ["50", "55", "60"])
    }

    @Test func repsThatMayBeATotalAreAskedAboutWithARowReadBothWays() throws {
        let file = "date,exercise,total_sets,total_reps,weight_kg\n2026-02-03,Row,4,32,55"

        #expect(
            try read(file).questions == [
                "Line 2 could be “2026-02-03: Row 55 kg × 32 × 4”, or with its reps as a total “2026-02-03: Row 55 kg × 8 × 4”."
            ])
        #expect(try read(file) { $0.repsMeaning = .total }.entries == ["Row 55 kg × 8 × 4"])
        #expect(try read(file) { $0.repsMeaning = .each }.entries == ["Row 55 kg × 32 × 4"])
    }

    @Test func theHeaderIsTheRowWithTheDateAndNoColumnVanishes() throws {
        let reading = try read(
            ",,Sit-ups,,Plank jack\nDate,Pushups,Slow,Fast,Wide\n2026-02-03,25,35,15,12")

        #expect(reading.entries.count + reading.unusedColumns.count == 4)
        #expect(reading.entries.first == "Pushups 25 reps")
    }

    @Test func columnsThatAreNotUsedAreListed() throws {
        #expect(
            try read("Date,Exercise,kg,Reps,Mood,Volume\n2026-02-03,Row,55,9,7,495").unusedColumns
                == ["Mood", "Volume"])
    }

    @Test func headingsThatAreTheWrongWayRoundAreAskedAbout() throws {
        let reading = try read(
            "Date,Exercise,Weight,Reps\n2026-02-03,Squat,5,100\n2026-02-03,Bench,8,70\n2026-02-03,Row,10,60"
        )

        #expect(
            reading.questions == [
                "Line 2 would be “2026-02-03: Squat 5 kg × 100”, which is unlikely. With columns 3 and 4 swapped, it is “2026-02-03: Squat 100 kg × 5”."
            ])
    }

    @Test func aTotalThatTheFileStatesIsHeldAgainstTheReading() throws {
        let reading = try read(
            "Date,Exercise,kg,Reps,Volume\n2026-02-03,Squat,100,5,1500\n2026-02-03,Row,60,10,2400")

        #expect(
            reading.questions == [
                "Line 2 would be “2026-02-03: Squat 100 kg × 5”, but gives its own total as 1500. Most others disagree too."
            ])
    }

    @Test func theFirstRowsStandBesideTheirReading() throws {
        let rows = try read("Date,Exercise,kg,Reps\n2026-02-03,Row,55,9").report.firstRows

        #expect(
            rows.last?.line == 2 && rows.last?.reading?.english.hasSuffix("Row 55 kg × 9") == true)
    }

    @Test func anUnknownAppsFileIsNotBlamedOnALine() {
        let rows = (1...30).map { "\($0),9f3a\($0),\(1_770_000_000 + $0 * 90),B\($0 % 4),ok" }

        #expect(
            !refusal(of: (["seq,uid,ts,blk,st"] + rows).joined(separator: "\n")).contains("Line"))
    }

    @Test(arguments: [
        (
            String.Encoding.windowsCP1250,
            [
                "Wyciskanie sztangi leżąc", "Martwy ciąg", "Wiosłowanie sztangą",
                "Podciąganie na drążku",
            ]
        ),
        (.windowsCP1251, ["Приседания со штангой", "Жим лёжа", "Становая тяга", "Тяга в наклоне"]),
    ])
    func namesInAWindowsCodePageAreRead(encoding: String.Encoding, names: [String]) throws {
        let file = (["date,exercise,kg,reps"] + names.map { "2026-02-03,\($0),50,5" }).joined(
            separator: "\r\n")
        let reading = try read(Array(#require(file.data(using: encoding))))

        #expect(reading.entries == names.map { "\($0) 50 kg × 5" })
    }

    @Test(arguments: [
        ("Row 3x8 50/55/60", "Row 50 kg × 8, 55 kg × 8, 60 kg × 8"),
        ("Row 3x12 40,45,50", "Row 40 kg × 12, 45 kg × 12, 50 kg × 12"),
        ("Row 4x6@7 80kg", "Row 80 kg × 6 × 4 (RPE 7)"),
        ("Dips: 15x5, 15x6, 15x5", "Dips 15 kg × 5, 15 kg × 6, 15 kg × 5"),
        ("Dips 8.5, 7, 6", "Dips 8 reps (8.5), 7 reps, 6 reps"),
        ("Paused bench 2-2-1 70x6", "Paused bench 70 kg × 6 // 2-2-1"),
        ("Press 40 each side * 6, 6, 5", "Press 40 kg × 6 × 2, 40 kg × 5 // each side"),
        ("Bench bar x12, 50x6", "Bench 20 kg × 12, 50 kg × 6"),
        ("Row 50/55/60 3x8", "Row 50 kg × 8, 55 kg × 8, 60 kg × 8"),
        ("Row 40,45,50 x 9,8,7", "Row 40 kg × 9, 45 kg × 8, 50 kg × 7"),
        ("Row 9,8,7 @ 40,45,50", "Row 40 kg × 9, 45 kg × 8, 50 kg × 7"),
        ("Row 5/3/1 70/80/90", "Row 70 kg × 5, 80 kg × 3, 90 kg × 1"),
        ("Row 3x8 52,5/55/57,5", "Row 52.5 kg × 8, 55 kg × 8, 57.5 kg × 8"),
        ("Row 70x6 4-1-2", "Row 70 kg × 6 // 4-1-2"),
        ("Row 4010 70x6", "Row 70 kg × 6 // 4010"),
        ("Curl 2x14 9,9,7", "Curl 14 kg × 9 × 2, 14 kg × 7"),
        ("Dips 5x9, 5x8", "Dips 5 kg × 9, 5 kg × 8"),
        ("Door row: 9, 8", "Door row 9 reps, 8 reps"),
        ("Pullups bw x9 x7", "Pullups 9 reps, 7 reps"),
        ("Row 12 reps 50, 9 reps 60", "Row 50 kg × 12, 60 kg × 9"),
    ])
    func aLineIsReadAsItWasMeant(line: String, meant: String) throws {
        let reading = try read("2026-02-03\n\(line)")

        #expect(reading.entries == [meant] && reading.leftOut == [])
    }

    @Test func aLiftThatWasOnlyPlannedIsANote() throws {
        #expect(
            try read("2026-02-03\nRow 50x5\nSkipped bench, planned 80x5x3").lines == [
                "2026-02-03 | Skipped bench, planned 80x5x3", "Row 50 kg × 5",
            ])
    }

    @Test func aDayOnOneLineHasATitleAndItsExercises() throws {
        #expect(
            try read("2026.02.03 ***Back*** **row:** 60x10x3 • **curl:** 14x12x2").lines == [
                "2026-02-03 | Back", "row 60 kg × 10 × 3", "curl 14 kg × 12 × 2",
            ])
    }

    @Test func whetherRepsComeFirstIsAskedUnlessTheHistorySettlesIt() throws {
        func line(usually habit: Habit?) throws -> [String] {
            let reader = QuickLine(
                preferences: Preferences(), habit: { _ in habit },
                exercise: { .init($0, kind: .bodyweight, unit: nil) })
            return try reader.entries(in: "Dips 20x4", after: nil).map(\.words)
        }

        #expect(throws: UnlikelyLine.self) { try line(usually: nil) }
        #expect(try line(usually: Habit(heaviest: nil)) == ["Dips 20 reps × 4"])
        #expect(
            try line(usually: Habit(heaviest: Weight(rounding: 25, unit: .kg))) == [
                "Dips 20 kg × 4"
            ])
    }

    @Test func aFileAsksThatTooUnlessItsOtherLinesSettleIt() throws {
        let file = "2026-02-03\nDips 20x4"

        #expect(
            try read(file).questions == [
                "Line 2 is “Dips 20 kg × 4” as written, and more likely “Dips 20 reps × 4”."
            ])
        #expect(try read(file) { $0.takesLikelyReadings = true }.entries == ["Dips 20 reps × 4"])
        #expect(try read(file) { $0.numberOrder = .weightRepsSets }.questions == [])
        #expect(try read(file + "\n2026-02-05\nDips 15x8").questions == [])
    }

    @Test func aRowThatWasSkippedIsNoSet() throws {
        let reading = try read(
            "Date,Exercise,Reps,Weight,Skipped\n2026-02-03,Row,8,55,yes\n2026-02-03,Row,6,65,no")

        #expect(
            reading.entries == ["Row 65 kg × 6"]
                && reading.leftOut == ["2: It is marked as not done."])
    }

    @Test(arguments: [
        ("Datum,Übung,Sätze,Wdh gesamt,kg\n2026-02-03,Row,3,25,50", ImportTopic.repsMeaning),
        ("Date,Exercise,Reps A,Reps B,kg\n2026-02-03,Row,10,8,50", .columns),
        (
            "Date,Exercise,Sets,Reps,Total weight\n2026-02-03,Row,3,8,1200\n2026-02-03,Curl,2,10,240",
            .columns
        ),
    ])
    func aTableWithTwoReadingsIsAskedAbout(file: String, topic: ImportTopic) throws {
        #expect(Array(try read(file).report.questions.keys) == [topic])
    }

    @Test(arguments: ["Row,8,55,", "Row,8,55,nein", "Total,14,120,✓"])
    func aRowThatIsNoSetIsListed(row: String) throws {
        let reading = try read(
            "Date,Exercise,Reps,Weight,Done?\n2026-02-03,Row,6,65,✓\n2026-02-03,\(row)")

        #expect(reading.entries == ["Row 65 kg × 6"] && reading.report.leftOut.map(\.line) == [3])
    }

    @Test(arguments: [
        "**Back** | row: 60x10 | dips: 9,9", "Back - row 60x10 · dips 9,9",
        "_Back_ row: 60x10; dips 9,9",
    ])
    func aTitleStaysOutOfTheExercisesName(day: String) throws {
        #expect(
            try read("2026-02-03 \(day)").lines == [
                "2026-02-03 | Back", "row 60 kg × 10", "dips 9 reps × 2",
            ])
    }

    @Test(arguments: ["Press francés", "Markløft", "Kniebeuge erhöht", "Farmer’s walk"])
    func aLoneAccentIsReadRightOrAskedAbout(name: String) throws {
        let file = Array(
            try #require(
                "date,exercise,kg,reps\n2026-02-03,\(name),50,5".data(using: .windowsCP1252)))
        let reading = try read(file)

        #expect(
            reading.entries == ["\(name) 50 kg × 5"]
                || reading.report.choices.encoding == "WINDOWS-1252" && !reading.questions.isEmpty)
        #expect(try read(file) { $0.encoding = "WINDOWS-1252" }.entries == ["\(name) 50 kg × 5"])
    }

    @Test func aMissingWeightIsPointedOut() throws {
        let reading = try read("date,exercise,kg,reps\n2026-02-03,Row,NaN,5\n2026-02-05,Row,60,5")

        #expect(reading.doubts == ["2: Row 5 reps has no weight, where 60 kg is usual."])
    }
}
