/// The quick line on Today.
public enum LineField: String, FormField {
    case line

    public var label: String { "The line" }
}
