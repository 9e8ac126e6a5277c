#include "app/tools/options.h"

#include "core/rules/notation/enum-strings.h"

G_NORETURN static void
misuse (const char *subject, const char *problem)
{
  g_printerr ("%s: %s: %s\n", g_get_prgname (), subject, problem);
  exit (2);
}

SkToolOptions
sk_tool_parse (char **argv, const char *summary, const GOptionEntry *entries)
{
  SkToolOptions options = { SK_RULES_DEFAULT, 1 };
  g_autofree char *steps = NULL;
  const GOptionEntry common[] = {
    { "size", 0, 0, G_OPTION_ARG_INT, &options.rules.size, "The size of the board (6)", "6|8" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps, "Where a step may go (any)", "any|forward" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "The same seed gives the same result (1)",
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, common, NULL);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &words, &error))
    misuse ("options", error->message);
  if (words[1] != NULL)
    misuse (words[1], "unexpected argument");
  if (!sk_size_is_valid (options.rules.size))
    misuse ("size", "must be 6 or 8");
  if (steps && !sk_steps_parse (steps, &options.rules.steps))
    misuse ("steps", "must be any or forward");
  for (const GOptionEntry *entry = entries; entry->long_name; entry++)
    if (entry->arg == G_OPTION_ARG_INT && *(int *) entry->arg_data < 1)
      misuse (entry->long_name, "must be at least 1");
  return options;
}

void
sk_tool_fail (const char *message)
{
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  exit (1);
}
