#include "app/window/text/wording.h"

#include "core/base/decimal.h"
#include "core/engine/computer.h"
#include "core/record/record.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

#define SECOND_MS 1000
#define MINUTE_MS 60000

char *
sk_player_title (const SkSeat seats[2], SkSide side)
{
  const SkSeat *seat = &seats[side];

  /* Release 1.0 stored a record's names however long they were. */
  if (seat->name != NULL)
    return sk_record_shorten (seat->name);
  if (seat->rating != 0)
    return g_strdup_printf (_ ("Computer · %d"), seat->rating);
  if (seat->kind == SK_SEAT_COMPUTER)
    return g_strdup_printf (_ ("Computer · %s"), _ (sk_level_name (seat->level)));
  if (seat->kind == SK_SEAT_REMOTE)
    return g_strdup (_ ("Empty seat"));
  if (seats[sk_side_other (side)].kind == SK_SEAT_PERSON)
    return g_strdup (sk_side_name (side, sk_language_current ()));
  return g_strdup (_ ("You"));
}

char *
sk_game_title (const SkSeat seats[2])
{
  g_autofree char *white = sk_player_title (seats, SK_WHITE);
  g_autofree char *black = sk_player_title (seats, SK_BLACK);

  return g_strjoin (" – ", white, black, NULL);
}

char *
sk_move_label (const SkPosition *position, SkMove move)
{
  return g_strconcat (sk_point_name (move.from).text,
                      sk_position_is_capture (position, move) ? "×" : "-",
                      sk_point_name (move.to).text, NULL);
}

char *
sk_typeset (char *sentence)
{
  g_autofree char *plain = sentence;
  g_autoptr (GRegex) capture = g_regex_new ("(?<=[a-h][1-8])x(?=[a-h][1-8])", 0, 0, NULL);

  return plain ? g_regex_replace_literal (capture, plain, -1, 0, "×", 0, NULL) : NULL;
}

char *
sk_move_speech (const SkPosition *position, SkMove move)
{
  return g_strdup_printf (sk_position_is_capture (position, move) ? _ ("%s: %s captures %s.")
                                                                  : _ ("%s: %s to %s."),
                          sk_side_name (position->turn, sk_language_current ()),
                          sk_point_name (move.from).text, sk_point_name (move.to).text);
}

static SkDecimal
in_seconds (const char *format, gint64 milliseconds)
{
  return sk_decimal (sk_language_current (), format, (double) milliseconds / SECOND_MS);
}

char *
sk_format_clock (gint64 milliseconds)
{
  gint64 tenths = (milliseconds + 99) / 100;
  int seconds = (int) ((milliseconds + 999) / 1000);

  if (100 * tenths < SK_TENTHS_BELOW_MS)
    return g_strconcat ("0:", in_seconds ("%04.1f", 100 * tenths).text, NULL);
  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

guint
sk_clock_good_for_ms (gint64 milliseconds)
{
  if (milliseconds <= 0)
    return 0;
  return (guint) ((milliseconds - 1) % (milliseconds <= SK_TENTHS_BELOW_MS ? 100 : SECOND_MS)) + 1;
}

char *
sk_time_control_words (SkTimeControl time)
{
  if (time.initial_ms == 0)
    return g_strdup (_ ("No clock"));
  if (time.initial_ms % MINUTE_MS != 0 || time.increment_ms % SECOND_MS != 0)
    return g_strdup_printf (_ ("%s s + %s s"), in_seconds ("%.9g", time.initial_ms).text,
                            in_seconds ("%.9g", time.increment_ms).text);
  return g_strdup_printf (_ ("%d min + %d s"), (int) (time.initial_ms / MINUTE_MS),
                          (int) (time.increment_ms / SECOND_MS));
}

SkSide
sk_lone_person (SkTable *table)
{
  gboolean white = sk_table_seat (table, SK_WHITE)->kind == SK_SEAT_PERSON;
  gboolean black = sk_table_seat (table, SK_BLACK)->kind == SK_SEAT_PERSON;

  if (white == black)
    return SK_NOBODY;
  return white ? SK_WHITE : SK_BLACK;
}

const char *
sk_player_subject (SkTable *table, SkSide side)
{
  const SkSeat *seat = sk_table_seat (table, side);

  if (seat->kind == SK_SEAT_COMPUTER && sk_lone_person (table) != SK_NOBODY)
    return _ ("The computer");
  return seat->name ? seat->name : sk_side_name (side, sk_language_current ());
}

char *
sk_count_forecast (SkTable *table)
{
  const SkPosition *position = sk_game_position (sk_table_game (table));
  SkResult result = sk_table_foresee (table, SK_ENDING_AGREED_COUNT, SK_NOBODY);
  int white = sk_position_count (position, SK_WHITE);
  int black = sk_position_count (position, SK_BLACK);
  int more = MAX (white, black), fewer = MIN (white, black);

  if (result.winner == SK_NOBODY)
    return g_strdup_printf (_ ("It would be a draw, %d to %d."), more, fewer);
  if (sk_lone_person (table) == SK_NOBODY)
    return g_strdup_printf (_ ("%s would win, %d to %d."), sk_player_subject (table, result.winner),
                            more, fewer);
  if (sk_lone_person (table) == result.winner)
    return g_strdup_printf (_ ("You would win, %d to %d."), more, fewer);
  return g_strdup_printf (_ ("You would lose, %d to %d."), fewer, more);
}

void
sk_add_line (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}
