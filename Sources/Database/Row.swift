/// A driver's view of the row that a query is at.
public protocol RowSource: AnyObject {
    func value(at column: Int) -> SQLValue
}

/// One row of a result, read from left to right. It is valid only inside the closure that receives it.
public struct Row {
    private let source: any RowSource
    private var column = 0

    public init(_ source: any RowSource) {
        self.source = source
    }

    public mutating func next<Value: SQLConvertible>(_ type: Value.Type = Value.self) throws -> Value {
        defer { column += 1 }
        guard let value = Value(sqlValue: source.value(at: column)) else {
            throw DatabaseError(.other, "Column \(column + 1) of a result is not a valid \(Value.self)")
        }
        return value
    }
}
