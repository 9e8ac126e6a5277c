#include "core/store/history/own-games.h"

/* The first term matches an index, so that bots' games cost nothing. */
#define NEW_OWN_GAMES                                                                              \
  "'person' IN (white_kind, black_kind) AND end_order > ?1 AND white_kind != black_kind"           \
  " AND imported_from IS NULL ORDER BY end_order"

static void
find_new (SkOwnGames *self, SkReader *reader)
{
  g_auto (SkRows) last = sk_reader_select (
      reader, SK_PARTS_SUMMARY, "end_order > ?1 ORDER BY end_order DESC", self->examined);
  g_auto (SkRows) rows = sk_reader_select (reader, SK_PARTS_SUMMARY, NEW_OWN_GAMES, self->examined);

  /* While @last is on a row, both queries see the same snapshot of the archive. */
  if (!sk_rows_next (&last))
    return;
  while (sk_rows_next (&rows)) {
    self->examined = rows.row.summary.end_order;
    g_array_append_val (self->end_orders, self->examined);
  }
  if (reader->error == NULL)
    self->examined = last.row.summary.end_order;
}

static void
add_game (SkProgress *progress, const SkRow *row)
{
  const SkSummary *summary = &row->summary;
  SkSide side = summary->seats[SK_WHITE].kind == SK_SEAT_PERSON ? SK_WHITE : SK_BLACK;
  const SkSeat *other = &summary->seats[sk_side_other (side)];
  SkOwnGame game = { .id = summary->id,
                     .plies = summary->plies,
                     .score = sk_score_for (side, summary->result.winner),
                     .summary = row->review_summary };

  if (row->rated && other->kind == SK_SEAT_COMPUTER) {
    game.level = other->matched ? 0 : other->level;
    game.opponent = sk_seat_rating (other, &summary->rules);
  }
  sk_progress_add (progress, &game);
}

SkProgress *
sk_own_games_read_progress (SkOwnGames *self, SkReader *reader)
{
  g_auto (SkRows) rows = sk_reader_select (reader, SK_PARTS_SUMMARY | SK_PART_EXTRAS,
                                           "end_order = ?1 AND NOT deleted", 0);
  SkProgress *progress = sk_progress_new ();

  find_new (self, reader);
  for (guint i = 0; i < self->end_orders->len; i++)
    if (sk_rows_find (&rows, g_array_index (self->end_orders, gint64, i)) && !rows.row.damaged)
      add_game (progress, &rows.row);
  return progress;
}
