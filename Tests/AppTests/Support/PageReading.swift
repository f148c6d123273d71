import Foundation
import TestSupport
import Testing

/// A form as a page gives it, with what a browser would send.
struct PageForm {
    var action: String
    var fields: [(name: String, value: String)]

    var body: String {
        let unreserved = CharacterSet(charactersIn: "abcdefghijklmnopqrstuvwxyz0123456789-")
        return fields.map {
            "\($0.name)=\($0.value.addingPercentEncoding(withAllowedCharacters: unreserved) ?? "")"
        }
        .joined(separator: "&")
    }

    subscript(name: String) -> String? { fields.first { $0.name == name }?.value }

    func filling(_ values: [String: String], row: Int = 0) -> PageForm {
        var form = self
        for (name, value) in values {
            if let index = fields.indices.filter({ fields[$0].name == name }).dropFirst(row).first {
                form.fields[index].value = value
            } else {
                form.fields.append((name, value))
            }
        }
        return form
    }
}

extension Reply {
    /// What a reader sees.
    var words: String { (text.captures("<main>(.*)</main>").first ?? text).visibleText }

    var links: [String] { text.captures(#"<a [^>]*href="([^"]*)""#).map(\.unescaped) }

    /// Each entry as one line: "Squat 102.5 kg × 5 × 3 felt heavy".
    var entries: [String] { text.captures(#"<div class="entry">(.*?)</div>"#).map(\.visibleText) }

    /// Each row of the list of dates.
    var dates: [String] {
        text.captures(#"<li><a href="[^"]*/days/[^"]*">(.*?)</a>"#).map(\.visibleText)
    }

    var notice: String? { text.captures(#"role="status">(.*?)</div>"#).first?.visibleText }

    /// Each problem, by the ID of the field that it stands beside.
    var problems: [String: String] {
        Dictionary(
            uniqueKeysWithValues: text.groups(#"id="([\w-]+)-problem">(.*?)</p>"#).map {
                ($0[0], $0[1].unescaped)
            })
    }

    func link(_ label: String) -> String? {
        text.groups(#"<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>"#).first {
            $0[1].visibleText.hasPrefix(label)
        }?[0]
        .unescaped
    }

    var forms: [PageForm] { forms { _ in true } }

    private func forms(withAction isWanted: (String) -> Bool) -> [PageForm] {
        let all = text.groups(#"<form [^>]*action="([^"]*)"[^>]*>(.*?)</form>"#)
        return all.filter { isWanted($0[0].unescaped) }.map { form in
            let controls = form[1].groups(
                #"<(input|textarea|select) ([^>]*)>(?:\n([^<]*)</textarea>|(<option.*?)</select>)?"#
            )
            return PageForm(action: form[0].unescaped, fields: controls.compactMap(Self.field))
        }
    }

    func form(_ actionSuffix: String) throws -> PageForm {
        try #require(
            forms { $0.prefix { $0 != "#" }.hasSuffix(actionSuffix) }.first,
            "\(status) \(words)")
    }

    private static func field(_ control: [String]) -> (String, String)? {
        let tag = control[0]
        let attributes = control[1]
        let isUnticked =
            (attributes.contains("\"radio\"") || attributes.contains("\"checkbox\""))
            && !attributes.hasSuffix("checked")
        guard !isUnticked, let name = attributes.captures(#"name="(\w+)""#).first else {
            return nil
        }
        let values =
            switch tag {
            case "textarea": [control[2]]
            case "select":
                control[3].captures(#"value="([^"]*)" selected"#)
                    + control[3].captures(#"value="([^"]*)""#)
            default: attributes.captures(#"value="([^"]*)""#)
            }
        return (name, values.first?.unescaped ?? "")
    }
}

extension String {
    var unescaped: String {
        guard utf8.contains(UInt8(ascii: "&")) else { return self }
        return [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")]
            .reduce(self) {
                $0.replacingOccurrences(of: $1.0, with: $1.1, options: .literal)
            }
    }

    var visibleText: String {
        replacingOccurrences(of: "<[^>]*>", with: " ", options: .regularExpression).unescaped
            .split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
}
