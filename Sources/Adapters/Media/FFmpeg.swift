import Domain
import Foundation
import Platform
import Services

/// Photos and videos through the `ffmpeg` program, at the lowest priority.
///
/// Every input is held to a few formats and to local files, or a playlist posing as a video could read others.
public struct FFmpeg: Studio {
    private static let usual = words("-nostdin -v error -y -protocol_whitelist file")
    private static let videoInput = words(
        "-format_whitelist mov,matroska -max_pixels 9000000 -codec_whitelist h264,hevc,vp8,vp9,libdav1d,mpeg4,prores,"
            + "aac,opus,vorbis,mp3float,ac3,eac3,alac,pcm_s16le,pcm_s16be,pcm_s24le,pcm_s24be"
    )
    /// Only checks stop at the first fault. A conversion goes on past a damaged frame, as a player would.
    private static let strictly = ["-xerror"]
    private static let videoStreams = words("-map 0:V:0 -map 0:a:0? -progress pipe:1")
    /// Without these, a phone's position is kept.
    private static let bare = words("-map_metadata -1 -map_chapters -1 -bitexact")
    private static let jpeg = words("-frames:v 1 -pix_fmt yuvj420p -q:v 4 -f mjpeg")

    /// A conversion takes minutes, and must not hold up the checks that an upload's answer waits for.
    private let (checks, conversions): (BlockingPool, BlockingPool)

    public init() throws {
        checks = try BlockingPool(name: "ffmpeg", threads: 1, backlog: 32)
        conversions = try BlockingPool(name: "convert", threads: 1, backlog: 4)
    }

    /// It is looked for each time, so that installing it needs no restart.
    public var isInstalled: Bool { Subprocess.find("ffmpeg") != nil }

    public func makePhoto(from path: String, in scrap: any Scrap) async throws {
        let input = Self.words(
            "-xerror -format_whitelist jpeg_pipe,png_pipe,webp_pipe -max_pixels 52000000 -err_detect explode")
        let onWhite =
            "format=rgba,split[under][over];[under]lutrgb=255:255:255:255[white];[white][over]overlay"
        let filter = "crop='min(iw,ih)':'min(iw,ih)',scale=256:256,\(onWhite),setsar=1,sidedata=delete"
        let outcome = try await run(
            input + ["-i", path, "-vf", filter] + Self.bare + Self.jpeg + [scrap.path], on: checks, for: .minutes(1))
        guard outcome.status == 0, FileFacts(of: scrap.path)?.size ?? 0 > 0 else { throw MediaProblem.notPhoto }
    }

    /// A browser's WebM states no length, and a file that is cut short states the wrong one.
    public func length(ofVideoAt path: String) async throws -> Seconds {
        let done = Monitor(0)
        let reading = try await run(
            Self.strictly + Self.videoInput + ["-i", path] + Self.videoStreams + Self.words("-c copy -f null -"),
            on: checks,
            for: .minutes(2)
        ) { seconds in
            done.withLock { $0 = seconds }
        }
        guard
            !["moov atom not found", "ended prematurely", "corrupt input", "partial file"].contains(
                where: reading.errors.contains)
        else {
            throw MediaProblem.cutShort
        }
        let frame = try await run(
            Self.strictly + Self.videoInput + ["-i", path] + Self.videoStreams + Self.words("-frames:v 1 -f null -"),
            on: checks,
            for: .minutes(1))
        guard reading.status == 0, frame.status == 0 else { throw MediaProblem.notVideo }
        guard let length = Seconds(rawValue: max(done.withLock { $0 }, 1)) else { throw MediaProblem.tooLong }
        return length
    }

    /// H.264 and AAC, since Chromium plays an iPhone's HEVC without a picture. The index comes first, for seeking.
    public func convert(
        videoAt path: String, into video: any Scrap, poster: any Scrap, progress: @escaping @Sendable (Int) -> Void
    ) async throws {
        let encoding = Self.words(
            """
            -fpsmax 30 -c:v libx264 -preset veryfast -crf 24 -maxrate 2500k -bufsize 5000k -pix_fmt yuv420p -g 60 -c:a aac -b:a 128k -ac 2 \
            -t \(MediaProblem.mostVideoMinutes * 60 + 1) -movflags +faststart -f mp4
            """)
        let picture = ["-vf", Self.fitting(1280)]
        let made = try await run(
            Self.videoInput + ["-i", path] + Self.videoStreams + picture + Self.bare + encoding + [video.path],
            on: conversions, for: .hours(6),
            progress: progress)
        guard made.status == 0 else { throw Self.failure(made) }
        // It picks from the first second and a half. Seeking would find nothing in a very short clip.
        let still = ["-i", video.path, "-vf", Self.fitting(640) + ",thumbnail=45"]
        let drawn = try await run(
            Self.videoInput + still + Self.bare + Self.jpeg + [poster.path], on: conversions, for: .minutes(5))
        guard drawn.status == 0, FileFacts(of: poster.path)?.size ?? 0 > 0 else { throw Self.failure(drawn) }
    }

    /// Call it once.
    public func shutDown() {
        checks.shutDown()
        conversions.shutDown()
    }

    private func run(
        _ arguments: [String], on pool: BlockingPool, for limit: Duration,
        progress: @escaping @Sendable (Int) -> Void = { _ in }
    )
        async throws -> Subprocess.Outcome
    {
        guard let program = Subprocess.find("ffmpeg") else { throw MediaProblem.noConverter }
        let command = (Subprocess.find("nice").map { [$0, "-n", "19"] } ?? []) + [program] + Self.usual + arguments
        do {
            return try await pool.runCancellably { cancellation in
                try Subprocess.run(command, for: limit, cancellation) { output in
                    let times = output.split(separator: "\n").filter { $0.hasPrefix("out_time_us=") }.compactMap {
                        Int($0.dropFirst(12))
                    }
                    if let time = times.last { progress((time / 500_000 + 1) / 2) }
                }
            }
        } catch is Overloaded {
            throw Unavailable(.overloaded, "Too many uploads are waiting to be checked")
        }
    }

    /// Only a verdict on the file is final. One that was killed, or met a full disk, is tried again.
    private static func failure(_ outcome: Subprocess.Outcome) -> any Error {
        let isOfTheFile = outcome.status != nil && outcome.status != 255 && !outcome.errors.contains("No space left")
        return isOfTheFile
            ? MediaProblem.cutShort : Unavailable(.overloaded, "ffmpeg was stopped. \(outcome.errors.prefix(300))")
    }

    /// Within a square, with square pixels and the even sides that H.264 needs.
    private static func fitting(_ side: Int) -> String {
        let factor = "min(1,\(side)/max(iw*sar,ih))"
        return "scale='max(2,trunc(iw*sar*\(factor)/2)*2)':'max(2,trunc(ih*\(factor)/2)*2)',setsar=1,sidedata=delete"
    }

    private static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
}
