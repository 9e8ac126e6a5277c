#include "core/store/archive/game-row.h"

#include "core/rules/notation/notation.h"
#include "core/store/archive/archive-private.h"

/* Every move rewrites all of a game's times, so they are packed. Each is the time plus one, in
 * LEB128: seven bits to a byte, the low ones first, with the top bit set while more follow. */
#define MAX_TIME_BYTES 9

static guint8 *
pack_time (guint8 *at, gint64 ms)
{
  guint64 rest = (guint64) (ms + 1);

  for (; rest >= 0x80; rest >>= 7)
    *at++ = (guint8) (rest | 0x80);
  *at = (guint8) rest;
  return at + 1;
}

/* Takes the next time from @blob. Past its end, every time is SK_NO_TIME. */
static gint64
unpack_time (SkBlob *blob, gint64 most)
{
  gint64 value = 0;

  for (int shift = 0; blob->length > 0 && shift < 7 * MAX_TIME_BYTES; shift += 7) {
    blob->length--;
    value |= (gint64) (*blob->bytes & 0x7f) << shift;
    if (*blob->bytes++ < 0x80)
      break;
  }
  return MIN (value - 1, most);
}

static SkPly
read_ply (const SkGameState *state, const SkRow *row, gsize index, SkBlob *timing)
{
  SkPly ply = { { row->moves.bytes[2 * index], row->moves.bytes[2 * index + 1] } };
  gint64 left_ms = 0;

  ply.spent_ms = (int) unpack_time (timing, G_MAXINT);
  if (sk_clock_is_used (&state->clock))
    left_ms = unpack_time (timing, SK_MAX_LEFT_US / G_TIME_SPAN_MILLISECOND);
  ply.left_us = left_ms == SK_NO_TIME ? SK_NO_TIME : left_ms * G_TIME_SPAN_MILLISECOND;
  if (index < row->times.length / sizeof ply.left_us) {
    memcpy (&ply.left_us, row->times.bytes + index * sizeof ply.left_us, sizeof ply.left_us);
    ply.left_us = CLAMP (GINT64_FROM_LE (ply.left_us), 0, SK_MAX_LEFT_US);
  }
  return ply;
}

/* Fills the state's line, which includes moves that can be redone, and plays it up to @plies. */
static gboolean
play_line (SkGameState *state, const SkRow *row)
{
  const SkSummary *summary = &row->summary;
  SkBlob timing = row->timing;

  for (gsize i = 0; i < row->moves.length / 2; i++) {
    SkPly ply = read_ply (state, row, i, &timing);

    if (sk_game_is_over (state->game) ||
        sk_game_judge (state->game, ply.move).refusal != SK_REFUSAL_NONE)
      break;
    g_array_append_val (state->line, ply);
    sk_game_play (state->game, ply.move);
  }
  if (sk_game_ply (state->game) < summary->plies)
    return FALSE;

  sk_game_truncate (state->game, summary->plies);
  return sk_game_set_result (state->game, summary->result);
}

SkGameState *
sk_row_load (sqlite3_stmt *statement, const SkRow *row, GError **error)
{
  g_autoptr (SkGameState) state = NULL;
  SkPosition start;

  if (!row->damaged &&
      (row->start == NULL || (sk_position_parse (row->start, &start, SK_ENGLISH, NULL) &&
                              start.board->size == row->summary.rules.size)))
    state = sk_game_state_new (sk_game_new (&row->summary.rules, row->start ? &start : NULL),
                               row->summary.seats, (SkTimeControl){ 0 });
  if (state == NULL || !sk_columns_read_state (statement, state) || !play_line (state, row)) {
    sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, row->summary.id);
    return NULL;
  }
  g_strlcpy (state->id.text, row->summary.id, sizeof state->id.text);
  state->started = row->summary.started;
  state->ended = row->summary.ended;
  state->kept_rated = row->rated && row->summary.status == SK_STATUS_OVER;
  if (row->contest != NULL)
    g_strlcpy (state->terms.contest, row->contest, sizeof state->terms.contest);
  if (row->remarks > 0)
    sk_database_load_remarks (sqlite3_db_handle (statement), state, row->remarks);
  return g_steal_pointer (&state);
}

void
sk_row_bind (sqlite3_stmt *save, gboolean whole, const SkGameState *state)
{
  const SkPosition *position = sk_game_position (state->game);
  SkUnrated unrated = whole ? sk_game_state_unrated (state) : SK_RATED;
  SkPositionText start;
  g_autofree char *white = whole ? sk_game_state_player_key (state, SK_WHITE) : NULL;
  g_autofree char *black = whole ? sk_game_state_player_key (state, SK_BLACK) : NULL;
  /* A take-back restores a clock to the microsecond. */
  gboolean timed =
      sk_clock_is_used (&state->clock) && !sk_game_state_has_seat (state, SK_SEAT_REMOTE);
  guint length = state->line->len;
  g_autofree SkMove *moves = g_new (SkMove, length);
  g_autofree gint64 *times = g_new (gint64, timed ? length : 0);
  g_autofree guint8 *timing = g_malloc ((gsize) length * 2 * MAX_TIME_BYTES);
  guint8 *packed = timing;
  SkRow row = {
    .summary = { .id = (char *) state->id.text,
                 .started = state->started,
                 .ended = state->ended,
                 .seats = { state->seats[SK_WHITE], state->seats[SK_BLACK] },
                 .rules = *sk_game_rules (state->game),
                 .status = sk_game_state_status (state),
                 .plies = sk_game_ply (state->game),
                 .result = sk_game_result (state->game),
                 .unrated = unrated },
    .contest = state->terms.contest,
    .keys = { white, black },
    .rated = unrated == SK_RATED,
    .white_lead = sk_position_lead (position, SK_WHITE),
    .moves = { (guint8 *) moves, length * sizeof *moves },
    .times = { (guint8 *) times, length * sizeof *times },
    .remarks = (int) state->remarks.list->len,
  };

  G_STATIC_ASSERT (sizeof *moves == 2);
  for (guint i = 0; i < length; i++) {
    moves[i] = g_array_index (state->line, SkPly, i).move;
    if (timed)
      times[i] = GINT64_TO_LE (g_array_index (state->line, SkPly, i).left_us);
    packed = pack_time (packed, g_array_index (state->line, SkPly, i).spent_ms);
    if (sk_clock_is_used (&state->clock))
      packed = pack_time (packed, sk_game_state_left_ms (state, (int) i));
  }
  row.timing = (SkBlob){ timing, (gsize) (packed - timing) };
  if (whole && !sk_game_has_usual_start (state->game)) {
    start = sk_position_text (sk_game_position_at (state->game, 0));
    row.start = start.text;
  }
  sk_columns_bind (save, whole, &row, state);
}
