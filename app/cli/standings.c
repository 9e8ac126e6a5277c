#include <stdio.h>

#include "app/cli/archive.h"
#include "core/text/codes.h"

static int
text_width (const char *text)
{
  int width = 0;

  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    width += g_unichar_iszerowidth (character) ? 0 : 1 + g_unichar_iswide (character);
  }
  return width;
}

static void
print_table (const GArray *list, SkLanguage language)
{
  const char *player = sk_translate (language, "Player");
  int width = text_width (player);

  for (guint i = 0; i < list->len; i++)
    width = MAX (width, text_width (g_array_index (list, SkStanding, i).name));

  printf ("%4s  %-*s %7s %7s %7s %7s %7s %11s\n", "", width, player,
          sk_translate (language, "Games"), sk_translate (language, "Wins"),
          sk_translate (language, "Draws"), sk_translate (language, "Losses"),
          sk_translate (language, "Pieces"), sk_translate (language, "Rating"));
  for (guint i = 0; i < list->len; i++) {
    const SkStanding *row = &g_array_index (list, SkStanding, i);

    printf ("%4u  %s%*s %7d %7d %7d %7d %+7d %5.0f ± %3.0f\n", i + 1, row->name,
            width - text_width (row->name), "", sk_tally_games (&row->tally), row->tally.wins,
            row->tally.draws, row->tally.losses, row->piece_difference, row->rating.rating,
            row->rating.deviation);
  }
}

static gboolean
read_filter (const SkCall *call, const char *size, const char *steps, SkQuery *query)
{
  SkSteps wanted;

  if (size && strcmp (size, "6") != 0 && strcmp (size, "8") != 0) {
    sk_call_misuse (call, sk_translate (call->language, "--size takes 6 or 8, not “%s”"), size);
    return FALSE;
  }
  if (steps && !sk_steps_parse (steps, &wanted)) {
    sk_call_misuse (call, sk_translate (call->language, "--steps takes any or forward, not “%s”"),
                    steps);
    return FALSE;
  }
  query->size = size ? g_ascii_digit_value (*size) : 0;
  query->steps = steps ? 1U << wanted : 0;
  return TRUE;
}

static SkExit
run (SkCall *call)
{
  g_autofree char *path = NULL;
  g_autofree char *size = NULL;
  g_autofree char *steps = NULL;
  gboolean csv = FALSE;
  const GOptionEntry entries[] = {
    SK_ARCHIVE_OPTION (&path),
    { "csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_ ("Print CSV for a spreadsheet"), NULL },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("Only games on this board"), "6|8" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps, N_ ("Only games with this rule for steps"),
      "any|forward" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SkHistory) history = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) list = NULL;
  g_autoptr (GError) error = NULL;
  SkQuery query = { 0 };

  if (!sk_call_parse (call, entries) || !read_filter (call, size, steps, &query))
    return SK_EXIT_USAGE;

  history = sk_call_open_history (&path);
  sk_history_standings_async (history, &query, NULL, sk_keep_result, &result);
  list = sk_history_standings_finish (history, sk_await_result (&result), &error);
  if (list == NULL)
    return sk_call_fail_on_archive (call, path, error);

  if (csv) {
    g_autofree char *text = sk_standings_csv (list);

    fputs (text, stdout);
  } else {
    print_table (list, call->language);
  }
  return SK_EXIT_OK;
}

const SkCommand sk_command_standings = {
  .name = "standings",
  .summary = N_ ("Print the scores and ratings in an archive"),
  .run = run,
};
