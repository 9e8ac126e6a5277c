#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"
#include "tests/fuzz/fuzz.h"

/* The first line is tried as a position, and the rest as a move in it. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  char *move = strchr (text, '\n');
  SkPosition position = sk_position_start (6);
  SkPosition again;
  SkVerdict verdict;

  if (move != NULL)
    *move++ = '\0';
  if (sk_position_parse (text, &position, SK_INDONESIAN, NULL)) {
    g_assert_true (sk_position_parse (sk_position_text (&position).text, &again, SK_ENGLISH, NULL));
    g_assert_true (sk_position_equal (&position, &again));
  }

  verdict = sk_judge_text (&position, SK_STEPS_FORWARD, move ? move : text);
  if (verdict.refusal == SK_REFUSAL_NONE)
    sk_position_play (&position, verdict.move);
  else
    g_free (sk_verdict_sentence (&verdict, SK_INDONESIAN));
  g_assert_true (sk_position_is_consistent (&position));
  return 0;
}
