import Database

extension Migration {
    /// The ways into an account besides its password, mail, and what admins decide and do.
    static let access = Migration { type in
        """
        CREATE TABLE account_links (
            token_hash \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            purpose \(type.text) NOT NULL,
            email \(type.text),
            -- The admin who made it, if one did.
            made_by \(type.bytes) REFERENCES lifters ON DELETE CASCADE,
            expires_at \(type.integer) NOT NULL
        ) \(type.tableOptions);
        CREATE INDEX account_links_by_maker ON account_links (made_by) WHERE made_by IS NOT NULL;
        CREATE INDEX account_links_by_lifter ON account_links (lifter_id);

        CREATE TABLE mail (
            id \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            kind \(type.text) NOT NULL,
            recipient \(type.text) NOT NULL,
            queued_at \(type.integer) NOT NULL,
            attempts \(type.integer) NOT NULL,
            -- NULL once it has been given up.
            due_at \(type.integer),
            -- Why the last attempt failed.
            failure \(type.text),
            UNIQUE (lifter_id, kind, recipient)
        ) \(type.tableOptions);
        CREATE INDEX mail_due ON mail (due_at) WHERE due_at IS NOT NULL;

        CREATE TABLE identities (
            issuer \(type.text) NOT NULL,
            subject \(type.text) NOT NULL,
            lifter_id \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            id \(type.bytes) NOT NULL,
            label \(type.text),
            PRIMARY KEY (issuer, subject),
            UNIQUE (lifter_id, issuer)
        ) \(type.tableOptions);

        CREATE TABLE handshakes (
            key_hash \(type.bytes) PRIMARY KEY,
            lifter_id \(type.bytes) REFERENCES lifters ON DELETE CASCADE,
            -- JSON.
            content \(type.text) NOT NULL,
            expires_at \(type.integer) NOT NULL
        ) \(type.tableOptions);
        CREATE INDEX handshakes_by_lifter ON handshakes (lifter_id) WHERE lifter_id IS NOT NULL;

        CREATE TABLE invitations (
            id \(type.bytes) PRIMARY KEY,
            token_hash \(type.bytes) NOT NULL UNIQUE,
            name \(type.text),
            made_by \(type.bytes) NOT NULL REFERENCES lifters ON DELETE CASCADE,
            expires_at \(type.integer) NOT NULL
        ) \(type.tableOptions);

        -- An act outlives the accounts that it names, but then no longer says whose they were.
        CREATE TABLE admin_acts (
            id \(type.bytes) PRIMARY KEY,
            kind \(type.text) NOT NULL,
            lifter_id \(type.bytes) REFERENCES lifters ON DELETE SET NULL,
            admin_id \(type.bytes) REFERENCES lifters ON DELETE SET NULL,
            is_command \(type.integer) NOT NULL,
            done_at \(type.integer) NOT NULL
        ) \(type.tableOptions);
        CREATE INDEX admin_acts_by_lifter ON admin_acts (lifter_id) WHERE lifter_id IS NOT NULL;
        CREATE INDEX admin_acts_by_admin ON admin_acts (admin_id) WHERE admin_id IS NOT NULL;

        -- Each value is JSON.
        CREATE TABLE server_facts (name \(type.text) PRIMARY KEY, value \(type.text) NOT NULL) \(type.tableOptions);
        """
    }
}
