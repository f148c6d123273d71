import Domain

/// The pages under the Progress tab. Where a metric or a range is nil, one is chosen that has something to show.
public enum ProgressPage: Equatable, Sendable {
    case overview
    case exercise(ExerciseID, Metric? = nil, ChartRange? = nil, before: Day? = nil)
    case muscles(until: Day? = nil)
    case bodyweight(ChartRange? = nil, before: Day? = nil, done: OperationKey? = nil)
    case total(ChartRange? = nil, sex: Sex? = nil)

    var address: Address {
        switch self {
        case .overview: Address("progress")
        case .exercise(let id, let metric, let range, let before):
            Address(
                "exercises", id.rawValue,
                query: ["show": metric?.rawValue, "range": range?.rawValue, "before": before?.description])
        case .muscles(let day): Address("progress", "muscles", query: ["until": day?.description])
        case .bodyweight(let range, let before, let done):
            Address(
                "progress", "bodyweight",
                query: ["range": range?.rawValue, "before": before?.description, "done": done?.rawValue])
        case .total(let range, let sex):
            Address("progress", "total", query: ["range": range?.rawValue, "sex": sex?.rawValue])
        }
    }

    static func matching(_ shape: Shape, _ address: Address) -> ProgressPage? {
        switch shape.pattern {
        case "/progress": .overview
        case "/exercises/:id":
            shape.id().map {
                .exercise($0, address.value("show"), address.value("range"), before: address.day("before"))
            }
        case "/progress/muscles": .muscles(until: address.day("until"))
        case "/progress/bodyweight":
            .bodyweight(address.value("range"), before: address.day("before"), done: address.value("done"))
        case "/progress/total": .total(address.value("range"), sex: address.value("sex"))
        default: nil
        }
    }
}
