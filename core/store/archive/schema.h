/* The archive's SQL schema, and the migrations between its versions. Private to the archive. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

#define SK_SCHEMA_VERSION 3

/* Writes one page and changes nothing. SQLite would skip an UPDATE that did that. */
#define SK_SCHEMA_TOUCH "PRAGMA user_version = " G_STRINGIFY (SK_SCHEMA_VERSION)

/* The SQL that brings @database from @version, which is 0 if it is empty, to the current one. */
char *sk_schema_upgrade (sqlite3 *database, int version);

/* The SQL for a temporary view that presents the games of an older @version in the current schema.
 * It does not change the file. */
char *sk_schema_upgraded_view (sqlite3 *database, int version);
