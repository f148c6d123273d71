import Adapters

@testable import API
@testable import Domain
@testable import Services

extension FuzzTarget {
    static let languages = FuzzTarget(
        "languages",
        seeds: [
            "de-CH, de;q=0.9, en;q=0.8, *;q=0.5", "es-419,zh-Hant-TW;q=0.1", "fr/fr_CA",
            "plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && !(n%100<10 || n%100>=20) ? 1 : 2);",
        ]
    ) { bytes in
        let text = bytes.text
        let translator = Translator(AcceptedLanguages(rawValue: text))
        let marks = translator.region.marks
        try check(marks.plain(marks.written("102.5")) == "102.5", "A number can be typed back")
        let form = FormLocale(text: text)
        try check(
            FormLocale(text: form.text).text == form.text, "A locale is read as it is written")
        _ = form.plainNumber(text)
        _ = PluralRule(header: String(text.prefix(longestPluralRule)))?.form(bytes.count)
        return true
    }

    /// A rule comes only from the project's own language files, so its depth has no limit.
    static let longestPluralRule = 200

    static let messages = FuzzTarget(
        "messages",
        seeds: [
            #"{"type":"webauthn.get","challenge":"AAECAw","origin":"https://gym.test:8","crossOrigin":false}"#,
            #"{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"progress","arguments":{}}}"#,
            "ABCD-EFGH-2345",
        ]
    ) { bytes in
        let cryptography = SystemCryptography()
        let answer = PasskeyAnswer(
            credential: [UInt8](repeating: 1, count: 16), clientData: bytes,
            authenticatorData: cryptography.sha256(Array("gym.test".utf8)) + [0b101, 0, 0, 0, 1],
            publicKey: [], signature: [])
        let ceremony = try? PasskeyCeremony(.loggingIn, answer, using: cryptography)
        try check(ceremony?.site.contains("://gym.test") != false, "A passkey answers for its host")
        let message = try? MCPMessage(bytes)
        let code = try? CoachCode(typed: bytes.text)
        try check(
            code.flatMap { try? CoachCode(typed: $0.description) } == code,
            "A coach's code is read as it is written")
        return ceremony != nil || message != nil || code != nil
    }
}
