/* The standings command, which prints the scores and ratings in an archive. */
#include <stdio.h>

#include "app/cli/archive-option.h"
#include "core/base/decimal.h"

static void
print_table (const GArray *list, gboolean filtered)
{
  const char *player = _ ("Player");
  int width = sk_text_width (player);

  for (guint i = 0; i < list->len; i++)
    width = MAX (width, sk_text_width (g_array_index (list, SkStanding, i).name));

  printf ("%4s  %-*s %7s %7s %7s %7s %7s %7s %7s\n", "", width, player, _ ("Games"), _ ("Wins"),
          _ ("Draws"), _ ("Losses"), _ ("Pieces"), _ ("Points"), _ ("Rating"));
  for (guint i = 0; i < list->len; i++) {
    const SkStanding *row = &g_array_index (list, SkStanding, i);

    printf ("%4d  %s%*s %7d %7d %7d %7d %+7d %7s %7d", row->rank, row->name,
            width - sk_text_width (row->name), "", sk_tally_games (&row->tally), row->tally.wins,
            row->tally.draws, row->tally.losses, row->piece_difference,
            sk_decimal (sk_language_current (), "%.1f", sk_tally_points (&row->tally)).text,
            sk_rating_value (row->rating));
    if (sk_rating_is_provisional (row->rating))
      putchar ('?');
    else if (row->rating.deviation > 0)
      printf (" ± %d", sk_rating_margin (row->rating));
    putchar ('\n');
  }
  printf ("\n%s\n%s\n", _ ("± is a 95% range."),
          _ ("A rating with ? is provisional. Games against the computer settle it."));
  if (filtered)
    puts (_ ("These ratings come only from the games with these rules."));
}

static SkExit
run (SkCommandLine *cmdline)
{
  const char *path = NULL;
  const char *size = NULL;
  const char *steps = NULL;
  gboolean csv = FALSE, by_points = FALSE;
  const SkOption options[] = {
    SK_ARCHIVE_OPTION (&path),
    { "csv", SK_OPTION_FLAG, &csv, N_ ("Print CSV for a spreadsheet"), NULL },
    { "size", SK_OPTION_TEXT, &size, N_ ("Only games on this board"), "6|8" },
    { "steps", SK_OPTION_TEXT, &steps, N_ ("Only games with this rule for steps"), "any|forward" },
    { "order", SK_OPTION_CHOICE, &by_points, N_ ("What to rank players by (default: rating)"),
      "rating|points" },
    { NULL },
  };
  g_autoptr (SkHistory) history = NULL;
  g_autoptr (GArray) list = NULL;
  g_autoptr (GError) error = NULL;
  SkQuery query = { 0 };

  sk_command_line_parse (cmdline, options);
  sk_command_line_parse_rules (cmdline, size, steps);
  query.size = size ? cmdline->rules.size : 0;
  query.steps = steps ? 1U << cmdline->rules.steps : 0;
  query.ranking = by_points ? SK_RANKING_POINTS : SK_RANKING_RATING;
  path = sk_cli_archive_path (cmdline, path, SK_HOST_WINDOW);
  history = sk_history_new (path, NULL);
  list = sk_history_standings_sync (history, &query, &error);
  if (list == NULL)
    return sk_cli_archive_error (path, error);

  if (csv) {
    g_autofree char *text = sk_standings_csv (list);

    fputs (text, stdout);
  } else {
    print_table (list, size || steps);
  }
  return SK_EXIT_OK;
}

const SkCommand sk_command_standings = {
  .name = "standings",
  .summary = N_ ("Print the scores and ratings in an archive"),
  .run = run,
};
