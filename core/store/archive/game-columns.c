#include "core/store/archive/game-columns.h"

#include "core/engine/computer.h"
#include "core/rules/notation/codes.h"

#define FIRST_SECOND G_GINT64_CONSTANT (-62135596800) /* Of the years 1 to 9999 */
#define LAST_SECOND G_GINT64_CONSTANT (253402300799)

typedef enum {
  NUMBER, /* An int or a gint64 */
  STRING,
  CHARACTERS, /* An array of them */
  BLOB,
  /* Enumerations, stored as the API's words */
  SIDE,
  STEPS,
  SEAT_KIND,
  STATUS,
  ENDING,
  UNRATED,
} Type;

typedef enum {
  IN_PLAY,    /* By every save */
  WHOLE,      /* By a whole save */
  UNTIL_OVER, /* Likewise, but later rules never change how a game played here counts */
  ONCE,
  NEVER, /* The database works it out */
} Written;

typedef struct {
  const char *name;
  SkPart part;
  gsize offset, size;
  Written written;
  Type type;
  gint64 least, most;
} Column;

#define MEMBER(part, Owner, member) part, offsetof (Owner, member), sizeof (((Owner *) 0)->member)
#define SUMMARY(member) MEMBER (SK_PART_SUMMARY, SkRow, member)
#define LINE(member) MEMBER (SK_PART_LINE, SkRow, member)
#define STATE(member) MEMBER (SK_PART_STATE, SkGameState, member)
#define A_FLAG NUMBER, FALSE, TRUE
#define A_SIDE SIDE, SK_WHITE, SK_NOBODY
#define A_TIME NUMBER, FIRST_SECOND, LAST_SECOND

/* In the order of their parts. A column's parameter is its place here, counted from 1, and the
 * SQL below relies on the first two. */
static const Column columns[] = {
  { "id", SUMMARY (summary.id), ONCE, STRING },
  { "status", SUMMARY (summary.status), WHOLE, STATUS, SK_STATUS_WAITING, SK_STATUS_OVER },
  { "number", SUMMARY (number), NEVER, NUMBER, 0, G_MAXINT64 },
  { "end_order", SUMMARY (summary.end_order), NEVER, NUMBER, 0, G_MAXINT64 },
  { "started", SUMMARY (summary.started), WHOLE, A_TIME },
  { "ended", SUMMARY (summary.ended), WHOLE, A_TIME },
  { "size", SUMMARY (summary.rules.size), ONCE, NUMBER, 0, SK_MAX_SIZE },
  { "steps", SUMMARY (summary.rules.steps), ONCE, STEPS, SK_STEPS_ANY, SK_STEPS_FORWARD },
  { "count_after", SUMMARY (summary.rules.count_after), ONCE, NUMBER, 0, SK_MAX_COUNT_AFTER },
  { "white_kind", SUMMARY (summary.seats[SK_WHITE].kind), WHOLE, SEAT_KIND, 0, SK_SEAT_PROGRAM },
  { "black_kind", SUMMARY (summary.seats[SK_BLACK].kind), WHOLE, SEAT_KIND, 0, SK_SEAT_PROGRAM },
  { "white_level", SUMMARY (summary.seats[SK_WHITE].level), WHOLE, NUMBER, 0, SK_MAX_LEVEL },
  { "black_level", SUMMARY (summary.seats[SK_BLACK].level), WHOLE, NUMBER, 0, SK_MAX_LEVEL },
  { "white_name", SUMMARY (summary.seats[SK_WHITE].name), WHOLE, STRING },
  { "black_name", SUMMARY (summary.seats[SK_BLACK].name), WHOLE, STRING },
  { "white_invited", SUMMARY (summary.seats[SK_WHITE].invited), WHOLE, A_FLAG },
  { "black_invited", SUMMARY (summary.seats[SK_BLACK].invited), WHOLE, A_FLAG },
  { "white_rating", SUMMARY (summary.seats[SK_WHITE].rating), WHOLE, NUMBER, 0, SK_MAX_RATING },
  { "black_rating", SUMMARY (summary.seats[SK_BLACK].rating), WHOLE, NUMBER, 0, SK_MAX_RATING },
  { "white_key", SUMMARY (keys[SK_WHITE]), UNTIL_OVER, STRING },
  { "black_key", SUMMARY (keys[SK_BLACK]), UNTIL_OVER, STRING },
  { "plies", SUMMARY (summary.plies), IN_PLAY, NUMBER, 0, SK_MAX_PLIES },
  { "ending", SUMMARY (summary.result.reason), WHOLE, ENDING, SK_ENDING_NONE, SK_N_ENDINGS - 1 },
  { "winner", SUMMARY (summary.result.winner), WHOLE, A_SIDE },
  { "white_lead", SUMMARY (white_lead), WHOLE, NUMBER, G_MININT8, G_MAXINT8 },
  { "rated", SUMMARY (rated), UNTIL_OVER, A_FLAG },
  { "unrated", SUMMARY (summary.unrated), UNTIL_OVER, UNRATED, SK_RATED, SK_N_UNRATED - 1 },
  { "contest", SUMMARY (summary.contest), ONCE, STRING },
  { "imported_from NOT NULL", SUMMARY (summary.imported), NEVER, A_FLAG },

  { "start", LINE (start), ONCE, STRING },
  { "moves", LINE (moves), IN_PLAY, BLOB },
  { "times", LINE (times), IN_PLAY, BLOB },
  { "timing", LINE (timing), IN_PLAY, BLOB },
  { "remarks", LINE (remarks), IN_PLAY, NUMBER, 0, G_MAXINT },

  { "rev", STATE (rev), IN_PLAY, NUMBER, 0, G_MAXINT64 / 2 },
  { "changed", STATE (changed), IN_PLAY, A_TIME },
  { "aided", STATE (aided), WHOLE, A_FLAG },
  { "white_token", STATE (tokens[SK_WHITE]), WHOLE, CHARACTERS },
  { "black_token", STATE (tokens[SK_BLACK]), WHOLE, CHARACTERS },
  { "kept_for", STATE (kept_for), ONCE, STRING },
  { "shared", STATE (terms.shared), WHOLE, A_FLAG },
  { "remote_person", STATE (terms.remote_person), ONCE, A_FLAG },
  { "elsewhere", STATE (terms.elsewhere), ONCE, A_FLAG },
  { "start_within_ms", STATE (terms.start_within_ms), ONCE, NUMBER, 0, SK_MAX_INITIAL_MS },
  { "opening_plies", STATE (terms.opening_plies), ONCE, NUMBER, 0, SK_MAX_PLIES },
  { "initial_ms", STATE (clock.control.initial_ms), ONCE, NUMBER, 0, SK_MAX_INITIAL_MS },
  { "increment_ms", STATE (clock.control.increment_ms), ONCE, NUMBER, 0, SK_MAX_INCREMENT_MS },
  { "white_us", STATE (clock.left_us[SK_WHITE]), IN_PLAY, NUMBER, 0, SK_MAX_LEFT_US },
  { "black_us", STATE (clock.left_us[SK_BLACK]), IN_PLAY, NUMBER, 0, SK_MAX_LEFT_US },
  { "count_offer", STATE (count_offer), IN_PLAY, A_SIDE },
  { "resignation", STATE (resignation), IN_PLAY, NUMBER, 0, SK_RESIGNATION_DECLINED },
  { "rematch_offer", STATE (rematch.offer), WHOLE, A_SIDE },
  { "rematch_agreed", STATE (rematch.agreed), WHOLE, A_FLAG },
  { "rematch_id", STATE (rematch.id), WHOLE, CHARACTERS },
  { "white_rematch_token", STATE (rematch.tokens[SK_WHITE]), WHOLE, CHARACTERS },
  { "black_rematch_token", STATE (rematch.tokens[SK_BLACK]), WHOLE, CHARACTERS },
  { "imported_from", STATE (imported_from), ONCE, STRING },
  { "notes", STATE (notes), WHOLE, STRING },
  { "review", STATE (review), IN_PLAY, STRING },
};

#define N_COLUMNS ((int) G_N_ELEMENTS (columns))

static const char *
word_for (Type type, int value)
{
  switch (type) {
  case SIDE:
    return sk_side_code (value);
  case STEPS:
    return sk_steps_code (value);
  case SEAT_KIND:
    return sk_seat_kind_code (value);
  case STATUS:
    return sk_status_code (value);
  case UNRATED:
    return sk_unrated_code (value);
  default:
    return sk_ending_code (value);
  }
}

char *
sk_columns_select (SkPart last, const char *condition)
{
  GString *sql = g_string_new ("SELECT id");

  for (int i = 1; i < N_COLUMNS && columns[i].part <= last; i++)
    g_string_append (g_string_append_c (sql, ','), columns[i].name);
  g_string_append_printf (sql, " FROM games WHERE %s", condition);
  return g_string_free (sql, FALSE);
}

static gboolean
read_value (sqlite3_stmt *statement, int index, gpointer value)
{
  const Column *column = &columns[index];
  const char *text =
      column->type == NUMBER || column->type == BLOB ? NULL : sk_database_text (statement, index);
  gint64 number = column->least;

  switch (column->type) {
  case STRING:
    *(const char **) value = column->part == SK_PART_STATE ? g_strdup (text) : text;
    return TRUE;
  case CHARACTERS:
    g_strlcpy (value, text ? text : "", column->size);
    return TRUE;
  case BLOB:
    ((SkBlob *) value)->bytes = sqlite3_column_blob (statement, index);
    ((SkBlob *) value)->length = sqlite3_column_bytes (statement, index);
    return TRUE;
  case NUMBER:
    number = sqlite3_column_int64 (statement, index);
    break;
  default:
    while (number <= column->most && g_strcmp0 (text, word_for (column->type, (int) number)) != 0)
      number++;
  }
  if (column->size == sizeof number)
    *(gint64 *) value = number;
  else
    *(int *) value = (int) number;
  return number >= column->least && number <= column->most;
}

gboolean
sk_columns_read (sqlite3_stmt *statement, SkPart part, gpointer place)
{
  for (int i = 0; i < N_COLUMNS; i++)
    if (columns[i].part == part && !read_value (statement, i, (char *) place + columns[i].offset))
      return FALSE;
  return TRUE;
}

/* "a = ?1, b = ?2", for the columns that are written at least as often as @rarest. */
static void
append_changes (GString *sql, Written rarest)
{
  for (int i = 0; i < N_COLUMNS; i++) {
    const char *name = columns[i].name;

    if (columns[i].written > rarest)
      continue;
    if (columns[i].written == UNTIL_OVER)
      g_string_append_printf (sql,
                              "%s = iif(status = 'over' AND imported_from IS NULL"
                              " AND ending IS excluded.ending, %s, ?%d),",
                              name, name, i + 1);
    else
      g_string_append_printf (sql, "%s = ?%d,", name, i + 1);
  }
  g_string_truncate (sql, sql->len - 1);
}

static void
append_insert (GString *sql)
{
  g_autoptr (GString) values = g_string_new ("iif(?2 = 'over', " SK_LAST_END_ORDER " + 1, NULL)");

  g_string_append (sql, "INSERT INTO games (end_order");
  for (int i = 0; i < N_COLUMNS; i++)
    if (columns[i].written != NEVER) {
      g_string_append_printf (sql, ",%s", columns[i].name);
      g_string_append_printf (values, ",?%d", i + 1);
    }
  g_string_append_printf (sql, ") VALUES (%s)", values->str);
}

char *
sk_columns_save_sql (gboolean whole)
{
  GString *sql = g_string_new (NULL);

  if (whole) {
    append_insert (sql);
    /* Moving in a deleted game brings it back. A new result is a new ending, which those who
     * were away must hear of. */
    g_string_append (sql,
                     " ON CONFLICT (id) DO UPDATE SET deleted = deleted AND plies = excluded.plies,"
                     "  end_order = iif(ending IS excluded.ending AND winner IS excluded.winner,"
                     "    end_order, excluded.end_order),");
    append_changes (sql, UNTIL_OVER);
  } else {
    append_changes (g_string_append (sql, "UPDATE games SET "), IN_PLAY);
    g_string_append (sql, " WHERE id = ?1 AND NOT deleted");
  }
  return g_string_free (sql, FALSE);
}

static void
bind_value (sqlite3_stmt *save, int index, gconstpointer value)
{
  const Column *column = &columns[index];
  const SkBlob *blob = value;

  switch (column->type) {
  case STRING:
    sk_database_bind_text (save, index + 1, *(const char *const *) value);
    break;
  case CHARACTERS:
    sk_database_bind_text (save, index + 1, value);
    break;
  case BLOB:
    sqlite3_bind_blob64 (save, index + 1, blob->bytes, blob->length, SQLITE_TRANSIENT);
    break;
  case NUMBER:
    sqlite3_bind_int64 (save, index + 1,
                        column->size == sizeof (int) ? *(const int *) value
                                                     : *(const gint64 *) value);
    break;
  default:
    sk_database_bind_text (save, index + 1, word_for (column->type, *(const int *) value));
  }
}

void
sk_columns_bind (sqlite3_stmt *save, gboolean whole, const SkRow *row, const SkGameState *state)
{
  for (int i = 0; i < N_COLUMNS; i++) {
    const char *owner =
        columns[i].part == SK_PART_STATE ? (const char *) state : (const char *) row;

    if (i == 0 || columns[i].written <= (whole ? ONCE : IN_PLAY))
      bind_value (save, i, owner + columns[i].offset);
  }
}
