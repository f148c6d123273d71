#if !Fuzzing
import TestSupport
import Testing

/// `scripts/fuzz` builds this folder as a program instead.
@Suite struct SeedTests {
    @Test(arguments: Target.all)
    func everyRuleHoldsForTheSeedsAndForDamagedOnes(target: Target) async {
        var random = SeededRandom(seed: 1)
        for var bytes in target.seeds {
            for _ in 0..<10 {
                await #expect(throws: Never.self, "\(bytes.text)") { try await target.run(bytes) }
                bytes[.random(in: bytes.indices, using: &random)] = .random(in: 0x20...0x7E, using: &random)
            }
        }
    }
}
#endif
