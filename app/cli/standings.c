#include <stdio.h>

#include "app/cli/archive.h"
#include "core/base/decimal.h"

static void
print_table (const GArray *list, SkRanking ranking, SkLanguage language)
{
  const char *player = sk_translate (language, "Player");
  int width = sk_text_width (player);

  for (guint i = 0; i < list->len; i++)
    width = MAX (width, sk_text_width (g_array_index (list, SkStanding, i).name));

  printf ("%4s  %-*s %7s %7s %7s %7s %7s %11s", "", width, player, sk_translate (language, "Games"),
          sk_translate (language, "Wins"), sk_translate (language, "Draws"),
          sk_translate (language, "Losses"), sk_translate (language, "Pieces"),
          sk_translate (language, "Rating"));
  if (ranking == SK_RANKING_POINTS)
    printf (" %7s", sk_translate (language, "Points"));
  putchar ('\n');
  for (guint i = 0; i < list->len; i++) {
    const SkStanding *row = &g_array_index (list, SkStanding, i);

    printf ("%4u  %s%*s %7d %7d %7d %7d %+7d %5.0f ± %3.0f", i + 1, row->name,
            width - sk_text_width (row->name), "", sk_tally_games (&row->tally), row->tally.wins,
            row->tally.draws, row->tally.losses, row->piece_difference, row->rating.rating,
            row->rating.deviation);
    if (ranking == SK_RANKING_POINTS)
      printf (" %7s", sk_decimal (language, "%.1f", sk_tally_points (&row->tally)).text);
    putchar ('\n');
  }
}

static SkExit
run (SkCall *call)
{
  const char *path = NULL;
  const char *size = NULL;
  const char *steps = NULL;
  const char *order = NULL;
  gboolean csv = FALSE, by_points;
  const GOptionEntry entries[] = {
    SK_ARCHIVE_OPTION (&path),
    { "csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_ ("Print CSV for a spreadsheet"), NULL },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("Only games on this board"), "6|8" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps, N_ ("Only games with this rule for steps"),
      "any|forward" },
    { "order", 0, 0, G_OPTION_ARG_STRING, &order, N_ ("What to rank players by (default: rating)"),
      "rating|points" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SkHistory) history = NULL;
  g_autoptr (GArray) list = NULL;
  g_autoptr (GError) error = NULL;
  SkQuery query = { 0 };

  if (!sk_call_parse (call, entries) || !sk_call_read_rules (call, size, steps, NULL) ||
      !sk_call_read_choice (call, "--order", order, "rating", "points", &by_points))
    return SK_EXIT_USAGE;

  query.size = size ? call->rules.size : 0;
  query.steps = steps ? 1U << call->rules.steps : 0;
  query.ranking = by_points ? SK_RANKING_POINTS : SK_RANKING_RATING;
  path = sk_call_archive_path (call, path, SK_HOST_WINDOW);
  history = sk_history_new (path, NULL);
  list = sk_history_standings_sync (history, &query, &error);
  if (list == NULL)
    return sk_call_fail_on_archive (call, path, error);

  if (csv) {
    g_autofree char *text = sk_standings_csv (list);

    fputs (text, stdout);
  } else {
    print_table (list, query.ranking, call->language);
  }
  return SK_EXIT_OK;
}

const SkCommand sk_command_standings = {
  .name = "standings",
  .summary = N_ ("Print the scores and ratings in an archive"),
  .run = run,
};
