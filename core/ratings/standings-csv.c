/* Writes the standings as CSV. */
#include "core/game/seat.h"
#include "core/ratings/standings.h"

void
sk_csv_append_name (GString *csv, const char *name)
{
  g_autofree char *key = sk_name_key (name); /* Turns a full-width "=" into the plain one */
  g_autoptr (GString) cell = g_string_new (name);

  if (*key != '\0' && strchr ("=+-@", *key))
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  /* Where the decimal mark is a comma, spreadsheets split at semicolons. */
  g_string_append_printf (csv, strpbrk (name, "\",;\t\r\n") ? "\"%s\"" : "%s", cell->str);
}

char *
sk_standings_csv (const GArray *list)
{
  GString *csv =
      g_string_new ("name,games,wins,draws,losses,piece_difference,rating,rating_deviation,"
                    "rank,points\r\n");

  for (guint i = 0; i < list->len; i++) {
    const SkStanding *row = &g_array_index (list, SkStanding, i);

    sk_csv_append_name (csv, row->name);
    g_string_append_printf (csv, ",%d,%d,%d,%d,%d,%d,%ld", sk_tally_games (&row->tally),
                            row->tally.wins, row->tally.draws, row->tally.losses,
                            row->piece_difference, sk_rating_value (row->rating),
                            lround (row->rating.deviation));
    g_string_append_printf (csv, ",%d,%d%s\r\n", row->rank, (int) sk_tally_points (&row->tally),
                            row->tally.draws % 2 ? ".5" : "");
  }
  return g_string_free (csv, FALSE);
}
