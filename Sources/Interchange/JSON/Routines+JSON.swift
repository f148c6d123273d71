import Domain

extension SetTarget: JSONWritable {
    public var json: JSON {
        let ofTop: Percent? = if case .ofTop(let share) = load { share } else { nil }
        let offset = offsets.count == 1 ? offsets.first : nil
        return ["sets": count]
            + Effort(weight: weight, reps: reps, time: time, distance: distance).json + [
                "percent_of_max": shareOfNumber, "percent_of_top": ofTop, "reps_up_to": upTo,
                "open_ended": isOpenEnded, "rpe": rpe, "stage": stage,
            ] + [
                "kind": kind == .normal ? nil : kind, "sets_up_to": mostSets,
                "seconds_up_to": timeUpTo,
                "plus": offset?.isNegative == false ? offset?.weight : nil,
                "minus": offset?.isNegative == true ? offset?.weight : nil,
            ] + [
                "keeps_unit": keepsUnit ? true : nil, "rep_max": isRepMax ? true : nil,
                "in_all": isTotal ? true : nil, "as_reserve": countsReserve ? true : nil,
                "until_rpe": stopAt,
            ]
    }

    public init(_ object: JSONObject, unit: WeightUnit?) throws(JSONProblem) {
        let effort = try Effort(object, unit: unit)
        let loads: [Load?] = try [
            effort.weight.map(Load.weight), object.optional("percent_of_max").map(Load.ofMax),
            object.optional("percent_of_top").map(Load.ofTop),
        ]
        guard loads.count(where: { $0 != nil }) <= 1 else {
            throw JSONProblem("can have one weight or percentage")
        }
        try self.init(
            object.required("sets"), of: effort.reps, upTo: object.optional("reps_up_to"),
            load: loads.compactMap(\.self).first)
        time = effort.time
        distance = effort.distance
        isOpenEnded = try object.optional("open_ended") ?? false
        rpe = try object.optional("rpe")
        stage = try object.integer("stage", in: 0...Self.mostStages - 1) ?? 0
        try readOptions(object)
    }

    private mutating func readOptions(_ object: JSONObject) throws(JSONProblem) {
        kind = try object.optional("kind") ?? .normal
        mostSets = try object.optional("sets_up_to")
        timeUpTo = try object.optional("seconds_up_to")
        if let plus: Weight = try object.optional("plus") { offsets = [Increment(plus)] }
        if let minus: Weight = try object.optional("minus") {
            offsets = [Increment(minus, isNegative: true)]
        }
        keepsUnit = try object.optional("keeps_unit") ?? false
        isRepMax = try object.optional("rep_max") ?? false
        isTotal = try object.optional("in_all") ?? false
        countsReserve = try object.optional("as_reserve") ?? false
        stopAt = try object.optional("until_rpe")
    }
}

/// A scheme is its text in the notation.
extension Scheme: JSONConvertible {
    public var json: JSON { .string(text) }

    public init(json: JSON) throws(JSONProblem) {
        let text = try String(json: json)
        do {
            try self.init(text: text)
        } catch {
            throw JSONProblem("can’t be read. \(error.sentence)")
        }
    }
}

extension RulePreset: JSONConvertible {
    public var json: JSON {
        [
            "kind": kind, "step": step, "deload_percent": deload, "tries": tries,
            "restart_plus": restartPlus,
        ]
    }

    public init(json: JSON) throws(JSONProblem) {
        let object = try JSONObject(json: json)
        try self.init(object.required("kind"), step: object.positiveWeight("step"))
        deload = try object.optional("deload_percent") ?? deload
        tries = try object.integer("tries", in: Self.allowedTries) ?? tries
        restartPlus = try object.optional("restart_plus")
        guard deload.rawValue <= Self.mostDeload.rawValue else {
            throw JSONProblem("can be at most \(Self.mostDeload.number)", at: "deload_percent")
        }
    }
}

extension Slot: JSONWritable {
    /// `scheme` says all. `targets` has its sets as rows, and `progression` its rules if they are
    /// a preset's.
    public var json: JSON {
        let preset = progression.flatMap { number in
            RulePreset(recognising: scheme).map { ["id": number.id] + $0.json }
        }
        let number = progression.map { ["id": $0.id, "label": $0.label, "name": $0.name] as JSON }
        return ["id": id] + exercise.json + [
            "targets": scheme.rows, "paired": isPaired, "rest_seconds": rest, "progression": preset,
        ] + [
            "scheme": scheme, "scheme_name": scheme.name, "number": number, "relation": relation,
            "note": note,
        ]
    }

    /// Without `scheme`, it has only its sets. See `[Routine].applying`.
    ///
    /// - Parameter unit: the default for amounts without a unit.
    public init(
        _ object: JSONObject, id: SlotID, exercise: ExerciseLabel, unit: WeightUnit? = nil
    ) throws(JSONProblem) {
        var scheme: Scheme? = try object.optional("scheme")
        scheme?.name = try object.optional("scheme_name")
        if scheme == nil { scheme = Scheme(rows: try object.targets(unit: unit)) }
        guard let scheme, !scheme.blocks.isEmpty else {
            throw JSONProblem("must have sets", at: "scheme")
        }
        self.init(id: id, exercise: exercise, scheme: scheme)
        var number: JSONObject? = try object.optional("number")
        if number == nil { number = try object.optional("progression") }
        if let number {
            progression = try Progression(
                id: number.required("id"), label: number.optional("label"),
                name: number.optional("name"))
        }
        isPaired = try object.optional("paired") ?? false
        rest = try object.rest()
        relation = try object.optional("relation")
        note = try object.optional("note")
    }
}

extension ProgramPlace: JSONConvertible {
    public var json: JSON { ["program_id": program, "cycle": cycle, "week": week] }

    public init(json: JSON) throws(JSONProblem) {
        let object = try JSONObject(json: json)
        try self.init(
            object.required("program_id"), cycle: object.required("cycle"),
            week: object.required("week"))
    }
}

extension Prescription: JSONConvertible {
    public var json: JSON {
        let progress = basis.map { basis -> JSON in
            [
                "id": basis.progression, "planned_at": basis.madeAt, "weight": basis.state.weight,
                "stage": basis.state.stage, "extra_reps": basis.state.extraReps,
                "first_stage_weight": basis.state.firstStageWeight,
            ] + [
                "scheme": basis.scheme, "place": basis.place,
                "follows_from_earlier": basis.isAuthoritative ? nil : true,
            ]
        }
        return [
            "targets": targets, "rest_seconds": rest, "reason": reason, "progression": progress,
        ]
            + [
                "slot_id": slot, "note": note, "easy": isEasy ? true : nil,
                "alternatives": alternatives.isEmpty ? nil : alternatives,
            ]
    }

    public init(json: JSON) throws(JSONProblem) {
        let object = try JSONObject(json: json)
        try self.init(
            targets: object.targets(unit: nil), rest: object.rest(),
            reason: object.optional("reason"))
        slot = try object.optional("slot_id")
        isEasy = try object.optional("easy") ?? false
        note = try object.optional("note")
        alternatives = Array(
            try (object.optional("alternatives") ?? []).prefix(Self.mostAlternatives))
        guard let progress: JSONObject = try object.optional("progression") else { return }
        let state = try ProgressionState(
            weight: progress.optional("weight"), stage: progress.required("stage"),
            extraReps: progress.required("extra_reps"),
            firstStageWeight: progress.optional("first_stage_weight"))
        var basis = try Basis(
            progress.required("id"), at: state, since: progress.required("planned_at"))
        basis.scheme = try progress.optional("scheme")
        basis.place = try progress.optional("place")
        basis.isAuthoritative = try progress.optional("follows_from_earlier") != true
        self.basis = basis
    }
}

extension JSONObject {
    fileprivate func targets(unit: WeightUnit?) throws(JSONProblem) -> [SetTarget] {
        let targets = try objects("targets", atMost: SetTarget.mostRows) {
            target throws(JSONProblem) in
            try SetTarget(target, unit: unit)
        }
        guard !targets.isEmpty else { throw JSONProblem("can’t be empty", at: "targets") }
        return targets
    }
}
