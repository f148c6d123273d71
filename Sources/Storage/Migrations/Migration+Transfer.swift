import Database

extension Migration {
    static let transfer = Migration { type in
        """
        CREATE TABLE imports (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            id \(type.bytes) NOT NULL,
            file_name \(type.text),
            day \(type.integer) NOT NULL,
            stage \(type.text) NOT NULL,
            format \(type.text),
            -- These three are JSON.
            choices \(type.text) NOT NULL,
            totals \(type.text) NOT NULL,
            additions \(type.text) NOT NULL,
            written \(type.integer) NOT NULL,
            kept \(type.integer) NOT NULL,
            attempt \(type.integer) NOT NULL,
            touched_at \(type.integer) NOT NULL,
            PRIMARY KEY (lifter_id, id)
        ) \(type.tableOptions);
        CREATE INDEX imports_unfinished ON imports (touched_at) WHERE stage NOT IN ('done', 'undone');

        -- An uploaded file, in pieces, until it is imported or given up.
        CREATE TABLE import_parts (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            import_id \(type.bytes) NOT NULL,
            position \(type.integer) NOT NULL,
            content \(type.bytes) NOT NULL,
            PRIMARY KEY (lifter_id, import_id, position),
            FOREIGN KEY (lifter_id, import_id) REFERENCES imports ON DELETE CASCADE
        ) \(type.tableOptions);

        -- A row outlives its workout, so that one that the lifter has deleted doesn't come back with the next file.
        CREATE TABLE imported_workouts (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            import_id \(type.bytes) NOT NULL,
            workout_id \(type.bytes) NOT NULL,
            source_key \(type.text) NOT NULL,
            -- The ID that it had in this app's own file.
            former_id \(type.bytes),
            -- As it came, which tells whether the file or the lifter has changed it since. The last is a list of IDs.
            set_count \(type.integer) NOT NULL,
            version \(type.text) NOT NULL,
            exercises \(type.text) NOT NULL,
            -- Whether it stayed when the import was undone.
            is_kept \(type.integer) NOT NULL DEFAULT 0,
            PRIMARY KEY (lifter_id, import_id, workout_id),
            FOREIGN KEY (lifter_id, import_id) REFERENCES imports ON DELETE CASCADE
        ) \(type.tableOptions);
        CREATE INDEX imported_workouts_by_workout ON imported_workouts (lifter_id, workout_id, import_id, source_key);

        -- What names in imported files were taken to mean. The exercise may have been merged or removed since.
        CREATE TABLE exercise_aliases (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            alias_key \(type.text) NOT NULL,
            alias \(type.text) NOT NULL,
            exercise_id \(type.bytes) NOT NULL,
            exercise_name \(type.text) NOT NULL,
            PRIMARY KEY (lifter_id, alias_key)
        ) \(type.tableOptions);

        -- Exercises whose records and tallies have yet to catch up with an import, from this day on.
        CREATE TABLE recounts (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            exercise_id \(type.bytes) NOT NULL,
            from_day \(type.integer) NOT NULL,
            PRIMARY KEY (lifter_id, exercise_id),
            FOREIGN KEY (lifter_id, exercise_id) REFERENCES exercises ON DELETE CASCADE
        ) \(type.tableOptions);
        """
    }
}
