#include "core/store/archive/contests.h"

#include "core/engine/computer.h"
#include "core/rules/notation/enum-strings.h"
#include "core/store/archive/archive-private.h"

static const char *const stage_codes[] = { "open", "playing", "finished", "stopped", NULL };

/* Goes through a row's columns in their order. */
typedef struct {
  sqlite3_stmt *statement;
  int index;
  gboolean damaged; /* A value that has been read is out of range */
} Cursor;

static gint64
get_number (Cursor *row, gint64 least, gint64 most)
{
  gint64 number = sqlite3_column_int64 (row->statement, row->index++);

  row->damaged |= number < least || number > most;
  return number;
}

/* Returns "" for a NULL. */
static const char *
get_text (Cursor *row)
{
  const char *text = sk_database_text (row->statement, row->index++);

  return text ? text : "";
}

static int
get_code (Cursor *row, const char *const *codes)
{
  const char *text = get_text (row);

  for (int i = 0; codes[i] != NULL; i++)
    if (strcmp (codes[i], text) == 0)
      return i;
  row->damaged = TRUE;
  return 0;
}

static SkDigest
get_digest (Cursor *row)
{
  SkDigest digest;

  g_strlcpy (digest.text, get_text (row), sizeof digest.text);
  return digest;
}

/* The element of @array whose index is in the next column. */
static gpointer
get_element (Cursor *row, const GPtrArray *array, gboolean optional)
{
  gint64 index = get_number (row, optional ? -1 : 0, (gint64) array->len - 1);

  return row->damaged || index < 0 ? NULL : array->pdata[index];
}

#define HEAD_COLUMNS                                                                               \
  "name, created, stage, organiser_token, format, rounds, games_per_pair, varied_openings, seed,"  \
  " size, steps, count_after, initial_ms, increment_ms, start_within_ms, after_round, guest"

static gboolean
save_head (SkArchive *self, const SkContest *contest, GError **error)
{
  const SkContestTerms *terms = &contest->terms;

  return sk_archive_execute (
      self, error,
      "INSERT INTO contests (id, " HEAD_COLUMNS ")"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT (id) DO UPDATE SET stage = excluded.stage, after_round = excluded.after_round,"
      " organiser_token = excluded.organiser_token, rounds = excluded.rounds",
      "ssxsssiiixisixxxii", contest->id.text, contest->name, contest->created,
      stage_codes[contest->stage], contest->organiser.text, sk_contest_format_codes[terms->format],
      terms->rounds, terms->games_per_pair, terms->varied_openings, (gint64) terms->seed,
      terms->rules.size, sk_steps_code (terms->rules.steps), terms->rules.count_after,
      terms->time.initial_ms, terms->time.increment_ms, terms->start_within_ms,
      contest->after_round, terms->guest);
}

static void
read_head (Cursor *row, SkContest *contest)
{
  SkContestTerms *terms = &contest->terms;

  contest->name = g_strdup (get_text (row));
  contest->created = get_number (row, 0, G_MAXUINT32);
  contest->stage = get_code (row, stage_codes);
  contest->organiser = get_digest (row);
  terms->format = get_code (row, sk_contest_format_codes);
  terms->rounds = (int) get_number (row, 0, SK_MAX_SWISS_ROUNDS);
  terms->games_per_pair = (int) get_number (row, 1, SK_MAX_GAMES_PER_PAIR);
  terms->varied_openings = (gboolean) get_number (row, FALSE, TRUE);
  terms->seed = (guint32) get_number (row, 0, G_MAXUINT32);
  terms->rules.size = (int) get_number (row, 0, G_MAXINT);
  if (!sk_steps_parse (get_text (row), &terms->rules.steps) ||
      !sk_size_is_valid (terms->rules.size))
    row->damaged = TRUE;
  terms->rules.count_after = (int) get_number (row, 0, SK_MAX_COUNT_AFTER);
  terms->time.initial_ms = get_number (row, 0, SK_MAX_INITIAL_MS);
  terms->time.increment_ms = get_number (row, 0, SK_MAX_INCREMENT_MS);
  terms->start_within_ms = get_number (row, 1, SK_MAX_START_WITHIN_MS);
  contest->after_round = (gboolean) get_number (row, FALSE, TRUE);
  terms->guest = (gboolean) get_number (row, FALSE, TRUE);
}

static void
read_entry (Cursor *row, SkContest *contest)
{
  SkDigest entry = get_digest (row);

  g_array_append_val (contest->entries, entry);
}

gboolean
sk_archive_save_entrant (SkArchive *self, const SkContest *contest, const SkEntrant *entrant,
                         GError **error)
{
  return sk_archive_execute (
      self, error,
      "INSERT INTO entrants (contest, name, level, token, withdrawn, attendance)"
      " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (contest, name) DO UPDATE SET token = excluded.token,"
      " withdrawn = excluded.withdrawn, attendance = excluded.attendance",
      "ssisii", contest->id.text, entrant->name, entrant->level, entrant->token.text,
      entrant->withdrawn, entrant->attendance);
}

static void
read_entrant (Cursor *row, SkContest *contest)
{
  const char *name = get_text (row);
  SkEntrant *entrant =
      sk_contest_add_entrant (contest, name, (int) get_number (row, 0, SK_MAX_LEVEL));

  entrant->rating = (int) get_number (row, 0, SK_MAX_RATING);
  entrant->token = get_digest (row);
  entrant->withdrawn = (gboolean) get_number (row, FALSE, TRUE);
  entrant->attendance = (SkAttendance) get_number (row, SK_UNSEEN, SK_ABSENT);
  row->damaged |= contest->entrants->len > SK_MAX_ENTRANTS;
}

gboolean
sk_archive_remove_entrant (SkArchive *self, const SkContest *contest, const SkEntrant *entrant,
                           GError **error)
{
  return sk_archive_execute (self, error, "DELETE FROM entrants WHERE contest = ? AND name = ?",
                             "ss", contest->id.text, entrant->name);
}

#define PAIRING_COLUMNS                                                                            \
  "number, round, white, black, opening, game, ending, winner, white_pieces, black_pieces, rev"

gboolean
sk_archive_save_pairing (SkArchive *self, const SkContest *contest, const SkPairing *pairing,
                         GError **error)
{
  int black = sk_pairing_is_bye (pairing) ? -1 : pairing->sides[SK_BLACK]->index;
  gint64 rev = contest->rev + 1; /* A change is stored before it is applied */

  return sk_archive_execute (self, error,
                             "REPLACE INTO pairings (contest, " PAIRING_COLUMNS ")"
                             " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                             "siiiiisssiix", contest->id.text, pairing->index, pairing->round,
                             pairing->sides[SK_WHITE]->index, black, pairing->opening,
                             pairing->game.text, sk_ending_code (pairing->result.reason),
                             sk_side_code (pairing->result.winner), pairing->pieces[SK_WHITE],
                             pairing->pieces[SK_BLACK], rev);
}

static SkResult
get_result (Cursor *row)
{
  const char *ending = get_text (row), *winner = get_text (row);
  SkResult result = { SK_ENDING_NONE, SK_NOBODY };

  if ((*ending && !sk_ending_parse (ending, &result.reason)) ||
      (*winner && !sk_side_parse (winner, &result.winner)))
    row->damaged = TRUE;
  return result;
}

static void
read_pairing (Cursor *row, SkContest *contest)
{
  gboolean is_swiss = contest->terms.format == SK_SWISS;
  SkPairing read = { 0 }, *pairing;
  const char *game;

  get_number (row, contest->pairings->len, contest->pairings->len);
  read.round = (int) get_number (row, 1, is_swiss ? SK_MAX_SWISS_ROUNDS : G_MAXINT / 2);
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    read.sides[side] = get_element (row, contest->entrants, is_swiss && side == SK_BLACK);
  read.opening = (int) get_number (row, 0, SK_MAX_CONTEST_OPENINGS - 1);
  game = get_text (row);
  read.result = get_result (row);
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    read.pieces[side] = (int) get_number (row, 0, G_MAXUINT8);
  read.rev = get_number (row, 0, G_MAXINT64 / 2);
  row->damaged |= read.sides[SK_WHITE] == read.sides[SK_BLACK];
  if (row->damaged)
    return;

  pairing = sk_contest_add_pairing (contest, read.round, read.sides[SK_WHITE], read.sides[SK_BLACK],
                                    read.opening);
  if (*game != '\0' && !sk_pairing_is_bye (pairing))
    sk_contest_begin_game (contest, pairing, game);
  if (read.result.reason != SK_ENDING_NONE)
    sk_contest_decide (contest, pairing, read.result, read.pieces);
  /* The revision gives the order in which the games ended. Release 1.1 did not store it. */
  if (read.rev != 0)
    pairing->rev = read.rev;
  contest->rev = MAX (contest->rev, read.rev);
}

static gboolean
save_ruling (SkArchive *self, const SkContest *contest, const SkRuling *ruling, GError **error)
{
  return sk_archive_execute (
      self, error, "INSERT INTO rulings (contest, pairing, ruling, note) VALUES (?, ?, ?, ?)",
      "siss", contest->id.text, ruling->pairing->index, sk_ruling_codes[ruling->kind],
      ruling->note);
}

static void
read_ruling (Cursor *row, SkContest *contest)
{
  SkPairing *pairing = get_element (row, contest->pairings, FALSE);
  SkRulingKind kind = get_code (row, sk_ruling_codes);
  const char *note = get_text (row);

  row->damaged |= pairing == NULL || !sk_pairing_has_begun (pairing);
  if (!row->damaged)
    sk_contest_add_ruling (contest, pairing, kind, *note ? note : NULL);
}

gboolean
sk_archive_save_contest (SkArchive *self, const SkContest *contest, const SkContestMark *mark,
                         GError **error)
{
  gboolean saved;

  if (!sk_archive_begin (self, error))
    return FALSE;
  saved = save_head (self, contest, error);
  for (guint i = mark->entries; saved && i < contest->entries->len; i++)
    saved =
        sk_archive_execute (self, error, "INSERT INTO entries (contest, token) VALUES (?, ?)", "ss",
                            contest->id.text, g_array_index (contest->entries, SkDigest, i).text);
  for (guint i = mark->entrants; saved && i < contest->entrants->len; i++)
    saved = sk_archive_save_entrant (self, contest, contest->entrants->pdata[i], error);
  for (guint i = mark->pairings; saved && i < contest->pairings->len; i++)
    saved = sk_archive_save_pairing (self, contest, contest->pairings->pdata[i], error);
  for (guint i = mark->rulings; saved && i < contest->rulings->len; i++)
    saved = save_ruling (self, contest, contest->rulings->pdata[i], error);
  return sk_archive_end (self, saved, error);
}

static gboolean
read_rows (SkArchive *self, const char *sql, void (*read) (Cursor *, SkContest *),
           SkContest *contest, GError **error)
{
  GError *failure = NULL;
  sqlite3_stmt *statement = sk_archive_prepare (self, sql, contest->id.text, &failure);

  while (failure == NULL && sk_database_next (statement, &failure)) {
    Cursor row = { statement };

    read (&row, contest);
    if (row.damaged) {
      sqlite3_reset (statement);
      sk_play_fail (&failure, SK_PLAY_ERROR_DAMAGED, "a contest's row");
    }
  }
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

SkContest *
sk_archive_load_contest (SkArchive *self, const char *id, GError **error)
{
  static const struct {
    const char *sql;
    void (*read) (Cursor *row, SkContest *contest);
  } parts[] = {
    { "SELECT " HEAD_COLUMNS " FROM contests WHERE id = ?", read_head },
    { "SELECT token FROM entries WHERE contest = ?", read_entry },
    { "SELECT name, level, rating, token, withdrawn, attendance FROM entrants WHERE contest = ?"
      " ORDER BY number",
      read_entrant },
    { "SELECT " PAIRING_COLUMNS " FROM pairings WHERE contest = ? ORDER BY number", read_pairing },
    { "SELECT pairing, ruling, note FROM rulings WHERE contest = ? ORDER BY number", read_ruling },
  };
  g_autoptr (SkContest) contest = sk_contest_new (NULL, &SK_CONTEST_TERMS_DEFAULT);
  gboolean is_id =
      g_strlcpy (contest->id.text, id, sizeof contest->id.text) < sizeof contest->id.text;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (is_id && !read_rows (self, parts[i].sql, parts[i].read, contest, error))
      return NULL;
    if (contest->name == NULL) {
      sk_play_fail (error, SK_PLAY_ERROR_NO_SUCH_CONTEST, NULL);
      return NULL;
    }
  }
  return g_steal_pointer (&contest);
}

#define IS_UNFINISHED "stage IN ('open', 'playing')"
#define IS_KEPT_RUNNING IS_UNFINISHED " AND NOT guest"
#define LATEST(count, condition)                                                                   \
  "number IN (SELECT number FROM contests WHERE " condition " ORDER BY number DESC LIMIT " #count  \
  ")"

GStrv
sk_archive_running_contests (SkArchive *self, GError **error)
{
  return sk_archive_list (self, "SELECT id FROM contests WHERE " IS_KEPT_RUNNING, NULL, error);
}

GStrv
sk_archive_list_contests (SkArchive *self, GError **error)
{
  return sk_archive_list (self,
                          "SELECT id FROM contests WHERE " IS_KEPT_RUNNING
                          " OR " LATEST (256, IS_UNFINISHED) " OR " LATEST (
                              50, "NOT " IS_UNFINISHED) " ORDER BY number DESC",
                          NULL, error);
}
