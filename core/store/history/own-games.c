#include "core/store/history/own-games.h"

#include "core/rules/notation/codes.h"

struct SkOwnGames {
  GArray *orders;  /* Their end orders, as gint64 */
  gint64 searched; /* Up to this end order */
};

enum {
  ID,
  PLIES,
  SCORE,
  REPORT,
  LEVEL,
  RATING,
  SIZE,
  STEPS
};

static const char game_sql[] =
    "SELECT id, plies, iif(winner IS NULL, 0.5, (winner = 'white') = (white_kind = 'person')),"
    "  report, iif(rated, white_level + black_level, 0), white_rating + black_rating, size, steps "
    "FROM games WHERE end_order = ?1 AND NOT deleted";

/* The first condition is that of an index, so that bots' games cost nothing. */
static const char search_sql[] =
    "SELECT end_order FROM games WHERE 'person' IN (white_kind, black_kind)"
    "  AND end_order > ?1 AND end_order <= ?2 AND white_kind != black_kind"
    "  AND imported_from IS NULL ORDER BY end_order";

SkOwnGames *
sk_own_games_new (void)
{
  SkOwnGames *self = g_new0 (SkOwnGames, 1);

  self->orders = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

void
sk_own_games_free (SkOwnGames *self)
{
  g_array_unref (self->orders);
  g_free (self);
}

/* The rating of the computer in a rated game against it; else 0. */
static int
read_opponent (sqlite3_stmt *row)
{
  int level = sqlite3_column_int (row, LEVEL);
  int rating = sqlite3_column_int (row, RATING);
  gboolean forward =
      g_strcmp0 (sk_database_text (row, STEPS), sk_steps_code (SK_STEPS_FORWARD)) == 0;
  SkRules rules = { .size = sqlite3_column_int (row, SIZE),
                    .steps = forward ? SK_STEPS_FORWARD : SK_STEPS_ANY };

  if (level < SK_MIN_LEVEL || level > SK_MAX_LEVEL)
    return 0;
  return rating != 0 ? sk_match_rating (&rules, rating) : sk_level_rating (&rules, level);
}

static void
find_new (SkOwnGames *self, sqlite3 *database, GError **error)
{
  gint64 last =
      sk_database_number (database, "SELECT max(end_order) FROM games WHERE end_order > 0", error);
  g_autoptr (sqlite3_stmt) row =
      last > self->searched ? sk_database_prepare (database, search_sql, error) : NULL;

  if (row == NULL)
    return;
  sqlite3_bind_int64 (row, 1, self->searched);
  sqlite3_bind_int64 (row, 2, last);
  while (sk_database_next (row, error)) {
    self->searched = sqlite3_column_int64 (row, 0);
    g_array_append_val (self->orders, self->searched);
  }
  if (*error == NULL)
    self->searched = last;
}

static void
add_game (SkProgress *progress, sqlite3_stmt *row)
{
  SkOwnGame game = {
    .id = sk_database_text (row, ID),
    .plies = sqlite3_column_int (row, PLIES),
    .opponent = read_opponent (row),
    .against_level = sqlite3_column_int (row, RATING) == 0,
    .score = sqlite3_column_double (row, SCORE),
    .report = sk_database_text (row, REPORT),
  };

  if (game.id != NULL)
    sk_progress_add (progress, &game);
}

SkProgress *
sk_own_games_read (SkOwnGames *self, sqlite3 *database, GError **error)
{
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (database, game_sql, error);
  SkProgress *progress = sk_progress_new ();

  if (row != NULL)
    find_new (self, database, error);
  for (guint i = 0; *error == NULL && i < self->orders->len; i++) {
    sqlite3_bind_int64 (row, 1, g_array_index (self->orders, gint64, i));
    if (sk_database_next (row, error))
      add_game (progress, row);
    sqlite3_reset (row);
  }
  return progress;
}
