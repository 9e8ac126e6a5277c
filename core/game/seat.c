#include "core/game/seat.h"

#include "core/base/translate.h"
#include "core/engine/computer.h"

int
sk_seat_rating (const SkSeat *seat, const SkRules *rules)
{
  if (seat->kind != SK_SEAT_COMPUTER)
    return 0;
  return seat->rating ? CLAMP (seat->rating, SK_MIN_RATING, sk_top_rating (rules))
                      : sk_level_rating (rules, seat->level);
}

SkStatus
sk_status_of (const SkSeat seats[2], SkResult result)
{
  if (result.reason != SK_ENDING_NONE)
    return SK_STATUS_OVER;
  if (sk_seat_is_taken (&seats[SK_WHITE]) && sk_seat_is_taken (&seats[SK_BLACK]))
    return SK_STATUS_PLAYING;
  return SK_STATUS_WAITING;
}

const char *
sk_status_code (SkStatus status)
{
  return (const char *[]){ "waiting", "playing", "over" }[status];
}

const char *
sk_seat_kind_code (SkSeatKind kind)
{
  return (const char *[]){ "person", "computer", "remote", "program" }[kind];
}

char *
sk_seat_name (const SkSeat *seat, SkLanguage language)
{
  if (seat->kind == SK_SEAT_COMPUTER)
    return g_strdup_printf ("%s %d", sk_translate (language, "Computer"), seat->level);
  if (seat->kind == SK_SEAT_PERSON && seat->name == NULL)
    return g_strdup (sk_translate (language, "Player"));
  return g_strdup (seat->name);
}

char *
sk_seat_record_name (const SkSeat *seat, const SkRules *rules)
{
  g_autofree char *name = sk_seat_name (seat, SK_ENGLISH);

  if (seat->rating == 0 || (!seat->matched && seat->rating == sk_level_rating (rules, seat->level)))
    return g_steal_pointer (&name);
  return g_strdup_printf ("%s (%d)", name, seat->rating);
}

/* Reads "Computer 3" or "Computer 3 (850)". */
static gboolean
read_computer (const char *name, SkSeat *seat)
{
  const char *rest = sk_name_after_word (name, "Computer");
  g_auto (GStrv) parts = rest && *rest == ' ' ? g_strsplit (rest + 1, " (", 2) : NULL;
  gint64 level, rating = 0;

  if (parts == NULL || parts[0] == NULL ||
      !g_ascii_string_to_signed (parts[0], 10, SK_MIN_LEVEL, SK_MAX_LEVEL, &level, NULL))
    return FALSE;
  if (parts[1] != NULL) {
    char *end;

    rating = g_ascii_strtoll (parts[1], &end, 10);
    if (!g_str_equal (end, ")") || rating < SK_MIN_RATING || rating > SK_MAX_RATING)
      return FALSE;
  }
  *seat = (SkSeat){ .kind = SK_SEAT_COMPUTER, .level = (int) level, .rating = (int) rating };
  return TRUE;
}

SkSeat
sk_seat_from_name (const char *name)
{
  SkSeat computer;

  if (name != NULL && read_computer (name, &computer))
    return computer;
  return (SkSeat){ .kind = SK_SEAT_PERSON, .name = g_strcmp0 (name, "Player") == 0 ? NULL : name };
}
