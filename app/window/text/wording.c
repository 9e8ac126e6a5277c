#include "app/window/text/wording.h"

#include <math.h>

#include "core/engine/computer.h"
#include "core/record/record.h"
#include "core/rules/notation/sentences.h"

char *
sk_player_title (const SkSeat seats[2], SkSide side)
{
  const SkSeat *seat = &seats[side];

  /* Release 1.0 stored a record's names however long they were. */
  if (seat->name != NULL && !sk_name_is_you (seat->name))
    return sk_record_shorten (seat->name);
  if (seat->rating != 0)
    return g_strdup_printf (_ ("Computer · %s (%d)"), _ (sk_level_name (seat->level)),
                            seat->rating);
  if (seat->kind == SK_SEAT_COMPUTER)
    return g_strdup_printf (_ ("Computer · %s"), _ (sk_level_name (seat->level)));
  if (seat->kind == SK_SEAT_REMOTE)
    return g_strdup (_ ("Empty seat"));
  if (seat->imported || seat->name != NULL || seats[sk_side_other (side)].kind == SK_SEAT_PERSON)
    return g_strdup (sk_side_name (side, sk_language_current ()));
  return g_strdup (_ ("You"));
}

char *
sk_rating_text (SkRating rating)
{
  if (sk_rating_is_provisional (rating))
    return g_strdup_printf (_ ("%d (provisional)"), sk_rating_value (rating));
  return g_strdup_printf ("%d ± %d", sk_rating_value (rating), sk_rating_margin (rating));
}

char *
sk_game_title (const SkSeat seats[2])
{
  g_autofree char *white = sk_player_title (seats, SK_WHITE);
  g_autofree char *black = sk_player_title (seats, SK_BLACK);

  return g_strjoin (" – ", white, black, NULL);
}

SkSide
sk_lone_person (SkTable *table)
{
  gboolean white = sk_table_seat (table, SK_WHITE)->kind == SK_SEAT_PERSON;
  gboolean black = sk_table_seat (table, SK_BLACK)->kind == SK_SEAT_PERSON;

  /* A game that was already over in its record was not played here. */
  if (white == black || (sk_table_seat (table, SK_WHITE)->imported &&
                         sk_table_status (table) == SK_STATUS_OVER && sk_table_ended (table) == 0))
    return SK_NOBODY;
  return white ? SK_WHITE : SK_BLACK;
}

const char *
sk_player_subject (SkTable *table, SkSide side)
{
  const SkSeat *seat = sk_table_seat (table, side);

  if (seat->kind == SK_SEAT_COMPUTER && sk_lone_person (table) != SK_NOBODY)
    return _ ("The computer");
  return seat->name && !sk_name_is_you (seat->name) ? seat->name
                                                    : sk_side_name (side, sk_language_current ());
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

char *
sk_score_label (int score, SkSide side)
{
  long white = lround (100 * sk_winning_chance (side == SK_WHITE ? score : -score));

  return g_strdup_printf ("%ld–%ld", white, 100 - white);
}
