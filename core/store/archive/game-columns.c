#include "core/store/archive/game-columns.h"

#include "core/engine/computer.h"
#include "core/rules/notation/enum-strings.h"

#define FIRST_SECOND G_GINT64_CONSTANT (-62135596800) /* Of the years 1 to 9999 */
#define LAST_SECOND G_GINT64_CONSTANT (253402300799)

typedef enum {
  NUMBER, /* An int or a gint64 */
  STRING,
  CHARACTERS, /* A string in a char array */
  BLOB,
  /* Enumerations, stored as the API's words */
  SIDE,
  STEPS,
  SEAT_KIND,
  STATUS,
  ENDING,
  UNRATED,
} Type;

/* When a column is written. */
typedef enum {
  IN_PLAY,    /* By every save */
  WHOLE,      /* By a whole save */
  UNTIL_OVER, /* By a whole save, but not once a game played here is over */
  ONCE,
  NEVER, /* Not by a save */
} Written;

typedef struct {
  const char *name;
  SkParts part;
  gsize offset, size;
  Written written;
  Type type;
  gint64 least, most;
} Column;

#define MEMBER(part, Owner, member) part, offsetof (Owner, member), sizeof (((Owner *) 0)->member)
#define ROW(part, member) MEMBER (SK_PART_##part, SkRow, member)
#define DETAIL(member) ROW (DETAILS, member)
#define STATE(member) MEMBER (SK_PART_STATE, SkGameState, member)
#define A_FLAG NUMBER, FALSE, TRUE
#define A_SIDE SIDE, SK_WHITE, SK_NOBODY
#define A_TIME NUMBER, FIRST_SECOND, LAST_SECOND

/* A column's SQL parameter is its index plus one, and the SQL below relies on the first two. The
 * columns of the fastest queries come next, and those of SK_PART_STATE must be last. */
static const Column columns[] = {
  { "id", DETAIL (summary.id), ONCE, STRING },
  { "status", DETAIL (summary.status), WHOLE, STATUS, SK_STATUS_WAITING, SK_STATUS_OVER },

  { "number", ROW (BASIC, number), NEVER, NUMBER, 0, G_MAXINT64 },
  { "plies", ROW (BASIC, summary.plies), IN_PLAY, NUMBER, 0, SK_MAX_PLIES },
  { "start", ROW (MOVES, start), ONCE, STRING },
  { "moves", ROW (MOVES, moves), IN_PLAY, BLOB },
  { "deleted", ROW (MOVES, deleted), NEVER, A_FLAG },
  { "size", ROW (RESULT, summary.rules.size), ONCE, NUMBER, 0, SK_MAX_SIZE },
  { "steps", ROW (RESULT, summary.rules.steps), ONCE, STEPS, SK_STEPS_ANY, SK_STEPS_FORWARD },
  { "ending", ROW (RESULT, summary.result.reason), WHOLE, ENDING, SK_ENDING_NONE,
    SK_N_ENDINGS - 1 },
  { "winner", ROW (RESULT, summary.result.winner), WHOLE, A_SIDE },

  { "end_order", DETAIL (summary.end_order), NEVER, NUMBER, 0, G_MAXINT64 },
  { "started", DETAIL (summary.started), WHOLE, A_TIME },
  { "ended", DETAIL (summary.ended), WHOLE, A_TIME },
  { "count_after", DETAIL (summary.rules.count_after), ONCE, NUMBER, 0, SK_MAX_COUNT_AFTER },
  { "white_kind", DETAIL (summary.seats[SK_WHITE].kind), WHOLE, SEAT_KIND, 0, SK_SEAT_PROGRAM },
  { "black_kind", DETAIL (summary.seats[SK_BLACK].kind), WHOLE, SEAT_KIND, 0, SK_SEAT_PROGRAM },
  { "white_level", DETAIL (summary.seats[SK_WHITE].level), WHOLE, NUMBER, 0, SK_MAX_LEVEL },
  { "black_level", DETAIL (summary.seats[SK_BLACK].level), WHOLE, NUMBER, 0, SK_MAX_LEVEL },
  { "white_name", DETAIL (summary.seats[SK_WHITE].name), WHOLE, STRING },
  { "black_name", DETAIL (summary.seats[SK_BLACK].name), WHOLE, STRING },
  { "white_invited", DETAIL (summary.seats[SK_WHITE].invited), WHOLE, A_FLAG },
  { "black_invited", DETAIL (summary.seats[SK_BLACK].invited), WHOLE, A_FLAG },
  { "white_rating", DETAIL (summary.seats[SK_WHITE].rating), WHOLE, NUMBER, 0, SK_MAX_RATING },
  { "black_rating", DETAIL (summary.seats[SK_BLACK].rating), WHOLE, NUMBER, 0, SK_MAX_RATING },
  { "white_matched", DETAIL (summary.seats[SK_WHITE].matched), WHOLE, A_FLAG },
  { "black_matched", DETAIL (summary.seats[SK_BLACK].matched), WHOLE, A_FLAG },
  { "white_key", DETAIL (keys[SK_WHITE]), UNTIL_OVER, STRING },
  { "black_key", DETAIL (keys[SK_BLACK]), UNTIL_OVER, STRING },
  { "white_lead", DETAIL (white_lead), WHOLE, NUMBER, G_MININT8, G_MAXINT8 },
  { "rated", DETAIL (rated), UNTIL_OVER, A_FLAG },
  { "unrated", DETAIL (summary.unrated), UNTIL_OVER, UNRATED, SK_RATED, SK_N_UNRATED - 1 },
  { "imported_from NOT NULL", DETAIL (summary.imported), NEVER, A_FLAG },

  { "contest", ROW (EXTRAS, contest), ONCE, STRING },
  { "times", ROW (EXTRAS, times), IN_PLAY, BLOB },
  { "timing", ROW (EXTRAS, timing), IN_PLAY, BLOB },
  { "remarks", ROW (EXTRAS, remarks), IN_PLAY, NUMBER, 0, G_MAXINT },
  { "report", ROW (EXTRAS, review_summary), NEVER, STRING },

  { "rev", STATE (rev), IN_PLAY, NUMBER, 0, G_MAXINT64 / 2 },
  { "changed", STATE (changed), IN_PLAY, A_TIME },
  { "aided", STATE (aided), WHOLE, A_FLAG },
  { "white_token", STATE (tokens[SK_WHITE]), WHOLE, CHARACTERS },
  { "black_token", STATE (tokens[SK_BLACK]), WHOLE, CHARACTERS },
  { "kept_for", STATE (kept_for), ONCE, STRING },
  { "shared", STATE (terms.shared), WHOLE, A_FLAG },
  { "remote_person", STATE (terms.remote_person), ONCE, A_FLAG },
  { "guest", STATE (terms.guest), ONCE, A_FLAG },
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
sk_columns_select (SkParts parts, const char *condition)
{
  GString *sql = g_string_new ("SELECT ");

  for (int i = 0; i < N_COLUMNS; i++)
    if (columns[i].part & parts)
      g_string_append_c (g_string_append (sql, columns[i].name), ',');
  g_string_truncate (sql, sql->len - 1);
  g_string_append_printf (sql, " FROM games WHERE %s", condition);
  return g_string_free (sql, FALSE);
}

/* Reads the value at @index of @statement into the member of @owner that @column describes. */
static gboolean
read_value (sqlite3_stmt *statement, int index, const Column *column, gpointer owner)
{
  gpointer value = (char *) owner + column->offset;
  gint64 number = column->least;
  const char *text;

  switch (column->type) {
  case STRING:
    text = sk_database_text (statement, index);
    *(const char **) value = column->part == SK_PART_STATE ? g_strdup (text) : text;
    return TRUE;
  case CHARACTERS:
    text = sk_database_text (statement, index);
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
    text = (const char *) sqlite3_column_text (statement, index);
    while (number <= column->most && g_strcmp0 (text, word_for (column->type, (int) number)) != 0)
      number++;
  }
  if (column->size == sizeof number)
    *(gint64 *) value = number;
  else
    *(int *) value = (int) number;
  return number >= column->least && number <= column->most;
}

void
sk_columns_read_row (sqlite3_stmt *statement, SkParts parts, SkRow *row)
{
  const SkSummary *summary = &row->summary;
  int count = sqlite3_column_count (statement);
  gboolean sound = TRUE;

  for (int i = 0, index = 0; index < count && columns[i].part != SK_PART_STATE; i++)
    if (columns[i].part & parts)
      sound &= read_value (statement, index++, &columns[i], row);
  row->damaged = !sound || (parts & SK_PART_RESULT && !sk_size_is_valid (summary->rules.size)) ||
                 (parts & SK_PART_MOVES && (gsize) summary->plies > row->moves.length / 2);
  for (SkSide side = SK_WHITE; parts & SK_PART_DETAILS && side <= SK_BLACK; side++) {
    row->summary.seats[side].imported = summary->imported;
    row->damaged |= summary->id == NULL || (summary->seats[side].kind == SK_SEAT_COMPUTER &&
                                            summary->seats[side].level < SK_MIN_LEVEL);
  }
}

gboolean
sk_columns_read_state (sqlite3_stmt *statement, SkGameState *state)
{
  for (int i = 0; i < N_COLUMNS; i++)
    if (columns[i].part == SK_PART_STATE && !read_value (statement, i, &columns[i], state))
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
    /* A move in a deleted game restores it. A new result gets a new end order, so that clients
     * that resume from an older one receive it. */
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
