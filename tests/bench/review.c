/* Holds reviews of fresh games between levels 1 to 4 to a judge that only counts pieces, and the
 * chances that they show to the games' results. It exits with 1 if a figure falls short.
 *
 *   build/tests/bench/bench-review [--games N] [--chance-games N] [--size 8] [--forward]
 *
 * The judge uses the rules core and nothing of the coach's. With --level N it only reports how the
 * analysis board's chances compare with the results of that level's games against itself. */
#include <math.h>

#include "core/coach/review.h"
#include "core/coach/winning-chance.h"
#include "core/engine/computer.h"

#define TOP_LEVEL 4
#define JUDGE_PLIES 7
#define BANDS 10
#define SAMPLE_EVERY 7
#define ANALYSE_EVERY 23
#define ANALYSIS_NODES 20000
#define WIDEST_MISS 6
#define LEAST_BAND_GAMES 200 /* With fewer, luck alone moves a band by several points */

typedef struct {
  int moves, marked, errors, explained, costly, plain, caught, first_faulted, preferences;
} Tally;

typedef struct {
  int positions, games, last_game;
  double shown, points;
} Band;

/* The pieces that the side to move gains in @plies plies and the captures after them. */
static int
count_gain (const SkPosition *position, const SkRules *rules, int plies, int alpha, int beta)
{
  SkMoveList list;

  if (sk_plies_to_count (position, rules) == 0 || (plies <= 0 && beta <= 0))
    return 0;
  if (plies <= 0)
    alpha = MAX (alpha, 0);
  sk_list_captures (position, position->turn, &list);
  /* A last step gains nothing, so only the other side's replies to it count. */
  if (plies > 1 || (plies == 1 && alpha < 0))
    sk_add_steps (position, rules->steps, &list);
  for (int i = 0; i < list.length && alpha < beta; i++) {
    int taken = sk_position_is_capture (position, list.moves[i]);
    SkPosition next = *position;
    int gain;

    sk_position_play (&next, list.moves[i]);
    gain = taken - count_gain (&next, rules, plies - 1, taken - beta, taken - alpha);
    alpha = MAX (alpha, gain);
  }
  return list.length > 0 ? alpha : 0;
}

static gboolean
costs_a_piece (const SkGame *game, int ply, int plies)
{
  const SkPosition *before = sk_game_position_at (game, ply);
  const SkPosition *after = sk_game_position_at (game, ply + 1);
  const SkRules *rules = sk_game_rules (game);
  int answer = 0, gain;

  while (count_gain (after, rules, plies - 1, answer - 1, answer) < answer)
    answer--;
  while (answer >= 0 && count_gain (after, rules, plies - 1, answer, answer + 1) > answer)
    answer++;
  gain = (after->quiet_plies == 0) - answer;
  return count_gain (before, rules, plies, gain, gain + 1) > gain;
}

static SkGame *
play_levels (const SkRules *rules, const int levels[2], GRand *random)
{
  SkGame *game = sk_game_new (rules, NULL);
  guint32 seed = g_rand_int (random);

  while (!sk_game_is_over (game)) {
    int level = levels[sk_game_position (game)->turn];

    sk_game_play (game, sk_computer_move (game, level, seed, NULL, NULL));
  }
  return game;
}

/* Game @number of every sixteen has its own pair of levels. */
static SkGame *
play_game (const SkRules *rules, int number, GRand *random)
{
  int levels[2] = { 1 + number % TOP_LEVEL, 1 + (number + number / TOP_LEVEL + 1) % TOP_LEVEL };

  return play_levels (rules, levels, random);
}

static void
judge_review (const SkGame *game, Tally *tally)
{
  g_autoptr (SkReview) review = sk_review_game (game, 1, NULL, NULL, NULL);

  for (int ply = 0; ply < review->n_moves; ply++) {
    gboolean has_reason = review->moves[ply].reason.kind != SK_REASON_NONE;
    gboolean marked = review->moves[ply].grade != SK_GRADE_GOOD;
    gboolean is_error = review->moves[ply].grade >= SK_GRADE_MISTAKE;
    gboolean at_once = costs_a_piece (game, ply, 1);
    gboolean costly = (is_error || at_once) && costs_a_piece (game, ply, JUDGE_PLIES);

    tally->moves++;
    tally->marked += marked;
    tally->errors += is_error;
    tally->explained += is_error && has_reason;
    tally->costly += is_error && costly;
    tally->plain += at_once && costly;
    tally->caught += at_once && costly && marked;
    tally->first_faulted += ply < 2 && marked;
    tally->preferences += marked && !has_reason;
  }
}

static gboolean
report (const char *what, int part, int whole, int least, int most)
{
  gboolean met = whole > 0 && 100 * part >= least * whole && 100 * part <= most * whole;

  g_print ("%-52s %5d of %5d  %5.1f%%%s\n", what, part, whole, 100.0 * part / MAX (whole, 1),
           met ? "" : "  FALLS SHORT");
  return met;
}

static gboolean
measure_grades (const SkRules *rules, int games, GRand *random)
{
  Tally tally = { 0 };
  gboolean met = TRUE;

  for (int i = 0; i < games; i++) {
    g_autoptr (SkGame) game = play_game (rules, i, random);

    judge_review (game, &tally);
  }
  met &= report ("Moves that are marked", tally.marked, tally.moves, 0, 100);
  met &= report ("Mistakes and blunders with a reason", tally.explained, tally.errors, 100, 100);
  met &= report ("Those that cost a piece within seven plies", tally.costly, tally.errors, 90, 100);
  met &= report ("Plain giveaways and misses that are not called good", tally.caught, tally.plain,
                 95, 100);
  met &= report ("First moves that are faulted", tally.first_faulted, 2 * games, 0, 0);
  met &= report ("Inaccuracies with no reason", tally.preferences, tally.moves, 0, 5);
  return met;
}

static void
add_to_band (Band *bands, int game, double shown, double points)
{
  Band *band = &bands[MIN ((int) (shown * BANDS), BANDS - 1)];

  band->games += band->positions++ == 0 || band->last_game != game;
  band->last_game = game;
  band->shown += shown;
  band->points += points;
}

static gboolean
is_quiet_and_level (const SkPosition *position)
{
  return sk_count_winner (position) == SK_NOBODY && !sk_threatened_pieces (position, SK_WHITE) &&
         !sk_threatened_pieces (position, SK_BLACK);
}

static gboolean
report_bands (const char *heading, const Band *bands)
{
  gboolean met = TRUE;

  g_print ("%s\n", heading);
  for (const Band *band = bands; band < bands + BANDS; band++) {
    double shown = 100 * band->shown / MAX (band->positions, 1);
    double scored = 100 * band->points / MAX (band->positions, 1);
    gboolean misses = band->games >= LEAST_BAND_GAMES && fabs (shown - scored) > WIDEST_MISS;

    if (band->positions > 0)
      g_print ("  shown %5.1f%%, scored %5.1f%% in %6d positions of %4d games%s\n", shown, scored,
               band->positions, band->games, misses ? "  FALLS SHORT" : "");
    met &= !misses;
  }
  return met;
}

static gboolean
measure_chances (const SkRules *rules, int games, GRand *random)
{
  Band all[BANDS] = { 0 }, quiet[BANDS] = { 0 };
  gboolean met;

  for (int i = 0; i < games; i++) {
    g_autoptr (SkGame) game = play_game (rules, i, random);
    SkSide winner = sk_game_result (game).winner;
    double points = winner == SK_NOBODY ? 0.5 : winner == SK_WHITE;
    double slip_rate = sk_slip_rate (game);

    for (int ply = i % SAMPLE_EVERY; ply < sk_game_ply (game); ply += SAMPLE_EVERY) {
      const SkPosition *position = sk_game_position_at (game, ply);
      double shown = sk_chance (position, rules, SK_WHITE, slip_rate);

      add_to_band (all, i, shown, points);
      if (is_quiet_and_level (position))
        add_to_band (quiet, i, shown, points);
    }
  }
  met = report_bands ("White's chance", all);
  return report_bands ("In quiet positions with level pieces", quiet) && met;
}

static void
measure_analysis (const SkRules *rules, int level, int games, GRand *random)
{
  Band bands[BANDS] = { 0 };
  double whites_points = 0;

  for (int i = 0; i < games; i++) {
    g_autoptr (SkGame) game = play_levels (rules, (int[]){ level, level }, random);
    SkSide winner = sk_game_result (game).winner;

    whites_points += winner == SK_NOBODY ? 0.5 : winner == SK_WHITE;
    for (int ply = i % ANALYSE_EVERY; ply < sk_game_ply (game); ply += ANALYSE_EVERY) {
      const SkPosition *position = sk_game_position_at (game, ply);
      g_autoptr (SkGame) study = sk_game_new (rules, position);
      int score = sk_analyse (study, &(SkSearch){ .nodes = ANALYSIS_NODES }, NULL, NULL, NULL)
                      .lines[0]
                      .score;
      SkSide favourite = score >= 0 ? position->turn : sk_side_other (position->turn);

      add_to_band (bands, i, sk_winning_chance (ABS (score)),
                   winner == SK_NOBODY ? 0.5 : winner == favourite);
    }
  }
  g_print ("From the start, White scored %.1f%%\n", 100 * whites_points / games);
  report_bands ("The favourite's chance on the analysis board", bands);
}

int
main (int argc, char **argv)
{
  SkRules rules = SK_RULES_DEFAULT;
  int games = 32, chance_games = 3200, seed = 2, level = 0;
  gboolean forward = FALSE, met = TRUE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games to review (32)", "N" },
    { "chance-games", 0, 0, G_OPTION_ARG_INT, &chance_games, "Games for the chances (3200)", "N" },
    { "level", 0, 0, G_OPTION_ARG_INT, &level, "Test the analysis board on this level", "N" },
    { "size", 0, 0, G_OPTION_ARG_INT, &rules.size, "The size of the board (6)", "6|8" },
    { "forward", 0, 0, G_OPTION_ARG_NONE, &forward, "Steps go forward only" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Other than the fitter's (2)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) random = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || !sk_size_is_valid (rules.size)) {
    g_printerr ("%s\n", error ? error->message : "The size must be 6 or 8");
    return 2;
  }
  rules.steps = forward ? SK_STEPS_FORWARD : SK_STEPS_ANY;
  random = g_rand_new_with_seed ((guint32) seed);
  if (level >= SK_MIN_LEVEL && level <= SK_MAX_LEVEL) {
    measure_analysis (&rules, level, chance_games, random);
    return 0;
  }
  if (games > 0)
    met &= measure_grades (&rules, games, random);
  if (chance_games > 0)
    met &= measure_chances (&rules, chance_games, random);
  return !met;
}
