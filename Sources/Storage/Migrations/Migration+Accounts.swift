import Database

extension Migration {
    static let accounts = Migration { type in
        """
        CREATE TABLE lifters (
            id \(type.bytes) PRIMARY KEY,
            username \(type.text) NOT NULL,
            username_key \(type.text) NOT NULL UNIQUE,
            email \(type.text) NOT NULL,
            email_key \(type.text) NOT NULL UNIQUE,
            is_email_confirmed \(type.integer) NOT NULL,
            pending_email \(type.text),
            -- NULL for a lifter who logs in only through a provider.
            password_hash \(type.text),
            is_admin \(type.integer) NOT NULL,
            is_suspended \(type.integer) NOT NULL DEFAULT 0,
            -- Derived from admin_acts, since every page asks: the last time that an admin reset the password, and how.
            admin_reset \(type.text),
            admin_reset_at \(type.integer),
            first_name \(type.text),
            last_name \(type.text),
            name_key \(type.text) NOT NULL,
            birth_date \(type.integer),
            gender \(type.text),
            theme \(type.text) NOT NULL,
            time_zone \(type.text) NOT NULL,
            date_format \(type.text) NOT NULL,
            unit \(type.text) NOT NULL,
            rest_clock \(type.text) NOT NULL,
            screen \(type.text) NOT NULL,
            number_order \(type.text) NOT NULL,
            operation_count \(type.integer) NOT NULL DEFAULT 0,
            created_at \(type.integer) NOT NULL,
            CHECK (is_admin = 0 OR is_suspended = 0)
        ) \(type.tableOptions);
        CREATE INDEX lifters_who_are_admins ON lifters (is_admin) WHERE is_admin = 1;

        CREATE TABLE logins (
            token_hash \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            id \(type.bytes) NOT NULL,
            device \(type.text) NOT NULL,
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
            name \(type.text) NOT NULL,
            access \(type.text) NOT NULL,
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

        CREATE TABLE setup_links (token_hash \(type.bytes) PRIMARY KEY, made_at \(type.integer) NOT NULL) \(type.tableOptions);
        """
    }
}
