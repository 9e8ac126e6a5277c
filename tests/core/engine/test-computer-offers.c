/* The computer's offers, and its moves against a person. */
#include "core/engine/computer.h"
#include "tests/support/variants.h"

#define GAMES 40

#define ONE_EACH "....../....../...b../....../.w..../...... w "
#define TWO_EACH "....../....../..bb../....../.w..w./...... w "
#define TWO_TO_ONE "....../....../...b../....../.w..w./...... w "

static gboolean
offers_count (const char *position)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, position, "");

  return sk_computer_offers_count (game, SK_NEVER_OFFERED, NULL);
}

static void
test_counts_dead_endings (void)
{
  g_assert_true (offers_count (ONE_EACH "0"));
  g_assert_true (offers_count (TWO_EACH "4"));
  g_assert_true (offers_count (TWO_TO_ONE "20"));
}

static void
test_plays_on_while_there_is_life (void)
{
  g_assert_false (offers_count (TWO_EACH "0"));
  g_assert_false (offers_count (TWO_TO_ONE "6"));
  g_assert_false (offers_count ("bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 60"));
  /* The side to move can trap a piece in the corner, take the last one, or draw level. */
  g_assert_false (offers_count ("b...../....../....../....../....../w..... w 30"));
  g_assert_false (offers_count ("....../....../....../....../w...../.b.... w 30"));
  g_assert_false (offers_count (".....b/....../....../....../w...../.b.... w 30"));
}

static void
test_asks_once_for_each_capture (void)
{
  g_autoptr (SkGame) game =
      sk_test_game (SK_RULES_DEFAULT, "....../....../...b../....../w...../.b.... w 30", "a2xb1");
  g_autoptr (SkGame) quiet = sk_test_game (SK_RULES_DEFAULT, ONE_EACH "0", "b2-b1 d4-c4");

  g_assert_true (sk_computer_offers_count (game, 0, NULL));
  g_assert_false (sk_computer_offers_count (game, 1, NULL));
  g_assert_false (sk_computer_offers_count (quiet, 0, NULL));
}

static gboolean
offers_resignation (const char *position, SkSide side, int level)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, position, "");

  return sk_computer_offers_resignation (game, side, sk_level_rating (&SK_RULES_DEFAULT, level),
                                         NULL);
}

static void
test_resigns_only_without_hope (void)
{
  const char *hopeless = "bb...b/....../....../....../wwwwww/wwwwww w 0";

  g_assert_true (offers_resignation (hopeless, SK_BLACK, 5));
  g_assert_true (offers_resignation (hopeless, SK_BLACK, SK_MAX_LEVEL));
  g_assert_false (offers_resignation (hopeless, SK_BLACK, 4));
  g_assert_false (offers_resignation (hopeless, SK_WHITE, SK_MAX_LEVEL));
  g_assert_false (
      offers_resignation ("bbbbbb/bbbbb./....../....../wwwwww/wwwwww b 0", SK_BLACK, 5));
  /* The person is about to take the last piece. */
  g_assert_false (
      offers_resignation ("....../....../....../....../w...../.b..ww w 0", SK_BLACK, 5));
}

static void
test_is_silent_when_cancelled_or_over (void)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, ONE_EACH "0", "");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_false (sk_computer_offers_count (game, SK_NEVER_OFFERED, cancellable));
  g_assert_cmpint (sk_game_judge (game, sk_computer_move_against_person (game, SK_MAX_RATING, 0,
                                                                         NULL, cancellable))
                       .refusal,
                   ==, SK_REFUSAL_NONE);
  sk_game_end (game, SK_ENDING_RESIGNED, SK_WHITE);
  g_assert_false (sk_computer_offers_count (game, SK_NEVER_OFFERED, NULL));
  g_assert_false (sk_computer_offers_resignation (game, SK_WHITE, SK_MAX_RATING, NULL));
  g_assert_cmpint (sk_computer_move_against_person (game, SK_MIN_RATING, 0, NULL, NULL).from, ==,
                   SK_NO_POINT);
}

typedef struct {
  int wins;
  int reversals; /* Steps that undo the one before, by a side that is ahead and under no threat */
} Tally;

/* Black sits tight: it goes back and forth for as long as that leaves no piece under attack. */
static SkMove
passive_move (const SkGame *game, guint32 seed)
{
  SkPosition position = *sk_game_position (game);

  if (sk_game_ply (game) > 1 && !sk_threatened_pieces (&position, SK_WHITE)) {
    SkMove last = sk_game_move_at (game, sk_game_ply (game) - 2);
    SkMove back = { last.to, last.from };

    if (sk_game_judge (game, back).refusal == SK_REFUSAL_NONE) {
      sk_position_play (&position, back);
      if (!sk_threatened_pieces (&position, SK_BLACK))
        return back;
    }
  }
  return sk_computer_move (game, 5, seed, NULL, NULL);
}

static Tally
play_from (const char *start, __typeof__ (sk_computer_move_against_person) *choose, int level)
{
  int rating = sk_level_rating (&SK_RULES_DEFAULT, level);
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < GAMES; seed++) {
    g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, start, "");
    SkMove last = SK_NO_MOVE;

    while (!sk_game_is_over (game)) {
      const SkPosition *position = sk_game_position (game);
      SkMove move = choose (game, rating, seed, NULL, NULL);

      tally.reversals += sk_count_winner (position) == SK_WHITE &&
                         !sk_threatened_pieces (position, SK_WHITE) &&
                         sk_move_equal (move, (SkMove){ last.to, last.from });
      sk_game_play (game, last = move);
      if (!sk_game_is_over (game))
        sk_game_play (game, passive_move (game, seed));
    }
    tally.wins += sk_game_result (game).winner == SK_WHITE;
  }
  g_test_message ("Level %d: %d wins in %d games, %d reversals", level, tally.wins, GAMES,
                  tally.reversals);
  return tally;
}

static void
test_does_not_go_back_and_forth (void)
{
  const char *start = "bbbbbb/bb..bb/....../....../wwwwww/wwwwww w 0";
  Tally usual = play_from (start, sk_computer_rated_move, SK_DEFAULT_LEVEL);
  Tally against_person = play_from (start, sk_computer_move_against_person, SK_DEFAULT_LEVEL);

  g_assert_cmpint (against_person.reversals * 5, <, usual.reversals);
  g_assert_cmpint (against_person.wins, >, usual.wins * 3 / 4);
}

/* Over positions in which the mover is ahead, and the count that would win is twenty plies off. */
static void
test_does_not_wait_for_the_count (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  int rating = sk_level_rating (&SK_RULES_DEFAULT, 6);
  int bolder = 0, shyer = 0;

  for (guint32 seed = 0; seed < 1000; seed++) {
    g_autoptr (SkGame) played = random_game (SK_RULES_DEFAULT, random);
    g_autoptr (SkGame) game = NULL;
    SkPosition position = *sk_game_position (played);
    gboolean usual, against_person;

    if (sk_game_is_over (played) || sk_count_winner (&position) != position.turn)
      continue;
    position.quiet_plies = 60;
    game = sk_game_new (&SK_RULES_DEFAULT, &position);
    usual =
        sk_position_is_capture (&position, sk_computer_rated_move (game, rating, seed, NULL, NULL));
    against_person = sk_position_is_capture (
        &position, sk_computer_move_against_person (game, rating, seed, NULL, NULL));
    bolder += against_person && !usual;
    shyer += usual && !against_person;
  }
  g_test_message ("Facing a person adds %d captures, and takes away %d", bolder, shyer);
  g_assert_cmpint (bolder, >, 2 * shyer);
}

/* This is why its rating also holds against a person. */
static void
test_plays_as_usual_unless_ahead (void)
{
  g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);

  while (!sk_game_is_over (game)) {
    const SkPosition *position = sk_game_position (game);
    SkMove usual = sk_computer_rated_move (game, 1000, 3, NULL, NULL);

    g_assert_true (
        sk_count_winner (position) == position->turn ||
        sk_move_equal (usual, sk_computer_move_against_person (game, 1000, 3, NULL, NULL)));
    sk_game_play (game, usual);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/offers/counts-dead-endings", test_counts_dead_endings);
  g_test_add_func ("/offers/plays-on-while-there-is-life", test_plays_on_while_there_is_life);
  g_test_add_func ("/offers/asks-once-for-each-capture", test_asks_once_for_each_capture);
  g_test_add_func ("/offers/resigns-only-without-hope", test_resigns_only_without_hope);
  g_test_add_func ("/offers/is-silent-when-cancelled-or-over",
                   test_is_silent_when_cancelled_or_over);
  g_test_add_func ("/offers/does-not-go-back-and-forth", test_does_not_go_back_and_forth);
  g_test_add_func ("/offers/does-not-wait-for-the-count", test_does_not_wait_for_the_count);
  g_test_add_func ("/offers/plays-as-usual-unless-ahead", test_plays_as_usual_unless_ahead);
  return g_test_run ();
}
