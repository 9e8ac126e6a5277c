#include "api/json/contest.h"
#include "api/json/game.h"
#include "core/store/archive/archive-private.h"
#include "core/store/archive/contests.h"
#include "core/store/history/game-search.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/scratch-file.h"

static SkArchive *
open_copy (void)
{
  g_autofree char *bytes = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (TESTS "/api/fixtures/archive-2.db", &bytes, &length, NULL));
  return sk_archive_open (sk_fuzz_scratch_file_with (bytes, length));
}

/* "TABLE COLUMN VALUE" overwrites a column, and any other line is searched for. */
static void
apply_line (sqlite3 *database, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 3);

  if (g_strv_length (words) == 3) {
    char *sql =
        sqlite3_mprintf ("UPDATE \"%w\" SET \"%w\" = nullif(%Q, '')", words[0], words[1], words[2]);

    sqlite3_exec (database, sql, NULL, NULL, NULL);
    sqlite3_free (sql);
  } else if (g_utf8_validate (line, -1, NULL)) {
    g_autofree char *condition = sk_query_condition (&(SkQuery){ line, line });
    g_autofree char *sql = sk_columns_select (SK_PARTS_SUMMARY, condition);

    g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  }
}

static void
show (SkArchive *archive, const char *id)
{
  g_autoptr (SkGameState) state = sk_archive_load (archive, id, NULL);
  g_autoptr (SkContest) contest = sk_archive_load_contest (archive, id, NULL);
  g_autoptr (SkRecord) record = state ? sk_game_state_to_record (state, SK_ENGLISH) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (state != NULL) {
    sk_record_write (record, text);
    g_assert_true (g_utf8_validate_len (text->str, text->len, NULL));
    json_object_put (sk_json_replay (state, SK_ENGLISH));
  }
  if (contest != NULL)
    json_object_put (sk_json_contest (contest, 0, 0));
}

/* Every game and contest that still loads after the damage can be shown. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static SkArchive *archive;
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  sqlite3_stmt *ids;

  if (archive == NULL)
    archive = open_copy ();
  ids = sk_archive_prepare (archive, "SELECT id FROM games UNION SELECT id FROM contests", NULL,
                            NULL);
  g_assert_true (sk_archive_begin (archive, NULL));
  for (char **line = lines; *line; line++)
    apply_line (sqlite3_db_handle (ids), *line);
  while (sk_database_next (ids, NULL))
    show (archive, (const char *) sqlite3_column_text (ids, 0));
  sk_archive_end (archive, FALSE, NULL);
  return 0;
}
