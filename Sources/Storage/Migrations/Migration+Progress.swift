import Database

extension Migration {
    /// Both tables are derived from the sets, and rewritten in the transaction that changes those.
    static let progress = Migration { type in
        """
        -- Each set that was the best in some way when it was done. The key makes those that stood on a day, and those
        -- set since, one range.
        CREATE TABLE records (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            exercise_id \(type.bytes) NOT NULL,
            -- The day on which it lost the last of its records, or 99991231 while it holds any.
            held_until \(type.integer) NOT NULL,
            day \(type.integer) NOT NULL,
            sequence \(type.integer) NOT NULL,
            set_id \(type.bytes) NOT NULL,
            is_marked \(type.integer) NOT NULL,
            weight \(type.integer),
            unit \(type.text),
            reps \(type.integer),
            seconds \(type.integer),
            distance \(type.integer),
            distance_unit \(type.text),
            rpe_tenths \(type.integer),
            PRIMARY KEY (lifter_id, exercise_id, held_until, day, sequence),
            FOREIGN KEY (lifter_id, exercise_id) REFERENCES exercises ON DELETE CASCADE
        ) \(type.tableOptions);
        CREATE INDEX records_marked ON records (lifter_id, set_id) WHERE is_marked = 1;

        -- What an exercise came to on a day. The effort is that of its top set.
        CREATE TABLE tallies (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            exercise_id \(type.bytes) NOT NULL,
            day \(type.integer) NOT NULL,
            set_count \(type.integer) NOT NULL,
            weight \(type.integer),
            unit \(type.text),
            reps \(type.integer),
            seconds \(type.integer),
            distance \(type.integer),
            distance_unit \(type.text),
            most_reps \(type.integer) NOT NULL,
            estimate \(type.integer),
            volume \(type.integer) NOT NULL,
            PRIMARY KEY (lifter_id, exercise_id, day),
            FOREIGN KEY (lifter_id, exercise_id) REFERENCES exercises ON DELETE CASCADE
        ) \(type.tableOptions);
        """
    }
}
