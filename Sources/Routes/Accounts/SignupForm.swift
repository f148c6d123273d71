import Domain

public enum SignupField: String, FormField {
    case firstName = "first_name"
    case lastName = "last_name"
    case username, email, password
    case birthDate = "birth_date"
    case gender
    /// Hidden, and filled in by a script.
    case timeZone = "time_zone"

    public var label: String {
        switch self {
        case .firstName: "First name"
        case .lastName: "Last name"
        case .username: "Username"
        case .email: "Email"
        case .password: "Password"
        case .birthDate: "Date of birth"
        case .gender: "Gender"
        case .timeZone: "Time zone"
        }
    }
}

extension Form<SignupField> {
    public var username: Username? { try? Username(typed: self[.username]) }
    public var email: EmailAddress? { try? EmailAddress(typed: self[.email]) }

    public mutating func readRegistration(in zone: TimeZoneName, today: Day, withPassword: Bool) -> Registration? {
        let person = Person(
            firstName: read(.firstName, as: Name.self), lastName: read(.lastName, as: Name.self),
            birthDate: readBirthDate(.birthDate, format: nil, today: today),
            gender: readIfFilled(.gender, as: Gender.self))
        let username = read(.username, as: Username.self)
        let email = read(.email, as: EmailAddress.self)
        let names = [username?.rawValue, email?.rawValue].compactMap(\.self)
        let password = withPassword ? readNewPassword(.password, unlike: names) : nil
        guard isValid, let username, let email else { return nil }
        return Registration(username: username, email: email, password: password, person: person, timeZone: zone)
    }

    public mutating func rejectTaken(username: Bool, email: Bool) {
        if username { reject(.username, InputProblem("is already taken")) }
        if email { reject(.email, .takenByAnotherAccount) }
    }
}
