import Domain
import HTTP
import Routes
import Services
import Views

/// The routes of importing, exporting and API tokens, and the handler of each.
struct TransferRoutes {
    let importing: ImportHandler
    let tokens: TokenHandler
    let exports: Exports

    func show(_ page: TransferPage, to lifter: Lifter, from visit: Visit) async throws -> Reply {
        switch page {
        case .imports(let id): try await importing.list(editing: id, for: lifter)
        case .file(let id, let isUpdated): try await importing.show(id, isUpdated: isUpdated, to: lifter)
        case .undo(let id): try await importing.warn(ofUndoing: id, to: lifter)
        case .export: .show(ExportPage(membership: try await exports.membership(of: lifter)))
        case .download(let format): download(format, for: lifter)
        case .tokens: try await tokens.list(revealing: visit.takeNewSecret(), for: lifter)
        }
    }

    func perform(
        _ action: TransferAction, with form: Submission, key: OperationKey?, for lifter: Lifter, from visit: Visit
    ) async throws -> Reply {
        switch action {
        case .upload: try await importing.upload(visit.upload ?? Upload(pastedIn: form), for: lifter)
        case .choose(let id): try await importing.choose(Form(form), for: id, confirming: false, of: lifter)
        case .confirm(let id): try await importing.choose(Form(form), for: id, confirming: true, of: lifter)
        case .discard(let id): try await importing.discard(id, for: lifter)
        case .undo(let id): try await importing.undo(id, Form(form), for: lifter)
        case .makeToken: try await tokens.make(Form(form), key: key, for: lifter)
        case .revokeToken(let id): try await tokens.revoke(id, for: lifter)
        }
    }

    private func download(_ format: ExportFormat, for lifter: Lifter) -> Reply {
        @Sendable func stream(to write: ([UInt8]) async throws -> Void) async throws {
            try await exports.write(format, for: lifter, to: write)
        }
        var reply = Reply(status: .ok, content: .stream(stream))
        reply.headers["content-disposition"] = "attachment; filename=\"\(exports.fileName(format, for: lifter))\""
        reply.headers["content-type"] =
            switch format {
            case .json: "application/json"
            case .csv: "text/csv; charset=utf-8"
            case .text: "text/plain; charset=utf-8"
            }
        return reply
    }
}
