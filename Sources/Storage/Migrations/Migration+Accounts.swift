import Database

extension Migration {
    static let accounts = Migration { type in
        """
        CREATE TABLE lifters (
            id \(type.bytes) PRIMARY KEY,
            username TEXT NOT NULL,
            username_key TEXT NOT NULL UNIQUE,
            email TEXT NOT NULL,
            email_key TEXT NOT NULL UNIQUE,
            is_email_confirmed \(type.integer) NOT NULL,
            pending_email TEXT,
            -- NULL for a lifter who logs in only through a provider.
            password_hash TEXT,
            is_admin \(type.integer) NOT NULL,
            is_suspended \(type.integer) NOT NULL DEFAULT 0,
            -- Derived from admin_acts, since every page asks: the last time that an admin reset the password, and how.
            admin_reset TEXT,
            admin_reset_at \(type.integer),
            first_name TEXT,
            last_name TEXT,
            name_key TEXT NOT NULL,
            birth_date \(type.integer),
            gender TEXT,
            theme TEXT NOT NULL,
            time_zone TEXT NOT NULL,
            date_format TEXT NOT NULL,
            unit TEXT NOT NULL,
            rest_clock TEXT NOT NULL,
            screen TEXT NOT NULL,
            number_order TEXT NOT NULL,
            operation_count \(type.integer) NOT NULL DEFAULT 0,
            created_at \(type.integer) NOT NULL,
            CHECK (is_admin = 0 OR is_suspended = 0)
        ) \(type.tableOptions);
        CREATE INDEX lifters_who_are_admins ON lifters (is_admin) WHERE is_admin = 1;

        CREATE TABLE logins (
            token_hash \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            id \(type.bytes) NOT NULL,
            device TEXT NOT NULL,
            created_at \(type.integer) NOT NULL,
            used_at \(type.integer) NOT NULL,
            -- An admin's reset after this is still to be shown.
            noted_at \(type.integer) NOT NULL,
            proved_at \(type.integer),
            UNIQUE (lifter_id, id)
        ) \(type.tableOptions);

        CREATE TABLE browsers (
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            token_hash \(type.bytes) NOT NULL,
            used_at \(type.integer) NOT NULL,
            PRIMARY KEY (lifter_id, token_hash)
        ) \(type.tableOptions);
        CREATE INDEX browsers_by_token ON browsers (token_hash);

        CREATE TABLE api_tokens (
            token_hash \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            id \(type.bytes) NOT NULL,
            name TEXT NOT NULL,
            access TEXT NOT NULL,
            made_on \(type.integer) NOT NULL,
            used_at \(type.integer),
            UNIQUE (lifter_id, id)
        ) \(type.tableOptions);

        CREATE TABLE attempts (
            counter_hash \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) REFERENCES lifters ON DELETE CASCADE,
            count \(type.integer) NOT NULL,
            first_at \(type.integer) NOT NULL,
            last_at \(type.integer) NOT NULL
        ) \(type.tableOptions);
        CREATE INDEX attempts_by_lifter ON attempts (lifter_id) WHERE lifter_id IS NOT NULL;

        CREATE TABLE setup_links (token_hash \(type.bytes) PRIMARY KEY) \(type.tableOptions);
        """
    }
}
