import Domain
import Foundation

@testable import Adapters
@testable import Backup
@testable import Interchange

extension FuzzTarget {
    static let csv = FuzzTarget(
        "csv",
        seeds: [
            "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE\n"
                + "2026-03-14 18:00:00,\"A, b\",1h 5m,Squat (Barbell),1,102.5,5,0,0,\"a \"\"b\"\"\",,8\n",
            "title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,set_index,set_type,weight_lbs,reps,"
                + "distance_miles,duration_seconds,rpe\nA,\"14 Mar 2026, 18:00\",\"14 Mar 2026, 19:00\",,Run,0,,0,warmup,,,1.5,600,\n",
            "Date,Exercise,Category,Weight (kgs),Reps,Distance,Distance Unit,Time,Comment\n2026-03-14,Dips,Arms,10,8,,,0:01:30,\n",
            "Datum;Übung;Gewicht;Wdh;Sätze\r\n14.03.2026;Squat;102,5;5;3\r\n;Bench;60;8/8/6;\r\n",
            "\t1/3/2026\t3/3/2026\nSquat\t100x5x3\t102.5 5,5,4\nPlank\t60s\t\n",
            "Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,Is AMRAP?,Required RPE,"
                + "Completed RPE,Log RPE?,Required Weight Value,Required Weight Unit,Completed Weight Value,Completed Weight Unit,"
                + "Ask Weight?,Completed Reps Time,Target Muscles,Synergist Muscles,Notes\n"
                + "2026-02-03T17:00:00.000Z,P,Day 1,Row,0,10,9,0,7,8,1,50,kg,55,kg,0,2026-02-03T17:10:00.000Z,,,Strict\n",
            "Date,Time,Workout Name,Workout Description,Exercise Name,Set Order,Set Timestamp,Weight,Weight Unit,Repetitions,"
                + "Distance,Distance Unit,Set Duration (s),RPE,Set Comment,Session Comment,Session Duration (s),\n"
                + "2026-02-03,18:05:00,Back,,Row,0,18:10:00,55,kg,9,,,,,,Good,2700,\n",
            "Date,Exercise,Set 1,Set 2\n46095,Squat,100x5,105x3\n",

        ]
    ) { try importing($0) }

    static let notebook = FuzzTarget(
        "notebook",
        seeds: [
            "Sat 14 March 2026 - Legs\nSquat 100x5x3 @8 felt heavy\n  60kg 5, 5, 4\nA1. Dips +10 3x8\nA2. Plank 1:30\nBW 80.5\n",
            "# 2025\n3/14\nRun 5 km in 25:00\nbench 225lb x 5 (w), 3 sets of 10 at 135\n\n15.3.\nsquat\n100 5\n100 5 F\n",
            "Squat 100x5x3", "102,5x5",
        ]
    ) { bytes in
        let line = QuickLine(preferences: Preferences()) { name in
            kinds[name.key].map { .init(name, kind: $0, unit: nil) }
        }
        let entries = [nil, Name(rawValue: "Squat")].compactMap {
            try? line.entries(in: bytes.text, after: $0)
        }
        return try importing(bytes) || !entries.isEmpty
    }

    static let json = FuzzTarget(
        "json",
        seeds: [archive], bytes: RecordedSeeds.exports,
        finds: [#"{"a":[1,-2.5e3,true,null,"\u00e9\ud83c\udfcb\n"],"b":{}}"#]
    ) { bytes in
        if let value = try? JSONParser.parse(bytes) {
            try check(
                try JSONParser.parse(value.bytes).bytes == value.bytes,
                "JSON is read as it is written")
        }
        return try importing(bytes)
    }

    static let values = FuzzTarget(
        "values",
        seeds: [
            "102,5 kg", "1,000.5", "1:02:03", "2 min", "5 km", "8.5", "72.5%", "14 March 2026",
            "3/14/26", "1h 5m",
            "1.5e2",
            "2026-03-14T18:30:00.5+05:30", "Sa., 14. Mär. 2026 6:30 PM", "1773489600",
            "019cec37-b600-7001-b837-df4809329461",
        ], finds: ["-- \u{30F} \u{66B}\r\u{308}"]
    ) { bytes in
        let text = bytes.text
        var readings = 0
        func again<Value: Equatable>(
            _ read: (String) throws -> Value?, _ write: (Value) -> String
        ) throws {
            guard let value = try? read(text) else { return }
            if Value.self != Name.self { readings += 1 }
            try check(
                (try? read(write(value))) == value, "A \(Value.self) is read as it is written")
        }
        try again({ try Weight(typed: $0, unit: .kg) }, \.description)
        try again({ try Distance(typed: $0, unit: .km) }, \.description)
        try again(Seconds.init(typed:), \.description)
        try again(Reps.init(typed:), \.description)
        try again(RPE.init(typed:), \.description)
        try again(Percent.init(typed:), \.description)
        try again(Name.init(typed:), \.rawValue)
        try again(WorkoutID.init(rawValue:), \.rawValue)
        for format in DateFormat.allCases {
            try again({ try Day(typed: $0, format: format) }, \.description)
        }
        let date = WrittenDate(text)
        let amount = try? NumberReader().amount(in: text)
        let length = try? TimeLength.read(text, unit: 1, numbers: NumberReader())
        _ = date?.instant
        return readings > 0 || length != nil || date != nil || amount != nil
    }

    static let zones = FuzzTarget(
        "zones",
        seeds: ["CET-1CEST,M3.5.0,M10.5.0/3", "<-02>2<-01>,M3.5.0/-1,M10.5.0/0"],
        bytes: ["Asia/Kolkata", "Australia/Lord_Howe"].compactMap {
            FileManager.default.contents(atPath: "/usr/share/zoneinfo/\($0)").map(Array.init)
        }, finds: ["A99", "A1B99,M3.5.0,M10.5.0", farOff.text]
    ) { bytes in
        let file = ZoneFile(bytes)
        let rule = ZoneRule(bytes.text)
        for time in [-631_152_000, 0, 1_773_489_600, 4_102_444_800] {
            for case let offset? in [file?.offset(at: time), rule?.offset(at: time)] {
                try check(abs(offset) <= 26 * 3600, "An offset is within a day or so")
            }
        }
        return file != nil || rule != nil
    }

    /// Backups' headers, providers' tokens, and what admins and members type besides numbers.
    static let others = FuzzTarget(
        "others",
        seeds: [
            "smtp://a:b%40@mail.example.com:587?tls=off", "Gym <log@example.com>",
            "https://example.com:8/gym/?a#b",
            "name=Id,issuer=https://id.example.com,client-id=a,client-secret=b",
        ], bytes: [(try? TarHeader(name: "uploads/a", size: 3, modified: 1).bytes()) ?? []],
        finds: ["eyJhbGciOiJSUzI1NiJ9.e30.AA", "eyJhbGciOiJub25lIn0.e30."]
    ) { bytes in
        let text = bytes.text
        let header = TarHeader(withRightChecksum(bytes))
        try check(header?.size ?? 0 >= 0, "A file has a size")
        let types: [any Typeable.Type] = [
            MailServer.self, Sender.self, RelayAddress.self, EmailAddress.self, Username.self,
        ]
        let typed = types.compactMap { try? $0.init(typed: text) }
        let link = try? OutsideLink(typed: text)
        try check(link?.rawValue.lowercased().hasPrefix("https://") != false, "A link is HTTPS")
        let providers = try? ProviderSettings.read(text) { _ throws(InputProblem) in "" }
        let keys = try JSONDecoder().decode(
            KeySet.self, from: Data(#"{"keys":[{"kty":"RSA","n":"AQAB","e":"AQAB"}]}"#.utf8))
        try check(
            (try? SignedToken.payload(of: text, signedBy: keys)) == nil,
            "No token passes without a signature")
        return header != nil || !typed.isEmpty || link != nil || providers != nil
    }

    /// A zone file whose one offset is 68 years.
    private static let farOff = {
        let header = { (types: UInt8) in
            Array("TZif2".utf8) + [UInt8](repeating: 0, count: 34) + [types, 0, 0, 0, 0]
        }
        return header(0) + header(1) + [0x7F, 0, 0, 0, 0, 0]
    }()

    private static let kinds: [String: ExerciseKind] = [
        "squat": .weighted, "bench": .weighted, "dips": .bodyweight, "plank": .timed,
        "run": .distance,
    ]

    private static let archive = """
        {"format": "lifting-log", "version": 1,
        "settings": {"unit": "kg", "time_zone": "UTC", "date_format": "dmy", "number_order": "weight-reps-sets",
        "theme": "system", "rest_clock": "sound", "screen": "awake"},
        "exported_at": "2026-12-29T03:50:39.217Z", "profile": {"best_lifts":
        {}}, "exercises": [{"id": "01a2bfeb-eb41-7001-a2c9-416ef62afafa", "name": "Squat", "kind": "weighted",
        "equipment": "barbell", "muscle_group": "quads", "competition_lift": "squat", "archived": false,
        "catalogue_name": "Squat"}, {"id": "01a2bfeb-eb43-7001-8f12-72a465e1ec40", "name": "Running", "kind":
        "distance", "equipment": "none", "muscle_group": "cardio", "archived": false, "catalogue_name": "Running"}],
        "aliases": [{"alias": "Run", "exercise_id": "01a2bfeb-eb43-7001-8f12-72a465e1ec40", "exercise": "Running"},
        {"alias": "Squat", "exercise_id": "01a2bfeb-eb41-7001-a2c9-416ef62afafa", "exercise": "Squat"}], "workouts":
        [{"id": "019ce9a4-8800-7001-a54d-57879f3e5b6f", "date": "2026-03-14", "entries": [{"id":
        "019ce9a4-8800-7002-9d45-5a8cc0c57d56", "exercise_id": "01a2bfeb-eb41-7001-a2c9-416ef62afafa", "exercise":
        "Squat", "comment": "heavy", "sets": [{"id": "019ce9a4-8800-7003-81cb-dfe4718e1632", "weight": 100, "unit":
        "kg", "reps": 5, "kind": "normal", "rpe": 8}, {"id": "019ce9a4-8800-7004-8680-38895ea3dc88", "weight": 100,
        "unit": "kg", "reps": 5, "kind": "normal", "rpe": 8}], "added_at": "2026-03-14T00:00:00Z"}, {"id":
        "019ce9a4-8800-7005-8f12-629af1fbba27", "exercise_id": "01a2bfeb-eb43-7001-8f12-72a465e1ec40", "exercise":
        "Running", "sets": [{"id": "019ce9a4-8800-7006-b0dd-d540ccad4868", "seconds": 1500, "distance": 5,
        "distance_unit": "km", "kind": "normal"}, {"id": "019ce9a4-8800-7007-9fd8-974e5dfbf5f5", "reps": 80, "kind":
        "normal"}], "added_at": "2026-03-14T00:00:00Z"}], "source": "notebook 2026-03-14 #1 787e8d bfee58"}]}
        """

    /// Otherwise no changed header would get past it.
    private static func withRightChecksum(_ block: [UInt8]) -> [UInt8] {
        guard block.count == TarHeader.blockSize else { return block }
        var block = block
        block.replaceSubrange(148..<156, with: repeatElement(UInt8(ascii: " "), count: 8))
        let sum = Array(String(block.reduce(0) { $0 + Int($1) }, radix: 8).utf8)
        block.replaceSubrange(148..<148 + sum.count, with: sum)
        return block
    }

    static func importing(_ bytes: [UInt8]) throws -> Bool {
        var choices = ImportChoices()
        choices.unit = bytes.count % 2 == 0 ? .kg : nil
        // A day of 2038, since the seeds' dates must not be in the future.
        let today = Day(daysSinceEpoch: 25_000)
        let context = ReadingContext(
            choices: choices, preferences: Preferences(), today: today,
            zone: LocalZone { _ in 3600 },
            kindOfExercise: { kinds[$0.key] })
        do {
            for workout in try ImportFile.read(bytes, context).workouts {
                try check(
                    workout.day.year >= 1950 && workout.day <= today.adding(days: 1),
                    "A workout's day is allowed"
                )
            }
            return true
        } catch is ImportProblem {
            return false
        }
    }
}
