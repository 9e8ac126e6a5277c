#include "core/coach/own-puzzles.h"
#include "core/coach/sentences.h"
#include "tests/fuzz/fuzz.h"

#define TODAY 740000

/* Whatever is posed has a legal solution, and what is saved is all read again. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (SkDrills) drills = sk_drills_new (size ? (const char *) data : "", size), again = NULL;
  g_autoptr (GString) text = NULL;
  SkDrill drill;

  while (sk_drills_next (drills, TODAY, &drill)) {
    g_autoptr (SkGame) game = sk_game_new (&drill.rules, &drill.start);

    g_assert_cmpint (drill.solution.length, >, 0);
    g_assert_cmpint (sk_game_judge (game, drill.solution.moves[0]).refusal, ==, SK_REFUSAL_NONE);
    g_free (sk_drill_task (&drill, SK_INDONESIAN));
    g_free (sk_reason_sentence (&drill.reason, &drill.before, drill.before.turn, SK_ENGLISH));
    sk_drills_answer (drills, drill.id, size % 2, TODAY);
  }
  text = sk_drills_to_text (drills);
  again = sk_drills_new (text->str, text->len);
  g_assert_cmpint (sk_drills_count (again, TODAY).waiting, ==,
                   sk_drills_count (drills, TODAY).waiting);
  return 0;
}
