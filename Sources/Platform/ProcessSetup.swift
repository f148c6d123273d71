import CLinux
import Glibc

/// Settings that hold for the whole process.
public enum ProcessSetup {
    /// Each thread keeps the memory that it has freed, where no other thread can use it.
    public static func returnFreedMemory() { malloc_trim(0) }

    /// Call it once, before anything else.
    public static func apply() {
        // The database and its journal hold private data.
        umask(0o077)
        // A closed pipe and a file-size limit should fail the write, not end the process.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        // A fixed threshold makes glibc give each password hash's 19 MB back to the system.
        mallopt(M_MMAP_THRESHOLD, 1 << 20)
        // With the usual 128 KB, a thread gives a long page's memory back after each request.
        mallopt(M_TRIM_THRESHOLD, 1 << 19)
        var limit = openFiles
        limit.rlim_cur = min(limit.rlim_max, 1 << 16)
        setrlimit(openFilesResource, &limit)
    }

    public static var openFileLimit: Int { Int(clamping: openFiles.rlim_cur) }

    public static var coreCount: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

    public static var processorTime: Duration {
        var time = timespec()
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
        return Duration(time)
    }

    public static var residentBytes: Int? {
        let descriptor = open("/proc/self/statm", O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        var text = [UInt8](repeating: 0, count: 128)
        guard read(descriptor, &text, text.count) > 0 else { return nil }
        let pages = String(decoding: text, as: UTF8.self).split(separator: " ").dropFirst().first
            .flatMap { Int($0) }
        return pages.map { $0 * sysconf(Int32(_SC_PAGESIZE)) }
    }

    private static let openFilesResource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)

    private static var openFiles: rlimit {
        var limit = rlimit()
        getrlimit(openFilesResource, &limit)
        return limit
    }
}
