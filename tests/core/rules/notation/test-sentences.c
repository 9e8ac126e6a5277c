#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"
#include "tests/support/support.h"

static void
assert_takes (char *sentence, const char *expected)
{
  g_assert_cmpstr (sentence, ==, expected);
  g_free (sentence);
}

static void
test_each_is_its_own (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (SkLanguage language = 0; language < SK_N_LANGUAGES; language++) {
    for (SkRefusal refusal = 1; refusal < SK_N_REFUSALS; refusal++) {
      SkVerdict verdict = { refusal, sk_test_move ("a2-b4"), sk_point (1, 0) };

      g_assert_true (g_hash_table_add (seen, sk_verdict_sentence (&verdict, language)));
    }
    for (SkEnding ending = 1; ending < SK_N_ENDINGS; ending++)
      g_assert_true (
          g_hash_table_add (seen, sk_result_sentence ((SkResult){ ending, SK_WHITE }, language)));
  }
}

static void
test_names_the_cause (void)
{
  SkPosition position = sk_test_position ("6/6/6/1b4/1w4/6 w");
  SkPosition blocked = sk_test_position ("6/1b4/6/6/2w1w1/1w4 w");
  SkVerdict verdict = sk_judge_text (&blocked, SK_STEPS_ANY, "c2xb5");

  assert_takes (
      sk_verdict_sentence (&verdict, SK_ENGLISH),
      "A capture must go round a loop, and the route to b5 is blocked by the piece on b1.");
  sk_position_put (&position, sk_point (2, 2), SK_BLACK);
  verdict = sk_judge_text (&position, SK_STEPS_ANY, "b2xc3");
  assert_takes (sk_verdict_sentence (&verdict, SK_ENGLISH),
                "b2 and c3 are not on a circuit of the same colour. A step never captures.");
  assert_takes (sk_result_sentence ((SkResult){ SK_ENDING_RESIGNED, SK_WHITE }, SK_INDONESIAN),
                "Hitam menyerah.");
}

static void
test_rules_summary (void)
{
  assert_takes (sk_rules_summary (&SK_RULES_DEFAULT, SK_ENGLISH), "6×6");
  assert_takes (sk_rules_summary (&(SkRules){ 6, SK_STEPS_ANY, 1 }, SK_ENGLISH),
                "6×6 · count after 1 move");
  assert_takes (sk_rules_summary (&(SkRules){ 8, SK_STEPS_FORWARD, 0 }, SK_INDONESIAN),
                "8×8 · hanya maju · tanpa penghitungan otomatis");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/each-is-its-own", test_each_is_its_own);
  g_test_add_func ("/sentences/names-the-cause", test_names_the_cause);
  g_test_add_func ("/sentences/rules-summary", test_rules_summary);
  return g_test_run ();
}
