#include <sqlite3.h>

// SQLITE_TRANSIENT is a cast, which Swift doesn't import.
static inline int bind_copy_of_text(sqlite3_stmt *statement, int index, const char *text, int length) {
    return sqlite3_bind_text(statement, index, text, length, SQLITE_TRANSIENT);
}

// A null pointer would bind NULL, and an empty Swift array may have one.
static inline int bind_copy_of_blob(sqlite3_stmt *statement, int index, const void *bytes, int length) {
    return sqlite3_bind_blob(statement, index, bytes ? bytes : "", length, SQLITE_TRANSIENT);
}

// Counting allocations takes a process-wide lock for each one. And each temporary table of a query would allocate 20 pages
// in advance, to use one. Swift can't call the variadic sqlite3_config.
static inline int configure_allocation(void) {
    return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) | sqlite3_config(SQLITE_CONFIG_PAGECACHE, (void *)0, 0, 0);
}

// sqlite3_db_config is variadic, which Swift doesn't import.
static inline int distrust_schema(sqlite3 *database) {
    return sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, (int *)0)
        | sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, (int *)0)
        | sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, (int *)0)
        | sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, (int *)0)
        | sqlite3_drop_modules(database, 0);
}
