import Interchange
import Services

@testable import Domain
@testable import Storage

/// The readers of what the project itself has written, which may still be damaged.
extension FuzzTarget {
    static let stored = FuzzTarget(
        "stored", seeds: RecordedSeeds.storedRuns, bytes: RecordedSeeds.storedJSON
    ) { bytes in
        guard let json = try? JSONParser.parse(bytes) else {
            guard let runs = try? StoredRuns.runs(in: bytes.text) else { return false }
            _ = StoredRuns.text(of: runs)
            return true
        }
        func again<Value: Storable>(_: Value.Type) throws -> Bool {
            guard let written = try? Value(stored: json).stored else { return false }
            try check(
                (try? Value(stored: written).stored.bytes) == written.bytes,
                "A stored \(Value.self) is read as it is written")
            return true
        }
        return try storedTypes.count { try again($0) } > 0
    }

    private static let storedTypes: [any (Storable & Sendable).Type] = [
        Receipt.self, Program.Header.self, ImportChoices.self, ImportAdditions.self,
        Handshake.self, Standing.self, SentProgram.self,
    ]

    static let translations = FuzzTarget(
        "translations",
        seeds: [
            #"""
            msgid ""
            msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

            #, fuzzy
            msgctxt "verb"
            msgid "Log"
            msgstr "Ein\"tragen\t"

            msgid "{1} set"
            msgid_plural "{1} sets"
            msgstr[0] "<2>{1} Satz</2>"
            msgstr[1] ""
            "{1} Sätze"

            msgctxt "exercise"
            msgid "Squat"
            msgstr "Kniebeuge|Kniebeugen"

            msgctxt "notebook"
            msgid "reps"
            msgstr "Wdh.|Wiederholungen"
            """#
        ]
    ) { bytes in
        let entries = bytes.withUnsafeBufferPointer { Array(POFile($0)) }
        let hasLongRule = entries.contains {
            $0.isHeader && $0.forms[0].utf8.count > longestPluralRule
        }
        guard !entries.isEmpty, !hasLongRule else { return false }
        let translations = Translations(entries)
        for entry in entries {
            let key = MessageKey(entry.singular, context: entry.context)
            _ = translations.pattern(for: key, count: bytes.count)
        }
        return true
    }
}
