import Domain
import Routes

public struct ExportPage: View {
    public init() {}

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
                """)
    }
}
