/* The archive's tables, in each of their versions. Private to the archive. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

#define SK_SCHEMA_VERSION 3

/* Writes one page and changes nothing. SQLite would skip an UPDATE that did that. */
#define SK_SCHEMA_TOUCH "PRAGMA user_version = " G_STRINGIFY (SK_SCHEMA_VERSION)

/* The script that brings @database from @version, 0 if it is empty, to the present one. */
char *sk_schema_upgrade (sqlite3 *database, int version);

/* The script after which a reader sees the games of an older @version as present ones. It leaves
 * the file as it is. */
char *sk_schema_upgraded_view (int version);
