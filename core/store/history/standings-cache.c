#include "core/store/history/standings-cache.h"

#include "core/store/archive/game-row.h"
#include "core/store/history/query.h"

SkStandingsCache *
sk_standings_cache_new (void)
{
  SkStandingsCache *self = g_new0 (SkStandingsCache, 1);

  self->standings = sk_standings_new ();
  return self;
}

static void
forget_lists (SkStandingsCache *self)
{
  for (SkRanking ranking = 0; ranking < SK_N_RANKINGS; ranking++)
    g_clear_pointer (&self->lists[ranking], g_array_unref);
}

void
sk_standings_cache_free (SkStandingsCache *self)
{
  forget_lists (self);
  sk_standings_free (self->standings);
  g_free (self);
}

static void
enter (SkStandingsCache *self, const SkRow *game)
{
  const SkSummary *summary = &game->summary;
  g_autofree char *white = sk_seat_name (&summary->seats[SK_WHITE], SK_ENGLISH);
  g_autofree char *black = sk_seat_name (&summary->seats[SK_BLACK], SK_ENGLISH);
  SkOutcome outcome = {
    .names = { white, black },
    .keys = { game->keys[SK_WHITE], game->keys[SK_BLACK] },
    .winner = summary->result.winner,
    .white_lead = game->white_lead,
    .ended = summary->ended,
  };

  if (white && black && outcome.keys[SK_WHITE] && outcome.keys[SK_BLACK])
    sk_standings_add (self->standings, &outcome);
  self->end_order = summary->end_order;
  forget_lists (self);
}

gboolean
sk_standings_cache_update (SkStandingsCache *self, sqlite3 *database, const SkQuery *query,
                           GError **error)
{
  g_autoptr (GString) condition = g_string_new ("rated AND NOT deleted");
  g_autofree char *sql = NULL;
  g_autoptr (sqlite3_stmt) row = NULL;
  GError *failure = NULL;
  SkRow game;

  sk_query_filter (condition, query);
  g_string_append_printf (condition, " AND end_order > %" G_GINT64_FORMAT " ORDER BY end_order",
                          self->end_order);
  sql = sk_columns_select (SK_PART_SUMMARY, condition->str);
  row = sk_database_prepare (database, sql, &failure);
  while (row != NULL && sk_database_next (row, &failure) &&
         sk_row_read_summary (row, &game, &failure))
    enter (self, &game);
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}

GArray *
sk_standings_cache_list (SkStandingsCache *self, SkRanking ranking)
{
  if (self->lists[ranking] == NULL)
    self->lists[ranking] = sk_standings_list (self->standings, ranking);
  return g_array_ref (self->lists[ranking]);
}
