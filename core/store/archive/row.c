#include "core/store/archive/row.h"

#include "core/engine/computer.h"
#include "core/rules/notation/notation.h"
#include "core/store/archive/remarks.h"

gboolean
sk_row_read_summary (sqlite3_stmt *statement, SkRow *row, GError **error)
{
  const SkSeat *seats = row->summary.seats;
  gboolean sound = sk_columns_read (statement, SK_PART_SUMMARY, row) && row->summary.id != NULL &&
                   sk_size_is_valid (row->summary.rules.size);

  for (SkSide side = SK_WHITE; sound && side <= SK_BLACK; side++)
    sound = seats[side].kind != SK_SEAT_COMPUTER || seats[side].level >= SK_MIN_LEVEL;
  return sound || sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, row->summary.id);
}

/* Every move writes them all again, so times are packed: the time plus one, seven bits a byte with
 * the low ones first, and the top bit set while more follow. */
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

/* Takes the next time from @blob. After its end they are all SK_NO_TIME. */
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
read_ply (const SkSheet *sheet, const SkRow *row, gsize index, SkBlob *timing)
{
  SkPly ply = { { row->moves.bytes[2 * index], row->moves.bytes[2 * index + 1] } };
  gint64 left_ms = 0;

  ply.spent_ms = (int) unpack_time (timing, G_MAXINT);
  if (sk_clock_is_used (&sheet->clock))
    left_ms = unpack_time (timing, SK_MAX_LEFT_US / G_TIME_SPAN_MILLISECOND);
  ply.left_us = left_ms == SK_NO_TIME ? SK_NO_TIME : left_ms * G_TIME_SPAN_MILLISECOND;
  if (index < row->times.length / sizeof ply.left_us) {
    memcpy (&ply.left_us, row->times.bytes + index * sizeof ply.left_us, sizeof ply.left_us);
    ply.left_us = CLAMP (GINT64_FROM_LE (ply.left_us), 0, SK_MAX_LEFT_US);
  }
  return ply;
}

/* Fills the line, and plays it as far as the summary says. */
static gboolean
play_line (SkSheet *sheet, const SkRow *row)
{
  const SkSummary *summary = &row->summary;
  SkBlob timing = row->timing;

  for (gsize i = 0; i < row->moves.length / 2; i++) {
    SkPly ply = read_ply (sheet, row, i, &timing);

    if (sk_game_is_over (sheet->game) ||
        sk_game_judge (sheet->game, ply.move).refusal != SK_REFUSAL_NONE)
      break;
    g_array_append_val (sheet->line, ply);
    sk_game_play (sheet->game, ply.move);
  }
  if (sk_game_ply (sheet->game) < summary->plies)
    return FALSE;

  sk_game_truncate (sheet->game, summary->plies);
  return sk_game_set_result (sheet->game, summary->result);
}

SkSheet *
sk_row_read_sheet (sqlite3_stmt *statement, GError **error)
{
  g_autoptr (SkSheet) sheet = NULL;
  SkRow row;
  SkPosition start;

  if (!sk_row_read_summary (statement, &row, error))
    return NULL;
  if (sk_columns_read (statement, SK_PART_LINE, &row) &&
      (row.start == NULL || (sk_position_parse (row.start, &start, SK_ENGLISH, NULL) &&
                             start.board->size == row.summary.rules.size)))
    sheet = sk_sheet_new (sk_game_new (&row.summary.rules, row.start ? &start : NULL),
                          row.summary.seats, (SkTimeControl){ 0 });
  if (sheet == NULL || !sk_columns_read (statement, SK_PART_SHEET, sheet) ||
      !play_line (sheet, &row)) {
    sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, row.summary.id);
    return NULL;
  }
  g_strlcpy (sheet->id.text, row.summary.id, sizeof sheet->id.text);
  sheet->started = row.summary.started;
  sheet->ended = row.summary.ended;
  sheet->kept_rated = row.rated && row.summary.status == SK_STATUS_OVER;
  if (row.summary.contest != NULL)
    g_strlcpy (sheet->terms.contest, row.summary.contest, sizeof sheet->terms.contest);
  if (row.remarks > 0)
    sk_database_load_remarks (sqlite3_db_handle (statement), sheet, row.remarks);
  return g_steal_pointer (&sheet);
}

void
sk_row_bind (sqlite3_stmt *save, gboolean whole, const SkSheet *sheet)
{
  const SkPosition *position = sk_game_position (sheet->game);
  SkUnrated unrated = whole ? sk_sheet_unrated (sheet) : SK_RATED;
  SkPositionText start;
  g_autofree char *white = whole ? sk_sheet_player_key (sheet, SK_WHITE) : NULL;
  g_autofree char *black = whole ? sk_sheet_player_key (sheet, SK_BLACK) : NULL;
  /* A take-back restores a clock to the microsecond. */
  gboolean timed = sk_clock_is_used (&sheet->clock) && !sk_sheet_has_seat (sheet, SK_SEAT_REMOTE);
  guint length = sheet->line->len;
  g_autofree SkMove *moves = g_new (SkMove, length);
  g_autofree gint64 *times = g_new (gint64, timed ? length : 0);
  g_autofree guint8 *timing = g_malloc ((gsize) length * 2 * MAX_TIME_BYTES);
  guint8 *packed = timing;
  SkRow row = {
    .summary = { .id = (char *) sheet->id.text,
                 .started = sheet->started,
                 .ended = sheet->ended,
                 .seats = { sheet->seats[SK_WHITE], sheet->seats[SK_BLACK] },
                 .rules = *sk_game_rules (sheet->game),
                 .status = sk_sheet_status (sheet),
                 .plies = sk_game_ply (sheet->game),
                 .result = sk_game_result (sheet->game),
                 .unrated = unrated,
                 .contest = (char *) sheet->terms.contest },
    .keys = { white, black },
    .rated = unrated == SK_RATED,
    .white_lead = sk_position_lead (position, SK_WHITE),
    .moves = { (guint8 *) moves, length * sizeof *moves },
    .times = { (guint8 *) times, length * sizeof *times },
    .remarks = (int) sheet->remarks.list->len,
  };

  G_STATIC_ASSERT (sizeof *moves == 2);
  for (guint i = 0; i < length; i++) {
    moves[i] = g_array_index (sheet->line, SkPly, i).move;
    if (timed)
      times[i] = GINT64_TO_LE (g_array_index (sheet->line, SkPly, i).left_us);
    packed = pack_time (packed, g_array_index (sheet->line, SkPly, i).spent_ms);
    if (sk_clock_is_used (&sheet->clock))
      packed = pack_time (packed, sk_sheet_left_ms (sheet, (int) i));
  }
  row.timing = (SkBlob){ timing, (gsize) (packed - timing) };
  if (whole && !sk_game_has_usual_start (sheet->game)) {
    start = sk_position_text (sk_game_position_at (sheet->game, 0));
    row.start = start.text;
  }
  sk_columns_bind (save, whole, &row, sheet);
}
