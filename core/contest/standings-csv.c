/* Writes a contest's standings as CSV. */
#include "core/contest/points-and-tie-breaks.h"

static void
append_fraction (GString *csv, int numerator, int denominator)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (csv, ",%s",
                          g_ascii_dtostr (text, sizeof text, (double) numerator / denominator));
}

char *
sk_contest_csv (const SkContest *contest)
{
  g_autoptr (GArray) standings = sk_contest_standings (contest);
  gboolean swiss = contest->terms.format == SK_SWISS;
  GString *csv = g_string_new ("\ufeff");

  g_string_append_printf (csv,
                          "rank,name,points,games,wins,draws,losses,forfeits,byes,%s,"
                          "sonneborn_berger,piece_difference\r\n",
                          swiss ? "buchholz" : "head_to_head");
  for (guint i = 0; i < standings->len; i++) {
    const SkPlacing *row = &g_array_index (standings, SkPlacing, i);

    g_string_append_printf (csv, "%d,", row->rank);
    sk_csv_append_name (csv, row->entrant->name);
    append_fraction (csv, row->halves, 2);
    g_string_append_printf (csv, ",%d,%d,%d,%d,%d,%d", sk_tally_games (&row->tally),
                            row->tally.wins, row->tally.draws, row->tally.losses, row->forfeits,
                            row->byes);
    append_fraction (csv, swiss ? row->buchholz : row->head_to_head, 2);
    append_fraction (csv, row->sonneborn_berger, 4);
    g_string_append_printf (csv, ",%d\r\n", row->piece_difference);
  }
  return g_string_free (csv, FALSE);
}
