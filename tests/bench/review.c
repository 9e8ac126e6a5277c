/* Holds reviews of fresh games between levels 1 to 5 to a judge that only counts pieces, and checks
 * their stories, key moments and accuracies. It exits with 1 if a figure falls short.
 *
 *   build/tests/bench/bench-review [--games N] [--size 8] [--forward] [--self-play]
 *
 * The judge uses the rules core and nothing of the coach's. */
#include "core/coach/review.h"
#include "core/engine/computer.h"
#include "core/engine/transposition.h"
#include "core/rules/notation/notation.h"

#define LEVELS 5
#define JUDGE_PLIES 7
#define JUDGE_BUDGET 20000000 /* Positions for one move, after which it is left unjudged */
#define CACHE_SLOTS (1 << 20)

typedef struct {
  int moves, marked, errors, costly, plain, caught, unjudged, first_faulted;
  int lost, lost_with_moment, by_engine, stories, true_stories;
  int accuracy[LEVELS + 1], sides[LEVELS + 1];
} Tally;

typedef struct {
  const SkRules *rules;
  int budget;
  SkMove killers[JUDGE_PLIES + 1];
  guint64 cache[CACHE_SLOTS];
} Judge;

static gboolean gains (Judge *judge, const SkPosition *position, int need, int plies);

static gboolean
move_gains (Judge *judge, const SkPosition *position, SkMove move, int need, int plies)
{
  SkPosition next = sk_position_after (position, move);

  return !gains (judge, &next, sk_position_is_capture (position, move) - need + 1, plies - 1);
}

static gboolean
some_move_gains (Judge *judge, const SkPosition *position, int need, int plies)
{
  SkMove *killer = &judge->killers[MAX (plies, 0)];
  SkMoveList list;

  sk_list_captures (position, position->turn, &list);
  /* A last step gains nothing, so only the other side's replies to it count. */
  if (plies > (need > 0))
    sk_add_steps (position, judge->rules->steps, &list);
  if (plies > 0 && sk_move_list_has (&list, *killer) &&
      move_gains (judge, position, *killer, need, plies))
    return TRUE;
  for (int i = 0; i < list.length; i++)
    if (move_gains (judge, position, list.moves[i], need, plies)) {
      *killer = list.moves[i];
      return TRUE;
    }
  return list.length == 0 && need <= 0;
}

/* Whether the side to move gains @need pieces in @plies plies and any captures after them. */
static gboolean
gains (Judge *judge, const SkPosition *position, int need, int plies)
{
  int to_count = sk_plies_to_count (position, judge->rules);
  guint64 key, *slot;
  gboolean result;

  if (to_count == 0 || (plies <= 0 && need <= 0) || --judge->budget < 0)
    return need <= 0;
  key = sk_mix (sk_position_key (position) +
                (guint64) ((need * 16 + MAX (plies, 0)) * 16 + MIN (to_count, JUDGE_PLIES + 1)));
  slot = &judge->cache[(key >> 1) % CACHE_SLOTS];
  if ((*slot ^ key) <= 1)
    return (*slot & 1) != 0;
  result = some_move_gains (judge, position, need, plies);
  if (judge->budget >= 0)
    *slot = (key & ~(guint64) 1) | (guint64) result;
  return result;
}

/* Whether another move is better by a piece. It means nothing if the budget is then spent. */
static gboolean
costs_a_piece (Judge *judge, const SkGame *game, int ply, int plies)
{
  const SkPosition *after = sk_game_position_at (game, ply + 1);
  int answer = 0;

  judge->budget = JUDGE_BUDGET;
  while (!gains (judge, after, answer, plies - 1))
    answer--;
  while (answer >= 0 && gains (judge, after, answer + 1, plies - 1))
    answer++;
  return gains (judge, sk_game_position_at (game, ply), (after->quiet_plies == 0) - answer + 1,
                plies);
}

static void
judge_moves (Judge *judge, const SkReview *review, const SkGame *game, Tally *tally)
{
  for (int ply = 0; ply < review->n_moves; ply++) {
    gboolean marked = review->moves[ply].grade != SK_GRADE_GOOD;
    gboolean plain = costs_a_piece (judge, game, ply, 1) && judge->budget >= 0;

    tally->moves++;
    tally->marked += marked;
    tally->plain += plain;
    tally->caught += plain && marked;
    tally->first_faulted += ply < 2 && marked;
    if (review->moves[ply].grade >= SK_GRADE_MISTAKE) {
      gboolean costly = costs_a_piece (judge, game, ply, JUDGE_PLIES);

      tally->unjudged += judge->budget < 0;
      tally->errors += judge->budget >= 0;
      tally->costly += judge->budget >= 0 && costly;
    }
  }
}

static gboolean
has_moment_numbered (const SkReview *review, const SkGame *game, SkSide side, int number)
{
  for (int i = 0; i < review->sides[side].n_key_moments; i++)
    if (sk_move_number (game, review->sides[side].key_moments[i]) == number)
      return TRUE;
  return FALSE;
}

static void
judge_story (const SkReview *review, const SkGame *game, Tally *tally)
{
  SkSide side = sk_review_subject (review, game, SK_NOBODY);
  g_autofree char *story = sk_review_story (review, game, SK_NOBODY, SK_ENGLISH);
  const char *named = g_strrstr (story, "move ");

  if (sk_game_result (game).winner != SK_NOBODY) {
    tally->lost++;
    tally->lost_with_moment += review->sides[side].n_key_moments > 0 && named != NULL;
    tally->by_engine += !review->turn_is_proved;
  }
  if (named != NULL) {
    tally->stories++;
    tally->true_stories += has_moment_numbered (
        review, game, side, (int) g_ascii_strtoll (named + strlen ("move "), NULL, 10));
  }
}

static void
play_and_judge (Judge *judge, const int levels[2], guint32 seed, gboolean with_moves, Tally *tally)
{
  g_autoptr (SkGame) game = sk_game_new (judge->rules, NULL);
  g_autoptr (SkReview) review = NULL;

  while (!sk_game_is_over (game))
    sk_game_play (game,
                  sk_computer_move (game, levels[sk_game_position (game)->turn], seed, NULL, NULL));
  review = sk_review_game (game, 1, NULL, NULL, NULL);
  if (with_moves)
    judge_moves (judge, review, game, tally);
  judge_story (review, game, tally);
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (review->sides[side].accuracy != SK_NO_ACCURACY) {
      tally->accuracy[levels[side]] += review->sides[side].accuracy;
      tally->sides[levels[side]]++;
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
report_accuracies (const Tally *tally)
{
  gboolean all_met = TRUE;
  double below = 0;

  for (int level = 1; level <= LEVELS && tally->sides[level] > 0; level++) {
    double mean = (double) tally->accuracy[level] / tally->sides[level];
    gboolean met = mean > below && (level > 1 || mean <= 60) && (level < LEVELS || mean >= 90);

    g_print ("Level %d's mean accuracy in %3d games %27.1f%s\n", level, tally->sides[level], mean,
             met ? "" : "  FALLS SHORT");
    all_met &= met;
    below = mean;
  }
  return all_met;
}

static gboolean
report_all (const Tally *tally, int games)
{
  gboolean met = report ("Moves that are marked", tally->marked, tally->moves, 0, 100);

  met &=
      report ("Plain giveaways and misses that are marked", tally->caught, tally->plain, 95, 100);
  met &= report ("Mistakes and blunders that cost a piece", tally->costly, tally->errors, 95, 100);
  met &= report ("Those too deep for the judge", tally->unjudged, tally->errors + tally->unjudged,
                 0, 100);
  met &= report ("First moves that are faulted", tally->first_faulted, 2 * games, 0, 0);
  met &= report ("Lost games with a key moment and a turning move", tally->lost_with_moment,
                 tally->lost, 100, 100);
  met &= report ("Those whose turning move is the engine's", tally->by_engine, tally->lost, 0, 100);
  met &=
      report ("Stories whose move is a key moment", tally->true_stories, tally->stories, 100, 100);
  return report_accuracies (tally) && met;
}

int
main (int argc, char **argv)
{
  SkRules rules = SK_RULES_DEFAULT;
  int games = 2 * LEVELS * LEVELS, judged = G_MAXINT, seed = 2;
  gboolean forward = FALSE, self_play = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games to review (50)", "N" },
    { "judged", 0, 0, G_OPTION_ARG_INT, &judged, "Of those, how many to judge move by move", "N" },
    { "size", 0, 0, G_OPTION_ARG_INT, &rules.size, "The size of the board (6)", "6|8" },
    { "forward", 0, 0, G_OPTION_ARG_NONE, &forward, "Steps go forward only" },
    { "self-play", 0, 0, G_OPTION_ARG_NONE, &self_play, "Each level plays itself, not all levels" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Of the games (2)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) random = NULL;
  g_autofree Judge *judge = g_new0 (Judge, 1);
  Tally tally = { 0 };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || !sk_size_is_valid (rules.size)) {
    g_printerr ("%s\n", error ? error->message : "The size must be 6 or 8");
    return 2;
  }
  rules.steps = forward ? SK_STEPS_FORWARD : SK_STEPS_ANY;
  judge->rules = &rules;
  random = g_rand_new_with_seed ((guint32) seed);
  for (int i = 0; i < games; i++) {
    int levels[] = { 1 + i % LEVELS, 1 + (self_play ? i : i + i / LEVELS) % LEVELS };

    play_and_judge (judge, levels, g_rand_int (random), i < judged, &tally);
  }
  return !report_all (&tally, MIN (games, judged));
}
