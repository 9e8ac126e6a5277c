/* The contest command: its options and its entrants. */
#include "config.h"

#include <stdio.h>

#include "app/cli/contest-runner.h"
#include "core/base/printable.h"
#include "core/engine/computer.h"
#include "core/ugi/program-driver.h"

/* The caller frees *@levels. */
static void
parse (SkCommandLine *cmdline, SkContestRunner *runner, GStrv *levels, int *patience_ms)
{
  SkContestTerms *terms = &runner->terms;
  gboolean swiss = FALSE, no_openings = FALSE;
  int seed = 1, size, most;
  const SkOption options[] = {
    { "name", SK_OPTION_BYTES, &runner->name, N_ ("The contest’s name"), N_ ("NAME") },
    { "level", SK_OPTION_LIST, levels, N_ ("Enter the computer at this level; may be repeated"),
      "N" },
    { "format", SK_OPTION_CHOICE, &swiss, N_ ("Who meets whom (default round-robin)"),
      "round-robin|swiss" },
    { "rounds", SK_OPTION_COUNT, &terms->rounds,
      N_ ("The rounds of a Swiss (default: by the number of entrants)"), "N", SK_MAX_SWISS_ROUNDS },
    { "games-per-pair", SK_OPTION_COUNT, &terms->games_per_pair,
      N_ ("Games that each pair plays (default 2)"), "N", SK_MAX_GAMES_PER_PAIR },
    { "clock", SK_OPTION_CLOCK, &terms->time,
      N_ ("Seconds a game, plus seconds a move (default 10+0.1)"), "10+0.1" },
    { "openings", SK_OPTION_CHOICE, &no_openings,
      N_ ("Whether games begin with four given moves (default varied)"), "varied|none" },
    { "seed", SK_OPTION_COUNT, &seed, N_ ("Chooses the openings (default 1)"), "N", G_MAXINT },
    { "jobs", SK_OPTION_COUNT, &runner->jobs,
      N_ ("Games to play at once (default one for each processor)"), "N", SK_MAX_ENTRANTS },
    { "patience", SK_OPTION_COUNT, patience_ms,
      N_ ("How long an engine may take to get ready (default 5000)"), "MS", G_MAXINT },
    { "csv", SK_OPTION_FLAG, &runner->csv, N_ ("Print CSV for a spreadsheet"), NULL },
    { "records", SK_OPTION_BYTES, &runner->records, N_ ("Add the games to this file"),
      N_ ("FILE") },
    { "archive", SK_OPTION_BYTES, &runner->archive, N_ ("Keep the contest in this archive"),
      N_ ("FILE") },
#if SK_HAVE_API
    { "port", SK_OPTION_NUMBER, &runner->port,
      N_ ("Serve the contest’s page on this port; 0 picks a free one"), "N", G_MAXUINT16 },
    { "listen", SK_OPTION_TEXT, &runner->address,
      N_ ("Serve the page on this address (default 127.0.0.1)"), N_ ("ADDRESS") },
#endif
    { NULL },
  };

  terms->time = (SkTimeControl){ 10000, 100 };
  sk_command_line_parse (cmdline, options);
  terms->format = swiss ? SK_SWISS : SK_ROUND_ROBIN;
  terms->varied_openings = !no_openings;
  terms->rules = cmdline->rules;
  terms->seed = seed;
  if (!swiss && terms->rounds != 0)
    sk_cli_usage_error ("%s", _ ("Only a Swiss takes a number of rounds."));
  size = (int) (g_strv_length (cmdline->arguments) + (*levels ? g_strv_length (*levels) : 0));
  most = sk_contest_max_entrants (terms);
  if (size < 2 || size > most)
    sk_cli_usage_error (_ ("This contest takes from 2 to %d entrants"), most);
}

static gboolean
is_taken (const SkContestRunner *runner, const char *name)
{
  g_autofree char *key = sk_name_key (name);
  gboolean taken = sk_name_is_built_in (name);

  for (guint i = 0; i < runner->entries->len && !taken; i++) {
    g_autofree char *its_key = sk_name_key (g_array_index (runner->entries, SkEntry, i).name);

    taken = g_strcmp0 (key, its_key) == 0;
  }
  return taken;
}

/* An engine's own name may be invalid, or the same as another entrant's. */
static char *
find_free_name (const SkContestRunner *runner, const char *wanted)
{
  g_autofree char *whole = sk_printable_line (wanted, SK_MAX_NAME);
  g_autofree char *clean = sk_name_clean (whole, NULL);
  char *name = g_strdup (clean ? clean : "?");
  g_autofree char *stem = sk_printable_line (name, SK_MAX_NAME - strlen (" (256)"));

  for (int number = 2; is_taken (runner, name); number++) {
    g_free (name);
    name = g_strdup_printf ("%s (%d)", stem, number);
  }
  return name;
}

/* @argument is a command, perhaps after "NAME=". */
static SkExit
enter_engine (const SkCommandLine *cmdline, SkContestRunner *runner, const char *argument,
              int patience_ms)
{
  size_t length = strcspn (argument, "= /");
  gboolean named = length > 0 && argument[length] == '=';
  const char *command = named ? argument + length + 1 : argument;
  g_auto (GStrv) words = NULL;
  g_autofree char *own_name = NULL;
  g_autofree char *given_name = g_strndup (argument, length);
  g_autoptr (GError) error = NULL;
  SkProgram program = { .patience_ms = patience_ms, .language = sk_language_current () };
  SkEntry entry = { NULL };

  if (!g_shell_parse_argv (command, NULL, &words, &error))
    sk_cli_usage_error ("%s", error->message);
  program.command = words;
  own_name = sk_program_check (&program, &cmdline->rules, &error);
  if (own_name == NULL)
    return sk_cli_error ("%s", error->message);

  entry.name = find_free_name (runner, named ? given_name : own_name);
  entry.driver = sk_program_driver_new (&program);
  g_array_append_val (runner->entries, entry);
  if (!named) {
    g_autofree char *shown = sk_printable (command);

    fprintf (stderr, "%s: %s\n", entry.name, shown);
  }
  return SK_EXIT_OK;
}

static void
enter_levels (SkContestRunner *runner, char **levels)
{
  guint entered = 0; /* A bit for each level */

  for (char **level = levels; level && *level; level++) {
    SkEntry entry = { .level = sk_cli_parse_number ("--level", *level, 1, SK_MAX_LEVEL) };

    if (entered & 1U << entry.level)
      sk_cli_usage_error ("--level %d: %s", entry.level, _ ("That entrant is listed twice."));
    entered |= 1U << entry.level;
    g_array_append_val (runner->entries, entry);
  }
}

static void
entry_clear (gpointer data)
{
  SkEntry *entry = data;

  g_free ((char *) entry->name);
  g_clear_pointer (&entry->driver, sk_driver_unref);
}

static SkExit
run (SkCommandLine *cmdline)
{
  g_auto (GStrv) levels = NULL;
  int patience_ms = SK_DEFAULT_PATIENCE_MS;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SkEntry));
  SkContestRunner runner = { .name = _ ("Engine contest"),
                             .terms = SK_CONTEST_TERMS_DEFAULT,
                             .entries = entries,
                             .jobs = (int) g_get_num_processors (),
                             .port = SK_NO_PORT };
  g_autofree char *name = NULL;

  g_array_set_clear_func (entries, entry_clear);
  parse (cmdline, &runner, &levels, &patience_ms);
  enter_levels (&runner, levels);
  for (char **argument = cmdline->arguments; *argument; argument++)
    if (enter_engine (cmdline, &runner, *argument, patience_ms) != SK_EXIT_OK)
      return SK_EXIT_FAILURE;
  runner.name = name = sk_printable_line (runner.name, SK_MAX_CONTEST_NAME);
  return sk_contest_runner_run (&runner);
}

const SkCommand sk_command_contest = {
  .name = "contest",
  .parameters = N_ ("[NAME=]COMMAND…"),
  .summary = N_ ("Hold a contest among UGI engines on this computer"),
  .max_arguments = G_MAXINT,
  .takes_rules = TRUE,
  .run = run,
};
