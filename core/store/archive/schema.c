#include "core/store/archive/schema.h"

#include "core/game/seat.h"

/* A new archive goes through every version, so a released one's script never changes. */
static const char version_1[] =
    "CREATE TABLE games ("
    "  number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, started INTEGER NOT NULL,"
    "  size INTEGER NOT NULL, steps TEXT NOT NULL, count_after INTEGER NOT NULL,"
    "  white_kind TEXT NOT NULL, white_level INTEGER, white_name TEXT, white_invited INTEGER,"
    "  black_kind TEXT NOT NULL, black_level INTEGER, black_name TEXT, black_invited INTEGER,"
    "  white_key TEXT, black_key TEXT, white_token TEXT, black_token TEXT, kept_for TEXT,"
    "  status TEXT NOT NULL, ending TEXT, winner TEXT, ended INTEGER, end_order INTEGER,"
    "  rated INTEGER NOT NULL, aided INTEGER NOT NULL, white_lead INTEGER NOT NULL,"
    "  deleted INTEGER NOT NULL DEFAULT 0, rev INTEGER NOT NULL, plies INTEGER NOT NULL,"
    "  initial_ms INTEGER, increment_ms INTEGER, white_us INTEGER, black_us INTEGER,"
    "  count_offer TEXT, rematch_offer TEXT, rematch_agreed INTEGER, rematch_id TEXT,"
    "  white_rematch_token TEXT, black_rematch_token TEXT,"
    "  start TEXT, imported_from TEXT, moves BLOB, times BLOB, review TEXT);"
    "CREATE INDEX games_by_end ON games (end_order) WHERE end_order IS NOT NULL;"
    "CREATE INDEX games_by_white_token ON games (white_token) WHERE white_token IS NOT NULL;"
    "CREATE INDEX games_by_black_token ON games (black_token) WHERE black_token IS NOT NULL;"
    "CREATE INDEX games_deleted ON games (number) WHERE deleted;"
    "CREATE INDEX games_running ON games (number)"
    "  WHERE status != 'over' AND 'remote' IN (white_kind, black_kind);"
    "CREATE TABLE secrets (name_key TEXT PRIMARY KEY, salt TEXT NOT NULL, hash TEXT NOT NULL);";

/* Version 2 adds columns to the games, adds tables, and renews the names' keys. Version 3 adds
 * columns, applies rulings to their games, and gives each level that was played its rating. */

#define WAS_MATCHED(side) "nullif(" side "_rating > 0 AND imported_from IS NULL, 0)"
#define RATING(side)                                                                               \
  "ifnull(nullif(" side "_rating, 0), former_rating(size, steps, " side "_level))"

static const struct {
  int version;
  const char *name;
  const char *type;  /* NULL for a column that only gets a new value */
  const char *value; /* In an older game */
} new_columns[] = {
  { 2, "unrated", "TEXT",
    "CASE WHEN rated THEN NULL WHEN ending = 'aborted' THEN 'aborted'"
    "  WHEN imported_from NOT NULL THEN 'imported' WHEN start NOT NULL THEN 'set-position'"
    "  WHEN aided THEN 'aided' ELSE 'same-player' END" },
  { 2, "white_rating", "INTEGER", "NULL" },
  { 2, "black_rating", "INTEGER", "NULL" },
  { 2, "resignation", "INTEGER", "NULL" },
  { 2, "report", "TEXT", "NULL" },
  { 2, "timing", "BLOB", "NULL" },
  { 2, "remarks", "INTEGER", "NULL" },
  { 2, "notes", "TEXT", "NULL" },
  { 2, "shared", "INTEGER", "NULL" },
  { 2, "elsewhere", "INTEGER", "NULL" },
  { 2, "start_within_ms", "INTEGER", "NULL" },
  { 2, "contest", "TEXT", "NULL" },
  { 2, "opening_plies", "INTEGER", "NULL" },
  { 3, "remote_person", "INTEGER", "NULL" },
  { 3, "guest", "INTEGER", "NULL" },
  { 3, "changed", "INTEGER", "CASE WHEN status != 'over' THEN started END" },
  { 3, "white_matched", "INTEGER", WAS_MATCHED ("white") },
  { 3, "black_matched", "INTEGER", WAS_MATCHED ("black") },
  { 3, "white_rating", NULL, RATING ("white") },
  { 3, "black_rating", NULL, RATING ("black") },
};

/* The view for readers lacks these, so only the host, which migrates the file, can use them. */
static const char new_tables[] =
    "CREATE INDEX games_at_window ON games (end_order) WHERE 'person' IN (white_kind, black_kind);"
    "CREATE INDEX games_by_contest ON games (contest) WHERE contest IS NOT NULL;"
    "CREATE TABLE purged (end_order INTEGER NOT NULL); INSERT INTO purged VALUES (0);"
    "CREATE TABLE remarks ("
    "  game TEXT, number INTEGER, ply INTEGER NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,"
    "  text TEXT, PRIMARY KEY (game, number)) WITHOUT ROWID;"
    "CREATE TRIGGER purge_remarks AFTER DELETE ON games"
    "  BEGIN DELETE FROM remarks WHERE game = old.id; END;"
    "CREATE TABLE contests ("
    "  number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL,"
    "  created INTEGER NOT NULL, stage TEXT NOT NULL, organiser_token TEXT NOT NULL,"
    "  format TEXT NOT NULL, rounds INTEGER NOT NULL, games_per_pair INTEGER NOT NULL,"
    "  varied_openings INTEGER NOT NULL, seed INTEGER NOT NULL,"
    "  size INTEGER NOT NULL, steps TEXT NOT NULL, count_after INTEGER NOT NULL,"
    "  initial_ms INTEGER NOT NULL, increment_ms INTEGER NOT NULL, start_within_ms INTEGER NOT "
    "NULL);"
    "CREATE TABLE entries (contest TEXT, token TEXT, PRIMARY KEY (contest, token)) WITHOUT ROWID;"
    "CREATE TABLE entrants ("
    "  number INTEGER PRIMARY KEY, contest TEXT NOT NULL, name TEXT NOT NULL, level INTEGER NOT "
    "NULL,"
    "  token TEXT, withdrawn INTEGER NOT NULL, UNIQUE (contest, name));"
    "CREATE TABLE pairings ("
    "  contest TEXT, number INTEGER, round INTEGER NOT NULL, white INTEGER NOT NULL,"
    "  black INTEGER NOT NULL, opening INTEGER NOT NULL, game TEXT, ending TEXT, winner TEXT,"
    "  white_pieces INTEGER, black_pieces INTEGER, PRIMARY KEY (contest, number)) WITHOUT ROWID;"
    "CREATE TABLE rulings ("
    "  number INTEGER PRIMARY KEY, contest TEXT NOT NULL, pairing INTEGER NOT NULL,"
    "  ruling TEXT NOT NULL, note TEXT);"
    "CREATE INDEX rulings_by_contest ON rulings (contest);";

/* Where several players' keys become one, it goes to the player who had it already. The others'
 * games stay under their old keys, so that nobody's rating changes. */
static const char new_keys[] =
    "CREATE TEMP TABLE renewed (old TEXT PRIMARY KEY, new TEXT NOT NULL UNIQUE);"
    "INSERT OR IGNORE INTO renewed SELECT old, renew_key(old)"
    "  FROM (SELECT white_key AS old FROM games UNION SELECT black_key FROM games)"
    "  ORDER BY old != renew_key(old);"
    "DELETE FROM renewed WHERE old = new;"
    "UPDATE games SET white_key = new FROM renewed WHERE white_key = old;"
    "UPDATE games SET black_key = new FROM renewed WHERE black_key = old;"
    "DROP TABLE renewed;"
    "UPDATE games SET kept_for = renew_key(kept_for) WHERE status = 'waiting';"
    "UPDATE OR IGNORE secrets SET name_key = renew_key(name_key);";

/* Earlier versions did not record whether a remote player was a person. Any game that the web page
 * could have made is taken for a person's, so that it stays private and does not expire after a
 * day. */
static const char people[] =
    "UPDATE games SET remote_person = 1 WHERE 'remote' IN (white_kind, black_kind)"
    "  AND contest IS NULL AND ('computer' IN (white_kind, black_kind)"
    "    OR white_invited OR black_invited OR shared);";

/* A bye is now awarded only once its entrant has arrived. Earlier versions awarded it at once. */
static const char attendance[] =
    "ALTER TABLE contests ADD after_round INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE entrants ADD attendance INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE pairings ADD rev INTEGER NOT NULL DEFAULT 0;"
    "UPDATE pairings SET ending = 'adjudicated', winner = 'white' WHERE black < 0;";

/* A contest that is under way must not meet a different computer in its later rounds. */
static const char entrants[] = "ALTER TABLE entrants ADD rating INTEGER;"
                               "UPDATE entrants SET rating = former_rating(size, steps, level)"
                               "  FROM contests WHERE id = contest;";

static const char guests[] = "ALTER TABLE contests ADD guest INTEGER NOT NULL DEFAULT 0;";

/* Accuracy is now measured differently, so the summaries of reviews are made again. */
static const char summaries[] = "UPDATE games SET report = NULL WHERE report NOT NULL;";

/* A game's row gets the result that its contest counts, and the pairing keeps the result that was
 * played. Of a game and its replays, the last that was played stands, or else the first with any
 * result. */
static const char rulings[] =
    "UPDATE games SET ending = 'no-show', rev = rev + 1"
    "  WHERE id IN (SELECT game FROM pairings WHERE ending = 'no-show' AND winner IS NULL);"
    "UPDATE games SET ending = iif(ruling = 'void', 'aborted', 'adjudicated'), rev = rev + 1,"
    "  winner = iif(ruling IN ('white', 'black'), ruling, NULL)"
    "  FROM (SELECT game, ruling, max(rulings.number) FROM rulings JOIN pairings"
    "    ON (pairings.contest, pairings.number) = (rulings.contest, pairing)"
    "    WHERE ruling != 'replay' AND ending NOT NULL GROUP BY game) WHERE id = game;"
    "UPDATE games SET ending = 'aborted', winner = NULL, rev = rev + 1"
    "  FROM (SELECT game, row_number() OVER (PARTITION BY p.contest, round, white, black, opening"
    "      ORDER BY games.ending = 'aborted',"
    "        iif(games.ending IN ('no-show', 'aborted'), p.number, -p.number)) AS place"
    "    FROM pairings AS p JOIN games ON id = game WHERE p.ending NOT NULL"
    "      AND p.contest IN (SELECT contest FROM rulings WHERE ruling = 'replay'))"
    "  WHERE id = game AND place > 1;"
    "UPDATE games SET unrated = iif(ending = 'aborted', 'aborted', 'contest')"
    "  WHERE contest NOT NULL AND status = 'over';";

/* A key is left unchanged if it would become empty, or the computer's. */
static void
renew_key (sqlite3_context *context, int count, sqlite3_value **arguments)
{
  const char *old = (const char *) sqlite3_value_text (arguments[0]);
  g_autofree char *key = old && g_utf8_validate (old, -1, NULL) ? sk_name_key (old) : NULL;

  sqlite3_result_text (context, key && *key && !sk_name_is_built_in (key) ? key : old, -1,
                       SQLITE_TRANSIENT);
}

/* The rating that a level had in versions 1 and 2, or NULL for a number that is no level. */
static void
former_rating (sqlite3_context *context, int count, sqlite3_value **arguments)
{
  static const int ratings[][2][8] = {
    { { 400, 610, 850, 1270, 1720, 2030, 2760, 3210 },
      { 400, 550, 690, 950, 1240, 1590, 2280, 2970 } },
    { { 400, 620, 770, 1120, 1510, 1590, 3130, 3830 },
      { 400, 580, 670, 840, 990, 1200, 2480, 2960 } },
  };
  gboolean large = sqlite3_value_int (arguments[0]) == 8;
  gboolean forward = g_strcmp0 ((const char *) sqlite3_value_text (arguments[1]), "forward") == 0;
  int level = sqlite3_value_int (arguments[2]);

  if (level >= 1 && level <= 8)
    sqlite3_result_int (context, ratings[large][forward][level - 1]);
}

static void
append_columns (GString *script, int version)
{
  for (gsize i = 0; i < G_N_ELEMENTS (new_columns); i++) {
    const char *name = new_columns[i].name, *value = new_columns[i].value;

    if (new_columns[i].version <= version)
      continue;
    if (new_columns[i].type != NULL)
      g_string_append_printf (script, "ALTER TABLE games ADD %s %s;", name, new_columns[i].type);
    g_string_append_printf (script, "UPDATE games SET %s = %s WHERE (%s) NOT NULL;", name, value,
                            value);
  }
}

char *
sk_schema_upgrade (sqlite3 *database, int version)
{
  GString *script = g_string_new (version < 1 ? version_1 : "");

  sqlite3_create_function (database, "renew_key", 1, SQLITE_UTF8, NULL, renew_key, NULL, NULL);
  sqlite3_create_function (database, "former_rating", 3, SQLITE_UTF8, NULL, former_rating, NULL,
                           NULL);
  append_columns (script, version);
  if (version < 2)
    g_string_append_printf (script, "%s%s", new_tables, new_keys);
  if (version < 3)
    g_string_append_printf (script, "%s%s%s%s%s%s", people, attendance, entrants, guests, summaries,
                            rulings);
  return g_string_free (script, FALSE);
}

/* Each version selects from the one before. A new value hides the old, since it is listed first. */
char *
sk_schema_upgraded_view (sqlite3 *database, int version)
{
  GString *script = g_string_new ("CREATE TEMP VIEW games AS ");

  sqlite3_create_function (database, "former_rating", 3, SQLITE_UTF8, NULL, former_rating, NULL,
                           NULL);
  for (int layer = SK_SCHEMA_VERSION; layer > version; layer--) {
    g_string_append (script, "SELECT ");
    for (gsize i = 0; i < G_N_ELEMENTS (new_columns); i++)
      if (new_columns[i].version == layer)
        g_string_append_printf (script, "%s AS %s, ", new_columns[i].value, new_columns[i].name);
    g_string_append (script, "* FROM (");
  }
  g_string_append (script, "main.games");
  for (int layer = SK_SCHEMA_VERSION; layer > version; layer--)
    g_string_append_c (script, ')');
  return g_string_free (script, FALSE);
}
