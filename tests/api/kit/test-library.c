/* Checks libsurakarta's board against the core's game. */
#include <surakarta.h>

#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "tests/support/variants.h"

static void
compare (SurakartaBoard *board, const SkGame *game)
{
  const SkPosition *position = sk_game_position (game);
  SurakartaResult result = surakarta_board_result (board);
  SurakartaMove moves[SURAKARTA_MAX_MOVES];
  char text[SURAKARTA_POSITION_SIZE];
  int length = surakarta_board_legal_moves (board, moves), captures = 0;
  SkMoveList legal;

  sk_game_legal_moves (game, &legal);
  g_assert_cmpmem (moves, length * sizeof *moves, legal.moves, legal.length * sizeof (SkMove));
  g_assert_cmpint (surakarta_board_count_moves (board), ==, length);
  for (int i = 0; i < length; i++)
    captures += surakarta_board_move_name (board, moves[i], text)[2] == 'x';
  g_assert_cmpint (surakarta_board_captures (board, moves), ==, captures);
  g_assert_cmpstr (surakarta_board_position (board, text), ==, sk_position_text (position).text);
  g_assert_cmpstr (result.reason, ==, sk_ending_code (sk_game_result (game).reason));
  g_assert_cmpint (result.winner, ==, sk_game_result (game).winner);
  g_assert_cmpint (surakarta_board_turn (board), ==, position->turn);
  g_assert_cmpint (surakarta_board_size (board), ==, position->board->size);
  g_assert_cmpuint (surakarta_board_pieces (board, SURAKARTA_BLACK), ==,
                    position->pieces[SK_BLACK]);
  g_assert_cmpuint (surakarta_board_pieces (board, SURAKARTA_NOBODY), ==,
                    position->board->points ^ sk_position_occupied (position));
  g_assert_cmpint (surakarta_board_lead (board) > 0, ==,
                   sk_count_winner (position) == position->turn);

  /* Also a little way past the last point */
  for (guint8 from = 0; from < SK_MAX_POINTS + 2; from++) {
    for (guint8 to = 0; to < SK_MAX_POINTS + 2; to++) {
      bool pushed = surakarta_board_push (board, (SurakartaMove){ from, to });

      g_assert_cmpint (pushed, ==, sk_move_list_has (&legal, (SkMove){ from, to }));
      g_assert_true (!pushed || surakarta_board_pop (board));
    }
  }
}

static void
test_random_games (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 3 * N_VARIANTS; i++) {
    SkRules rules = variant (i);
    g_autoptr (SkGame) game = sk_game_new (&rules, NULL);
    SurakartaBoard *board, *copy;

    if (i == 2 * N_VARIANTS)
      g_setenv ("SURAKARTA_PLAIN_CPU", "1", TRUE);
    board = surakarta_board_new (NULL, rules.size, (SurakartaSteps) rules.steps, 40, NULL);
    sk_test_play_randomly (game, random, SK_MAX_PLIES);
    for (int ply = 0; ply < sk_game_ply (game); ply++) {
      SkMoveName name = sk_move_name (sk_game_position_at (game, ply), sk_game_move_at (game, ply));
      SurakartaMove move;

      g_assert_true (surakarta_move_parse (name.text, &move) && surakarta_board_push (board, move));
    }
    copy = surakarta_board_copy (board);
    surakarta_board_free (board);
    for (compare (copy, game); surakarta_board_pop (copy); compare (copy, game))
      sk_game_truncate (game, sk_game_ply (game) - 1);
    g_assert_cmpint (sk_game_ply (game), ==, 0);
    surakarta_board_free (copy);
  }
}

static void
test_length_limit (void)
{
  static const SurakartaMove shuffle[] = { { 8, 16 }, { 32, 24 }, { 16, 8 }, { 24, 32 } };
  SurakartaBoard *board = surakarta_board_new (NULL, 6, SURAKARTA_STEPS_ANY, 0, NULL);
  int ply = 0;

  while (ply <= SK_MAX_PLIES && surakarta_board_push (board, shuffle[ply % 4]))
    ply++;
  g_assert_cmpint (ply, ==, SK_MAX_PLIES);
  g_assert_cmpstr (surakarta_board_result (board).reason, ==, "length-limit");
  surakarta_board_free (board);
}

static void
test_bad_input (void)
{
  char error[SURAKARTA_ERROR_SIZE], name[SURAKARTA_MOVE_SIZE];
  SurakartaBoard *board = surakarta_board_new ("8/8/8/8/8/8/8/w7 w", 6, 0, 40, error);
  SurakartaMove move;

  g_assert_cmpint (surakarta_board_size (board), ==, 8);
  g_assert_cmpint (surakarta_board_count_moves (board), ==, 0);
  g_assert_false (surakarta_move_parse ("resign", &move));
  g_assert_true (surakarta_move_parse ("a1-z9", &move));
  g_assert_cmpstr (surakarta_board_move_name (board, move, name), ==, "0000");
  surakarta_board_free (board);

  g_assert_null (surakarta_board_new (NULL, 7, SURAKARTA_STEPS_ANY, 40, error));
  g_assert_cmpstr (error, ==, "The size is 6 or 8");
  g_assert_null (surakarta_board_new (NULL, 6, SURAKARTA_STEPS_ANY, 501, NULL));
  g_assert_null (surakarta_board_new ("6/6/6/6/6/w4 w", 6, SURAKARTA_STEPS_ANY, 40, error));
  g_assert_cmpstr (error, ==, "Row 1 should have 6 points, not 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/random-games", test_random_games);
  g_test_add_func ("/library/length-limit", test_length_limit);
  g_test_add_func ("/library/bad-input", test_bad_input);
  return g_test_run ();
}
