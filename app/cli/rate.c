/* The rate command, which finds a program's rating by playing it against the computer. */
#include "app/cli/match-command.h"
#include "core/ratings/rating.h"
#include "core/rules/notation/sentences.h"

#define DEFAULT_GAMES 200
#define WANTED_MARGIN 100
#define MAX_FORFEITS 3

/* A game tells most if it is chosen from the results before it, so at first few run at once. */
#define GAMES_PER_JOB 8

/* The computer's clock is made about this long, so that it never hurries. */
#define COMPUTER_MS (3600 * 1000)

typedef struct {
  SkMatchRunner match;
  SkRating rating;
} Rater;

static int
choose_opponent (const Rater *rater)
{
  return CLAMP (10 * (int) lround (rater->rating.rating / 10), SK_MIN_RATING,
                sk_top_rating (&rater->match.rules));
}

/* Returns -1 or 1 if the program is so far below or above every opponent that more games would tell
 * little, and otherwise 0. */
static int
compare_with_scale (const Rater *rater)
{
  int gap = sk_rating_value (rater->rating) - choose_opponent (rater);
  int reach = sk_rating_margin (rater->rating) + WANTED_MARGIN;

  return (gap > reach) - (gap < -reach);
}

static void
on_game_over (SkMatchRunner *match, SkSide side, int opponent, int half_points)
{
  static const char *const results[] = { N_ ("Lost"), N_ ("Drawn"), N_ ("Won") };
  Rater *rater = (Rater *) match;
  int played = sk_match_games (&match->score);

  rater->rating = sk_rating_update (rater->rating, sk_rating_fixed (opponent), half_points / 2.0);
  fprintf (stderr, _ ("%3d  %s against %4d: %-6s  %4d ± %d\n"), played,
           sk_side_name (side, sk_language_current ()), opponent, _ (results[half_points]),
           sk_rating_value (rater->rating), sk_rating_margin (rater->rating));
  match->computer_rating = choose_opponent (rater);
  match->job_limit = 1 + played / GAMES_PER_JOB;
  match->stopped |= match->forfeits[0] == MAX_FORFEITS;
  /* The pairs in play are finished, since dropping them would leave out the longer games. */
  if (sk_rating_margin (rater->rating) <= WANTED_MARGIN || compare_with_scale (rater) != 0)
    match->games = MIN (match->games, 2 * match->next_pair);
}

static SkExit
print_rating (const SkMatchRunner *match)
{
  const Rater *rater = (const Rater *) match;
  int value = sk_rating_value (rater->rating), margin = sk_rating_margin (rater->rating);
  int beyond = compare_with_scale (rater);

  if (match->forfeits[0] >= MAX_FORFEITS)
    return sk_cli_error (_ ("%s has no rating, because it forfeited %d games"), match->names[0],
                         match->forfeits[0]);
  printf (_ ("%s against the computer: +%d =%d -%d\n"), match->names[0], match->score.games[2],
          match->score.games[1], match->score.games[0]);
  if (match->forfeits[0] > 0)
    printf (_ ("Games forfeited by %s: %d\n"), match->names[0], match->forfeits[0]);
  if (beyond != 0)
    puts (beyond < 0
              ? _ ("It is weaker than level 1, so the games cannot tell how weak it is.")
              : _ ("It is stronger than level 8, so the games cannot tell how strong it is."));
  /* As in a match, the last line is the same in every language, for scripts to read. */
  printf ("Rating %d [%d, %d] after %d games\n", value, MAX (value - margin, SK_LOWEST_RATING),
          beyond > 0 ? SK_MAX_RATING : MIN (value + margin, SK_MAX_RATING),
          sk_match_games (&match->score));
  return SK_EXIT_OK;
}

static SkExit
run (SkCommandLine *cmdline)
{
  Rater rater = { { .games = DEFAULT_GAMES, .job_limit = 1, .on_game_over = on_game_over },
                  SK_RATING_UNKNOWN };
  SkTimeControl *time = &rater.match.time;
  const SkOption options[] = {
    { "games", SK_OPTION_COUNT, &rater.match.games, N_ ("The most games to play (default 200)"),
      "N", SK_MAX_MATCH_GAMES },
    { "option", SK_OPTION_ENGINE_OPTIONS, &rater.match.programs[0].options,
      N_ ("Set an option of the engine; may be repeated"), N_ ("NAME=VALUE") },
    { NULL },
  };

  sk_match_command_parse (cmdline, options, &rater.match);
  time->odds = (int) (COMPUTER_MS / MAX (MAX (time->initial_ms, time->increment_ms), 1));
  rater.match.computer_rating = choose_opponent (&rater);
  return sk_match_command_play (&rater.match, print_rating);
}

const SkCommand sk_command_rate = {
  .name = "rate",
  .parameters = N_ ("COMMAND"),
  .summary = N_ ("Find a UGI engine’s rating by playing it against the computer"),
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_rules = TRUE,
  .run = run,
};
