/// One page of a long list, and the cursor at which the next begins.
public struct Paged<Item: Sendable, Cursor: Sendable>: Sendable {
    public let items: [Item]
    public let next: Cursor?

    /// `found` holds up to one item more than the page does, which shows that the list goes on.
    public init(_ found: [Item], size: Int, cursor: (Item) -> Cursor) {
        items = Array(found.prefix(size))
        next = found.count > size ? items.last.map(cursor) : nil
    }
}
