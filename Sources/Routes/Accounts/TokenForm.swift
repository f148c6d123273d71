import Domain

public enum TokenField: String, FormField {
    case name, access

    public var label: String { self == .name ? "Name" : "It can" }
}

extension Form<TokenField> {
    public mutating func readToken() -> (name: Name, access: APIToken.Access)? {
        let (name, access) = (read(.name, as: Name.self), read(.access, as: APIToken.Access.self))
        guard isValid, let name, let access else { return nil }
        return (name, access)
    }
}
