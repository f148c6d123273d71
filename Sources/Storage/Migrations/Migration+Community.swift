import Database

extension Migration {
    /// What a member has hangs on their row in `members`, and so goes when they leave.
    static let community = Migration { type in
        """
        CREATE TABLE timers (
            lifter_id \(type.bytes) PRIMARY KEY REFERENCES lifters ON DELETE CASCADE,
            workout_id \(type.bytes) NOT NULL,
            activity \(type.text) NOT NULL,
            day \(type.integer) NOT NULL,
            -- Milliseconds up to the last pause.
            counted \(type.integer) NOT NULL,
            running_since \(type.integer)
        ) \(type.tableOptions);

        CREATE TABLE members (
            lifter_id \(type.bytes) PRIMARY KEY REFERENCES lifters ON DELETE CASCADE,
            nickname \(type.text) NOT NULL,
            nickname_key \(type.text) NOT NULL UNIQUE,
            about \(type.text),
            audience \(type.text) NOT NULL,
            photo_id \(type.bytes),
            joined_at \(type.integer) NOT NULL
        ) \(type.tableOptions);

        CREATE TABLE follows (
            lifter_id \(type.bytes) NOT NULL REFERENCES members ON DELETE CASCADE,
            followed_id \(type.bytes) NOT NULL REFERENCES members ON DELETE CASCADE,
            -- Whether a history that is for followers is shown.
            is_approved \(type.integer) NOT NULL,
            PRIMARY KEY (lifter_id, followed_id)
        ) \(type.tableOptions);
        CREATE INDEX follows_by_followed ON follows (followed_id, lifter_id);

        CREATE TABLE blocks (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            blocked_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            PRIMARY KEY (lifter_id, blocked_id)
        ) \(type.tableOptions);
        CREATE INDEX blocks_by_blocked ON blocks (blocked_id, lifter_id);

        CREATE TABLE videos (
            id \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES members ON DELETE CASCADE,
            title \(type.text) NOT NULL,
            description \(type.text),
            category \(type.text) NOT NULL,
            exercise \(type.text),
            link \(type.text),
            -- Derived: the exercise as the catalogue knows it, and all the words, folded.
            exercise_key \(type.text),
            search_key \(type.text) NOT NULL,
            state \(type.text) NOT NULL,
            percent \(type.integer) NOT NULL DEFAULT 0,
            seconds \(type.integer),
            -- Of its files as they now are.
            bytes \(type.integer) NOT NULL,
            views \(type.integer) NOT NULL DEFAULT 0,
            attempts \(type.integer) NOT NULL DEFAULT 0,
            -- When it can next be taken up. NULL unless it is still to be converted.
            due_at \(type.integer)
        ) \(type.tableOptions);
        CREATE INDEX videos_by_lifter ON videos (lifter_id, id);
        CREATE INDEX videos_by_exercise ON videos (exercise_key) WHERE exercise_key IS NOT NULL;
        CREATE INDEX videos_unconverted ON videos (id) WHERE due_at IS NOT NULL;

        CREATE TABLE video_views (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            video_id \(type.bytes) NOT NULL REFERENCES videos ON DELETE CASCADE,
            PRIMARY KEY (lifter_id, video_id)
        ) \(type.tableOptions);
        CREATE INDEX video_views_by_video ON video_views (video_id);

        -- Each member's latest.
        CREATE TABLE broadcasts (
            lifter_id \(type.bytes) PRIMARY KEY REFERENCES members ON DELETE CASCADE,
            id \(type.bytes) NOT NULL UNIQUE,
            title \(type.text) NOT NULL,
            category \(type.text) NOT NULL,
            link \(type.text),
            search_key \(type.text) NOT NULL,
            state \(type.text) NOT NULL,
            started_at \(type.integer) NOT NULL,
            changed_at \(type.integer) NOT NULL,
            revision \(type.integer) NOT NULL
        ) \(type.tableOptions);
        CREATE INDEX broadcasts_unended ON broadcasts (id) WHERE state <> 'ended';

        CREATE TABLE reports (
            id \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            kind \(type.text) NOT NULL,
            subject_id \(type.bytes) NOT NULL,
            -- Not of members, so that leaving and joining again wipes no report out.
            owner_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            owner_nickname \(type.text) NOT NULL,
            words \(type.text) NOT NULL,
            reason \(type.text),
            UNIQUE (lifter_id, subject_id)
        ) \(type.tableOptions);
        CREATE INDEX reports_by_owner ON reports (owner_id);

        -- Files and folders below uploads/ that are to be removed.
        CREATE TABLE litter (name \(type.text) PRIMARY KEY, due_at \(type.integer) NOT NULL) \(type.tableOptions);
        """
    }
}
