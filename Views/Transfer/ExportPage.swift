import Domain
import Routes

public struct ExportPage: View {
    let membership: Membership?

    public init(membership: Membership?) {
        self.membership = membership
    }

    public func document(in context: Context) -> Document {
        func offer(_ format: ExportFormat, _ title: String, _ about: String) -> HTML {
            """
            <section class="card">
            <h2>\(title)</h2>
            <p class="muted">\(about)</p>
            <a class="button quiet" href="\(context.links.to(.transfer(.download(format))))" download>Download \(format.fileExtension.uppercased())</a>
            </section>
            """
        }
        return Document(
            title: "Export", tab: .more,
            content: """
                \(heading("Export", backTo: "Settings", context.links.to(.settings())))
                \(offer(.json, "Everything", "Workouts, exercises, routines, programs, bodyweight and settings. Keep it as a backup, or move to another server with it."))
                \(offer(.csv, "For a spreadsheet", "A row for each set. It can be imported again too."))
                \(offer(.text, "As a notebook", "Plain text to read or print: a line for each exercise."))
                \(ifLet: membership, { files(of: $0, context) })
                """)
    }

    private func files(of membership: Membership, _ context: Context) -> HTML {
        let card = membership.member.card
        let photo =
            card.photo == nil ? [] : [(name: "Your photo", file: "photo.jpg", item: MediaItem.photo(of: card.id))]
        let files =
            photo
            + membership.videos.filter(\.isPlayable).map {
                ($0.details.title.rawValue, "\($0.details.title).mp4", .video($0.id))
            }
        return """
            <h2 class="section">Community</h2>
            <p class="muted">The JSON has your profile, follows and list of videos.\(if: !files.isEmpty, " Here are the files.")</p>
            <ul class="menu names">\
            \(each: files, { "<li><a href=\"\(context.link(.media($0.item)))\" download=\"\($0.file)\">\($0.name)</a></li>" })\
            \(if: context.lifter?.isMember == false, menuRow("Leave the community", context.link(.leave), hint: "it is turned off"))</ul>
            """
    }
}
