#include "api/json/review.h"
#include "core/coach/review-storage.h"
#include "core/rules/notation/notation.h"
#include "tests/fuzz/fuzz.h"

/* A review is accepted only for its own game, so build that from the moves that start its rows. */
static SkGame *
game_of (char **rows)
{
  SkGame *game = sk_game_new (&SK_RULES_DEFAULT, NULL);
  SkMove move;

  for (; *rows && !sk_game_is_over (game); rows++)
    if (sk_move_scan (*rows, &move) && sk_game_judge (game, move).refusal == SK_REFUSAL_NONE)
      sk_game_play (game, move);
  return game;
}

/* A stored review that is accepted can be put into words, and stored again. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) rows = sk_fuzz_lines (data, size);
  g_autoptr (SkGame) game = game_of (rows);
  g_autoptr (SkReview) review = sk_review_from_text (g_strchomp (text), game);
  g_autoptr (SkReview) again = NULL;
  g_autofree char *stored = NULL;

  if (review == NULL)
    return 0;
  json_object_put (sk_json_review (review, game, size % 3, size % SK_N_LANGUAGES));
  stored = sk_review_to_text (review, game);
  again = sk_review_from_text (stored, game);
  g_assert_nonnull (again);
  return 0;
}
