#include "core/coach/puzzles/own-puzzles.h"
#include "core/coach/reason-sentences.h"
#include "tests/fuzz/fuzz.h"

#define TODAY 740000

/* Every puzzle has a legal solution, and everything that is saved can be loaded again. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_new (size ? (const char *) data : "", size),
                           again = NULL;
  g_autoptr (GString) text = NULL;
  SkOwnPuzzle puzzle;

  while (sk_own_puzzles_next (puzzles, TODAY, &puzzle)) {
    g_autoptr (SkGame) game = sk_game_new (&puzzle.rules, &puzzle.start);

    g_assert_cmpint (puzzle.solution.length, >, 0);
    g_assert_cmpint (sk_game_judge (game, puzzle.solution.moves[0]).refusal, ==, SK_REFUSAL_NONE);
    g_free (sk_own_puzzle_task (&puzzle, SK_INDONESIAN));
    g_free (sk_reason_sentence (&puzzle.reason, &puzzle.before, puzzle.before.turn, SK_ENGLISH));
    sk_own_puzzles_answer (puzzles, puzzle.id, size % 2, TODAY);
  }
  text = sk_own_puzzles_to_text (puzzles);
  again = sk_own_puzzles_new (text->str, text->len);
  g_assert_cmpint (sk_own_puzzles_count (again, TODAY).waiting, ==,
                   sk_own_puzzles_count (puzzles, TODAY).waiting);
  return 0;
}
