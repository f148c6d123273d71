import CCurl
import Foundation
import Platform

/// One exchange with another server, through libcurl. It blocks, so it belongs on a pool's thread.
final class Curl {
    struct Failure: Error, CustomStringConvertible {
        let code: CURLcode
        let description: String
    }

    private static let isLibraryReady = curl_global_init(Int(CURL_GLOBAL_DEFAULT)) == CURLE_OK
    private static let largestAnswer = 1 << 20

    /// An HTTP response's body.
    private(set) var answer: [UInt8] = []
    /// The latest error reply (4xx or 5xx) from a mail server.
    private(set) var refusal: String?

    private let handle: UnsafeMutableRawPointer
    private let idleHandles: IdleCurlHandles?
    private let cancellation: Cancellation
    private let explanation = UnsafeMutablePointer<CChar>.allocate(capacity: Int(CURL_ERROR_SIZE))
    private var lists: [UnsafeMutablePointer<curl_slist>?] = []
    private var unsent: ArraySlice<UInt8> = []

    /// Certificates are always verified, and redirects never followed.
    ///
    /// - Parameter caFile: certificate authorities to trust, besides those in the system's
    ///   certificate folder.
    /// - Parameter idleHandles: where the connection is kept for a later exchange. Without them,
    ///   it is closed.
    init(
        _ url: String, host: Host, caFile: String?, timeLimit: Duration, cancellation: Cancellation,
        reusing idleHandles: IdleCurlHandles? = nil
    ) throws {
        guard Self.isLibraryReady, let handle = idleHandles?.take() ?? curl_easy_init() else {
            explanation.deallocate()
            throw Failure(code: CURLE_FAILED_INIT, description: "libcurl could not be started")
        }
        self.handle = handle
        self.idleHandles = idleHandles
        self.cancellation = cancellation
        explanation.pointee = 0
        try check(set_pointer(handle, CURLOPT_ERRORBUFFER, explanation))
        try set(CURLOPT_URL, url)
        try set(CURLOPT_NOSIGNAL, 1)
        try set(CURLOPT_SSLVERSION, Int(CURL_SSLVERSION_TLSv1_2))
        try set(CURLOPT_TIMEOUT, Int(timeLimit.components.seconds))
        try set(CURLOPT_SERVER_RESPONSE_TIMEOUT, Int(timeLimit.components.seconds))
        if let caFile = caFile ?? ProcessInfo.processInfo.environment["SSL_CERT_FILE"] {
            try set(CURLOPT_CAINFO, caFile)
        }
        if host.isThisMachine { try set(CURLOPT_PROXY, "") }
        try setCallbacks()
    }

    deinit {
        if let idleHandles { idleHandles.keep(handle) } else { curl_easy_cleanup(handle) }
        for list in lists { curl_slist_free_all(list) }
        explanation.deallocate()
    }

    /// The last status that the other server gave.
    var status: Int { last_status(handle) }

    func set(_ option: CURLoption, _ number: Int) throws {
        try check(set_number(handle, option, number))
    }

    func set(_ option: CURLoption, _ text: String) throws {
        try check(set_pointer(handle, option, text))
    }

    func set(_ option: CURLoption, _ texts: [String]) throws {
        let list = texts.reduce(nil) { curl_slist_append($0, $1) }
        lists.append(list)
        try check(set_pointer(handle, option, list))
    }

    func perform(uploading bytes: [UInt8]? = nil) throws {
        if let bytes {
            unsent = bytes[...]
            try set(CURLOPT_UPLOAD, 1)
        }
        let code = curl_easy_perform(handle)
        try cancellation.check()
        try check(code)
    }

    func post(_ bytes: [UInt8]) throws {
        try set(CURLOPT_POSTFIELDSIZE, bytes.count)
        try check(set_pointer(handle, CURLOPT_COPYPOSTFIELDS, bytes))
        try perform()
    }

    private func setCallbacks() throws {
        for option in [
            CURLOPT_WRITEDATA, CURLOPT_READDATA, CURLOPT_HEADERDATA, CURLOPT_XFERINFODATA,
        ] {
            try check(set_pointer(handle, option, Unmanaged.passUnretained(self).toOpaque()))
        }
        try check(
            set_data_callback(handle, CURLOPT_WRITEFUNCTION) {
                owner($3)?.receive(bytes($0, $2)) ?? 0
            })
        try check(
            set_data_callback(handle, CURLOPT_READFUNCTION) { owner($3)?.fill(bytes($0, $2)) ?? 0 })
        try check(
            set_data_callback(handle, CURLOPT_HEADERFUNCTION) {
                owner($3)?.receiveHeader(bytes($0, $2)) ?? 0
            })
        try check(
            set_progress_callback(handle) { curl, _, _, _, _ in
                owner(curl)?.cancellation.isCancelled == true ? 1 : 0
            })
        try set(CURLOPT_NOPROGRESS, 0)
    }

    private func receive(_ bytes: UnsafeMutableRawBufferPointer) -> Int {
        answer += bytes
        return answer.count <= Self.largestAnswer ? bytes.count : 0
    }

    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
        let piece = unsent.prefix(buffer.count)
        buffer.copyBytes(from: piece)
        unsent = unsent.dropFirst(piece.count)
        return piece.count
    }

    private func receiveHeader(_ line: UnsafeMutableRawBufferPointer) -> Int {
        if line.first == UInt8(ascii: "4") || line.first == UInt8(ascii: "5") {
            refusal = String(
                decoding: line.prefix(300).filter { (0x20..<0x7F).contains($0) }, as: UTF8.self)
        }
        return line.count
    }

    private func check(_ code: CURLcode) throws {
        guard code != CURLE_OK else { return }
        let words =
            explanation.pointee == 0
            ? String(cString: curl_easy_strerror(code)) : String(cString: explanation)
        let hint =
            code == CURLE_PEER_FAILED_VERIFICATION
            ? ". For an authority of your own, set --ca-file" : ""
        throw Failure(code: code, description: words + hint)
    }
}

// A C callback can capture nothing, so these two functions are outside the class.

private func owner(_ pointer: UnsafeMutableRawPointer?) -> Curl? {
    pointer.map { Unmanaged<Curl>.fromOpaque($0).takeUnretainedValue() }
}

private func bytes(
    _ start: UnsafeMutablePointer<CChar>?, _ count: Int
) -> UnsafeMutableRawBufferPointer {
    UnsafeMutableRawBufferPointer(start: start, count: count)
}
