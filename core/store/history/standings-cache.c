#include "core/store/history/standings-cache.h"

SkStandingsCache *
sk_standings_cache_new (void)
{
  SkStandingsCache *self = g_new0 (SkStandingsCache, 1);

  self->standings = sk_standings_new ();
  return self;
}

static void
clear_lists (SkStandingsCache *self)
{
  for (SkRanking ranking = 0; ranking < SK_N_RANKINGS; ranking++)
    g_clear_pointer (&self->lists[ranking], g_array_unref);
}

void
sk_standings_cache_free (SkStandingsCache *self)
{
  clear_lists (self);
  sk_standings_free (self->standings);
  g_free (self);
}

static void
add_game (SkStandingsCache *self, const SkRow *game)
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
  clear_lists (self);
}

void
sk_standings_cache_update (SkStandingsCache *self, SkReader *reader, const SkQuery *query)
{
  g_autoptr (GString) condition = g_string_new ("end_order > ?1 AND rated AND NOT deleted");
  g_auto (SkRows) rows = { 0 };

  sk_query_append_filter (condition, query);
  g_string_append (condition, " ORDER BY end_order");
  rows = sk_reader_select (reader, SK_PARTS_SUMMARY, condition->str, self->end_order);
  while (sk_rows_next_sound (&rows))
    add_game (self, &rows.row);
}

GArray *
sk_standings_cache_list (SkStandingsCache *self, SkRanking ranking)
{
  if (self->lists[ranking] == NULL)
    self->lists[ranking] = sk_standings_list (self->standings, ranking);
  return g_array_ref (self->lists[ranking]);
}
