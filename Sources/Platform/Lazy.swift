/// A value that is made when it is first needed, on whichever thread that is.
public struct Lazy<Value: Sendable>: Sendable {
    private let make: @Sendable () -> Value
    private let made = Monitor<Value?>(nil)

    public init(_ make: @escaping @Sendable () -> Value) {
        self.make = make
    }

    public var value: Value {
        made.withLock { made in
            let value = made ?? make()
            made = value
            return value
        }
    }
}
