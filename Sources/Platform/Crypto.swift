import CCrypto

/// The few things that are needed from libcrypto.
public enum Crypto {
    public static func sha256(_ bytes: [UInt8]) -> [UInt8] {
        Array(unsafeUninitializedCapacity: Int(SHA256_DIGEST_LENGTH)) { digest, count in
            SHA256(bytes, bytes.count, digest.baseAddress)
            count = Int(SHA256_DIGEST_LENGTH)
        }
    }

    public static func randomBytes(_ count: Int) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: count)
        if RAND_bytes(&bytes, Int32(count)) == 1 { return bytes }
        // libcrypto could not seed itself. Swift's generator asks the kernel directly: as safe, but slower.
        return bytes.map { _ in UInt8.random(in: .min ... .max) }
    }

    /// Compares in a time that doesn't depend on where the two differ.
    public static func areEqual(_ left: [UInt8], _ right: [UInt8]) -> Bool {
        left.count == right.count && CRYPTO_memcmp(left, right, left.count) == 0
    }
}
