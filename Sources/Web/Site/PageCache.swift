import Domain
import Synchronization

/// Keeps recently drawn pages, and gives one back while nothing that it shows can have changed.
///
/// Nothing is ever invalidated. Each request reads the lifter's revision with their login, so a
/// change that another instance made is noticed too.
final class PageCache: Sendable {
    struct Key: Hashable {
        let lifter: LifterID
        let address: [UInt8]
        let languages: AcceptedLanguages
    }

    /// What a page depends on, besides its key and the time of day.
    struct Basis: Equatable {
        let lifter: Lifter
        let revision: Int
        let today: Day
    }

    /// A request for a page. It is made before the log is read, so a page is never older than the
    /// basis under which it is kept.
    struct Lookup {
        let key: Key
        let basis: Basis
        let time: Instant
    }

    private struct Entry {
        let page: ReusablePage
        let basis: Basis
        let validity: Range<Instant>
        let bytes: Int
    }

    private struct Contents {
        var entries: [Key: Entry] = [:]
        var bytes = 0
    }

    /// A PostgreSQL that fails over can lose revisions, and reach them again with other contents.
    /// This bounds how long that could show.
    private static let lifetime = Duration.minutes(5)
    /// When the cache is full, it starts again.
    private static let mostBytes = 2 << 20

    private let contents = Mutex(Contents())

    func page(for lookup: Lookup) -> ReusablePage? {
        guard let entry = contents.withLock({ $0.entries[lookup.key] }) else { return nil }
        let isCurrent = entry.validity.contains(lookup.time) && entry.basis == lookup.basis
        return isCurrent ? entry.page : nil
    }

    /// - Parameter change: when the passing of time changes the page, other than at midnight.
    func keep(_ page: ReusablePage, for lookup: Lookup, until change: Instant?) {
        let latest = lookup.time + Self.lifetime
        let end = min(change ?? latest, latest)
        guard lookup.time < end else { return }
        let key = lookup.key
        let size = page.html.capacity + key.address.count + key.languages.rawValue.utf8.count
        let entry = Entry(page: page, basis: lookup.basis, validity: lookup.time..<end, bytes: size)
        contents.withLock { contents in
            contents.bytes -= contents.entries[key]?.bytes ?? 0
            if contents.bytes + size > Self.mostBytes {
                contents.entries.removeAll(keepingCapacity: true)
                contents.bytes = 0
            }
            contents.entries[key] = entry
            contents.bytes += size
        }
    }
}
