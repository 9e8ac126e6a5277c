#include <errno.h>
#include <math.h>
#include <signal.h>

#include "app/cli/command.h"
#include "app/cli/ugi/contest.h"

#define DEFAULT_GAMES 100
#define DEFAULT_MOVE_MS 100
#define DEFAULT_PATIENCE_MS 5000
#define MAX_GAMES 10000000
#define MAX_JOBS 256
#define MAX_ODDS 1000
#define MAX_CLOCK_SECONDS 86400
#define MAX_ELO 1000

/* The options as they were typed. */
typedef struct {
  char *games, *jobs, *seed, *patience, *movetime, *nodes, *depth, *clock, *odds, *sprt, *records;
} Texts;

static void
texts_clear (Texts *texts)
{
  char *all[] = { texts->games,    texts->jobs,  texts->seed,   texts->patience,
                  texts->movetime, texts->nodes, texts->depth,  texts->clock,
                  texts->odds,     texts->sprt,  texts->records };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    g_free (all[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, texts_clear)

static gboolean
parse (SkCall *call, Texts *texts, SkContest *contest)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &texts->games,
      N_ ("Games to play, two from each opening (default 100)"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &texts->movetime,
      N_ ("Milliseconds a move (100 if no limit is given)"), "MS" },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &texts->clock, N_ ("Seconds a game, plus seconds a move"),
      "10+0.1" },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &texts->nodes, N_ ("Nodes a move"), "N" },
    { "depth", 0, 0, G_OPTION_ARG_STRING, &texts->depth, N_ ("Plies to search a move"), "N" },
    { "odds", 0, 0, G_OPTION_ARG_STRING, &texts->odds,
      N_ ("Give the second engine N times the time or nodes"), "N" },
    { "first-option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &contest->entrants[0].options,
      N_ ("Set an option of the first engine; may be repeated"), N_ ("NAME=VALUE") },
    { "second-option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &contest->entrants[1].options,
      N_ ("Set an option of the second engine; may be repeated"), N_ ("NAME=VALUE") },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &texts->sprt,
      N_ ("Stop once the first engine’s lead is shown to be the one or the other"), "ELO0,ELO1" },
    { "records", 0, 0, G_OPTION_ARG_FILENAME, &texts->records, N_ ("Add the games to this file"),
      N_ ("FILE") },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &texts->jobs,
      N_ ("Games to play at once (default one for each processor)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &texts->seed, N_ ("Chooses the openings (default 1)"),
      "N" },
    { "patience", 0, 0, G_OPTION_ARG_STRING, &texts->patience,
      N_ ("How late an answer may be before it loses the game (default 5000)"), "MS" },
    G_OPTION_ENTRY_NULL,
  };

  return sk_call_parse (call, entries);
}

static gboolean
read_number (const SkCall *call, const char *name, const char *text, int most, int *number)
{
  return text == NULL || sk_call_read_number (call, name, text, 1, most, number);
}

/* Reads "A" or "A<separator>B", each at most @most in size. */
static gboolean
read_pair (const char *text, char separator, double most, double pair[2])
{
  char *end;

  pair[0] = g_ascii_strtod (text, &end);
  pair[1] = 0;
  if (end != text && *end == separator) {
    text = end + 1;
    pair[1] = g_ascii_strtod (text, &end);
  }
  return end != text && *end == '\0' && fabs (pair[0]) <= most && fabs (pair[1]) <= most;
}

static gboolean
refuse (const SkCall *call, const char *name, const char *example, const char *text)
{
  sk_call_misuse (call, sk_translate (call->language, "%s takes a value such as %s, not “%s”"),
                  name, example, text);
  return FALSE;
}

static gboolean
read_limits (const SkCall *call, const Texts *texts, SkEntrant *entrants)
{
  int time_ms = texts->clock || texts->nodes || texts->depth ? 0 : DEFAULT_MOVE_MS;
  int nodes = 0, depth = 0, odds = 1;
  double clock[2] = { 0 };

  if (!read_number (call, "--movetime", texts->movetime, G_MAXINT, &time_ms) ||
      !read_number (call, "--nodes", texts->nodes, G_MAXINT, &nodes) ||
      !read_number (call, "--depth", texts->depth, SK_MAX_DEPTH, &depth) ||
      !read_number (call, "--odds", texts->odds, MAX_ODDS, &odds))
    return FALSE;
  if (texts->clock && (!read_pair (texts->clock, '+', MAX_CLOCK_SECONDS, clock) ||
                       clock[0] < 0.001 || clock[1] < 0))
    return refuse (call, "--clock", "10+0.1", texts->clock);

  for (int i = 0; i < 2; i++) {
    gint64 share = i == 0 ? 1 : odds;

    entrants[i].time_ms = share * time_ms;
    entrants[i].nodes = share * nodes;
    entrants[i].depth = depth;
    entrants[i].clock =
        (SkTimeLeft){ share * llround (1000 * clock[0]), share * llround (1000 * clock[1]) };
  }
  return TRUE;
}

static gboolean
read_entrant (const SkCall *call, const char *command, const char *option_name, SkEntrant *entrant)
{
  g_autoptr (GError) error = NULL;

  for (char **option = entrant->options; option && *option; option++)
    if (strchr (*option, '=') == NULL || strpbrk (*option, "\r\n"))
      return refuse (call, option_name, "Level=3", *option);
  if (g_shell_parse_argv (command, NULL, &entrant->command, &error))
    return TRUE;
  sk_call_misuse (call, "%s", error->message);
  return FALSE;
}

static gboolean
read_contest (const SkCall *call, const Texts *texts, SkContest *contest)
{
  double bounds[2] = { 0 };

  if (texts->sprt && (!read_pair (texts->sprt, ',', MAX_ELO, bounds) || bounds[0] >= bounds[1]))
    return refuse (call, "--sprt", "0,10", texts->sprt);
  contest->sprt = texts->sprt != NULL;
  contest->elo0 = bounds[0];
  contest->elo1 = bounds[1];
  contest->rules = call->rules;
  return read_number (call, "--games", texts->games, MAX_GAMES, &contest->games) &&
         read_number (call, "--jobs", texts->jobs, MAX_JOBS, &contest->jobs) &&
         read_number (call, "--seed", texts->seed, G_MAXINT, &contest->seed) &&
         read_number (call, "--patience", texts->patience, G_MAXINT, &contest->patience_ms) &&
         read_limits (call, texts, contest->entrants) &&
         read_entrant (call, call->arguments[0], "--first-option", &contest->entrants[0]) &&
         read_entrant (call, call->arguments[1], "--second-option", &contest->entrants[1]);
}

static void
print_outcome (const SkContest *contest, const SkOutcome *outcome)
{
  SkLanguage language = contest->language;
  g_autofree char *summary = sk_contest_summary (contest, &outcome->tally);
  double ratio = sk_tally_likelihood_ratio (&outcome->tally, contest->elo0, contest->elo1);

  printf (sk_translate (language, "%s against %s\n"), contest->entrants[0].name,
          contest->entrants[1].name);
  for (int i = 0; i < 2; i++)
    if (outcome->forfeits[i] > 0)
      printf (sk_translate (language, "Games forfeited by %s: %d\n"), contest->entrants[i].name,
              outcome->forfeits[i]);
  if (contest->sprt && fabs (ratio) < SK_SPRT_BOUND)
    puts (sk_translate (language, "SPRT: no verdict yet"));
  else if (contest->sprt)
    printf (sk_translate (language, "SPRT: %s is accepted\n"), ratio > 0 ? "H1" : "H0");
  puts (summary);
}

static SkExit
play (const SkCall *call, SkContest *contest, const char *records)
{
  g_autoptr (GError) error = NULL;
  SkOutcome outcome;

  signal (SIGPIPE, SIG_IGN);
  for (int i = 0; i < 2; i++)
    if (!sk_entrant_check (&contest->entrants[i], contest->patience_ms, call->language, &error))
      return sk_call_fail (call, "%s", error->message);
  if (strcmp (contest->entrants[0].name, contest->entrants[1].name) == 0) {
    g_autofree char *name = contest->entrants[1].name;

    contest->entrants[1].name = g_strconcat (name, " (2)", NULL);
  }
  if (records && !(contest->records = fopen (records, "ae")))
    return sk_call_fail (call, "%s: %s", records, g_strerror (errno));

  outcome = sk_contest_run (contest);
  if (contest->records)
    fclose (contest->records);
  if (sk_tally_games (&outcome.tally) > 0)
    print_outcome (contest, &outcome);
  if (outcome.write_error)
    return sk_call_fail (call, "%s: %s", records, g_strerror (outcome.write_error));
  if (outcome.interrupted)
    return sk_call_fail (call, "%s", sk_translate (call->language, "The match was interrupted"));
  return SK_EXIT_OK;
}

static SkExit
run (SkCall *call)
{
  g_auto (Texts) texts = { NULL };
  SkContest contest = {
    .language = call->language,
    .games = DEFAULT_GAMES,
    .jobs = (int) g_get_num_processors (),
    .seed = 1,
    .patience_ms = DEFAULT_PATIENCE_MS,
  };
  SkExit status = SK_EXIT_USAGE;

  if (parse (call, &texts, &contest) && read_contest (call, &texts, &contest))
    status = play (call, &contest, texts.records);
  sk_entrant_clear (&contest.entrants[0]);
  sk_entrant_clear (&contest.entrants[1]);
  return status;
}

const SkCommand sk_command_match = {
  .name = "match",
  .parameters = N_ ("COMMAND COMMAND"),
  .summary = N_ ("Play two UGI engines against each other"),
  .min_arguments = 2,
  .max_arguments = 2,
  .takes_rules = TRUE,
  .run = run,
};
