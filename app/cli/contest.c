#include "config.h"

#include <stdio.h>

#include "app/cli/contest-runner.h"
#include "core/base/printable.h"
#include "core/engine/computer.h"
#include "core/ugi/program.h"

/* The options as they were typed. */
typedef struct {
  char *name, *format, *rounds, *games_per_pair, *openings, *seed, *clock, *patience, *jobs, *port;
  char **levels;
} Texts;

static gboolean
parse (SkCall *call, Texts *texts, SkContestRunner *runner)
{
  const GOptionEntry entries[] = {
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &texts->name, N_ ("The contest’s name"), N_ ("NAME") },
    { "level", 0, 0, G_OPTION_ARG_STRING_ARRAY, &texts->levels,
      N_ ("Enter the computer at this level; may be repeated"), "N" },
    { "format", 0, 0, G_OPTION_ARG_STRING, &texts->format,
      N_ ("Who meets whom (default round-robin)"), "round-robin|swiss" },
    { "rounds", 0, 0, G_OPTION_ARG_STRING, &texts->rounds,
      N_ ("The rounds of a Swiss (default: by the number of entrants)"), "N" },
    { "games-per-pair", 0, 0, G_OPTION_ARG_STRING, &texts->games_per_pair,
      N_ ("Games that each pair plays (default 2)"), "N" },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &texts->clock,
      N_ ("Seconds a game, plus seconds a move (default 10+0.1)"), "10+0.1" },
    { "openings", 0, 0, G_OPTION_ARG_STRING, &texts->openings,
      N_ ("Whether games begin with four given moves (default varied)"), "varied|none" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &texts->seed, N_ ("Chooses the openings (default 1)"),
      "N" },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &texts->jobs,
      N_ ("Games to play at once (default one for each processor)"), "N" },
    { "patience", 0, 0, G_OPTION_ARG_STRING, &texts->patience,
      N_ ("How long an engine may take to get ready (default 5000)"), "MS" },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &runner->csv, N_ ("Print CSV for a spreadsheet"), NULL },
    { "records", 0, 0, G_OPTION_ARG_FILENAME, &runner->records, N_ ("Add the games to this file"),
      N_ ("FILE") },
    { "archive", 0, 0, G_OPTION_ARG_FILENAME, &runner->archive,
      N_ ("Keep the contest in this archive"), N_ ("FILE") },
#if SK_HAVE_API
    { "port", 0, 0, G_OPTION_ARG_STRING, &texts->port,
      N_ ("Serve the contest’s page on this port; 0 picks a free one"), "N" },
    { "listen", 0, 0, G_OPTION_ARG_STRING, &runner->address,
      N_ ("Serve the page on this address (default 127.0.0.1)"), N_ ("ADDRESS") },
#endif
    G_OPTION_ENTRY_NULL,
  };

  return sk_call_parse (call, entries);
}

static gboolean
read_terms (const SkCall *call, const Texts *texts, SkContestTerms *terms)
{
  gboolean swiss, plain;
  int seed = 1;

  if (!sk_call_read_choice (call, "--format", texts->format, "round-robin", "swiss", &swiss) ||
      !sk_call_read_choice (call, "--openings", texts->openings, "varied", "none", &plain) ||
      !sk_call_read_count (call, "--rounds", texts->rounds, SK_MAX_SWISS_ROUNDS, &terms->rounds) ||
      !sk_call_read_count (call, "--games-per-pair", texts->games_per_pair, SK_MAX_GAMES_PER_PAIR,
                           &terms->games_per_pair) ||
      !sk_call_read_count (call, "--seed", texts->seed, G_MAXINT, &seed) ||
      !sk_call_read_clock (call, texts->clock ? texts->clock : "10+0.1", &terms->time))
    return FALSE;
  terms->format = swiss ? SK_SWISS : SK_ROUND_ROBIN;
  terms->varied_openings = !plain;
  terms->rules = call->rules;
  terms->seed = seed;
  if (swiss || texts->rounds == NULL)
    return TRUE;
  sk_call_misuse (call, "%s",
                  sk_translate (call->language, "Only a Swiss takes a number of rounds."));
  return FALSE;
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

/* Engines may call themselves anything, and several the same. */
static char *
find_free_name (const SkContestRunner *runner, const char *wish)
{
  g_autofree char *whole = sk_printable_line (wish, SK_MAX_NAME);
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
enter_engine (const SkCall *call, SkContestRunner *runner, const char *argument, int patience_ms)
{
  size_t length = strcspn (argument, "= /");
  gboolean named = length > 0 && argument[length] == '=';
  const char *command = named ? argument + length + 1 : argument;
  g_auto (GStrv) words = NULL;
  g_autofree char *own_name = NULL;
  g_autofree char *given_name = g_strndup (argument, length);
  g_autoptr (GError) error = NULL;
  SkProgram program = { .patience_ms = patience_ms, .language = call->language };
  SkEntry entry = { NULL };

  if (!g_shell_parse_argv (command, NULL, &words, &error))
    return sk_call_misuse (call, "%s", error->message);
  program.command = words;
  own_name = sk_program_check (&program, &call->rules, &error);
  if (own_name == NULL)
    return sk_call_fail (call, "%s", error->message);

  entry.name = find_free_name (runner, named ? given_name : own_name);
  entry.driver = sk_program_driver_new (&program);
  g_array_append_val (runner->entries, entry);
  if (!named) {
    g_autofree char *shown = sk_printable (command);

    fprintf (stderr, "%s: %s\n", entry.name, shown);
  }
  return SK_EXIT_OK;
}

static SkExit
enter_all (const SkCall *call, const Texts *texts, SkContestRunner *runner)
{
  guint size =
      g_strv_length (call->arguments) + (texts->levels ? g_strv_length (texts->levels) : 0);
  int most = sk_contest_max_entrants (&runner->terms), patience_ms = SK_DEFAULT_PATIENCE_MS;
  SkExit status = SK_EXIT_OK;
  guint levels = 0;

  if (size < 2 || (int) size > most)
    return sk_call_misuse (
        call, sk_translate (call->language, "This contest takes from 2 to %d entrants"), most);
  if (!sk_call_read_count (call, "--patience", texts->patience, G_MAXINT, &patience_ms))
    return SK_EXIT_USAGE;
  for (char **level = texts->levels; level && *level; level++) {
    SkEntry entry = { NULL };

    if (!sk_call_read_count (call, "--level", *level, SK_MAX_LEVEL, &entry.level))
      return SK_EXIT_USAGE;
    if (levels & 1U << entry.level)
      return sk_call_misuse (call, "--level %d: %s", entry.level,
                             sk_translate (call->language, "That entrant is listed twice."));
    levels |= 1U << entry.level;
    g_array_append_val (runner->entries, entry);
  }
  for (char **argument = call->arguments; *argument && status == SK_EXIT_OK; argument++)
    status = enter_engine (call, runner, *argument, patience_ms);
  return status;
}

static void
entry_clear (gpointer data)
{
  SkEntry *entry = data;

  g_free ((char *) entry->name);
  g_clear_pointer (&entry->driver, sk_driver_unref);
}

static SkExit
run (SkCall *call)
{
  Texts texts = { NULL };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SkEntry));
  SkContestRunner runner = { .terms = SK_CONTEST_TERMS_DEFAULT,
                             .entries = entries,
                             .jobs = (int) g_get_num_processors (),
                             .port = SK_NO_PORT };
  SkExit status = SK_EXIT_USAGE;

  g_array_set_clear_func (entries, entry_clear);
  if (parse (call, &texts, &runner) && read_terms (call, &texts, &runner.terms) &&
      sk_call_read_count (call, "--jobs", texts.jobs, SK_MAX_ENTRANTS, &runner.jobs) &&
      (texts.port == NULL ||
       sk_call_read_number (call, "--port", texts.port, 0, G_MAXUINT16, &runner.port)))
    status = enter_all (call, &texts, &runner);
  if (status == SK_EXIT_OK) {
    g_autofree char *name = sk_printable_line (
        texts.name ? texts.name : sk_translate (call->language, "Engine contest"),
        SK_MAX_CONTEST_NAME);

    runner.name = name;
    status = sk_contest_runner_run (&runner, call);
  }
  g_strfreev (texts.levels);
  return status;
}

const SkCommand sk_command_contest = {
  .name = "contest",
  .parameters = N_ ("[NAME=]COMMAND…"),
  .summary = N_ ("Hold a contest among UGI engines on this computer"),
  .max_arguments = G_MAXINT,
  .takes_rules = TRUE,
  .run = run,
};
