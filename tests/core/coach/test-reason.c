#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/threats-and-giveaways.h"
#include "core/engine/computer.h"
#include "core/rules/notation/notation.h"
#include "tests/support/variants.h"

#define OPEN_CIRCUIT "bbbbbb/bbbb.b/...b../..w.../w.wwww/wwwwww w 2"

/* Each row has a position, a move, and the kind and the English of its reason. */
static void
test_cases (void)
{
  g_autoptr (GPtrArray) rows = sk_test_read_cases ("reasons.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    SkPosition position = sk_test_position (row[0]);
    SkReason reason = sk_reason_find (&position, &SK_RULES_DEFAULT, sk_test_move (row[1]),
                                      SK_NO_MOVE, SK_REASON_HORIZON);
    g_autofree char *sentence = sk_reason_sentence (&reason, &position, position.turn, SK_ENGLISH);

    g_assert_cmpstr (sk_reason_codes[reason.kind], ==, row[2]);
    g_assert_cmpstr (sentence, ==, row[3]);
  }
}

static void
test_ending (void)
{
  /* A piece down, White can put off the count by an even exchange. */
  SkPosition position = sk_test_position ("b....b/....../....../....../w...../.b.... w 79");
  SkMove step = sk_test_move ("a2-a3"), capture = sk_test_move ("a2xb1");
  SkReason reason = sk_reason_find_ending (&position, &SK_RULES_DEFAULT, step, capture);
  g_autofree char *sentence = sk_reason_sentence (&reason, &position, SK_WHITE, SK_ENGLISH);

  g_assert_cmpstr (sentence, ==, "Now Black can force a count, with more pieces than you.");
  g_assert_cmpint (sk_reason_find_ending (&position, &SK_RULES_DEFAULT, capture, step).kind, ==,
                   SK_REASON_NONE);
  g_assert_cmpint (
      sk_reason_find_ending (&position, &SK_RULES_DEFAULT, step, sk_test_move ("a2-b3")).kind, ==,
      SK_REASON_NONE);
}

static void
assert_has_sentences (const SkReason *reason, const SkPosition *position)
{
  for (SkLanguage language = SK_ENGLISH; language <= SK_INDONESIAN; language++) {
    g_autofree char *own = sk_reason_sentence (reason, position, position->turn, language);
    g_autofree char *others = sk_reason_sentence (reason, position, SK_NOBODY, language);
    const char *you = language == SK_ENGLISH ? "\\b[Yy]ou" : "\\bAnda\\b";

    g_assert_null (strchr (own, '{'));
    g_assert_null (strchr (others, '{'));
    g_assert_true (g_regex_match_simple (you, own, 0, 0));
    g_assert_false (g_regex_match_simple (you, others, 0, 0));
  }
}

static void
assert_is_true (const SkReason *reason, const SkGame *game)
{
  const SkPosition *position = sk_game_position (game);
  SkPosition end = sk_line_position (&reason->line, position, reason->line.length);
  int gain = sk_position_lead (&end, position->turn) - sk_position_lead (position, position->turn);
  SkSketch sketch = sk_reason_sketch (reason, position);
  g_autofree char *text = sk_reason_to_text (reason, position);
  SkReason read;

  assert_legal_line (game, sk_game_ply (game), &reason->line);
  g_assert_cmpint (sk_reason_is_loss (reason) ? -gain : gain, >, 0);
  g_assert_cmpint (end.quiet_plies, ==, 0);
  g_assert_true (sketch.n_routes > 0 || sketch.step.from != SK_NO_POINT);
  for (int i = 0; i < sketch.n_routes; i++)
    g_assert_true (sk_route_is_open (&sketch.routes[i]));
  if (reason->kind == SK_REASON_OPENS_ROUTE)
    g_assert_nonnull (memchr (sketch.routes[0].points, reason->move.from, sketch.routes[0].length));
  g_assert_true (sk_reason_parse (text, position, sk_game_rules (game)->steps, &read));
  g_assert_cmpint (read.line.length, ==, reason->line.length);
}

static void
test_beginners_games (void)
{
  guint kinds = 0;

  for (int number = 0; number < 3 * N_VARIANTS; number++) {
    SkRules rules = variant (number);
    g_autoptr (SkGame) game = sk_game_new (&rules, NULL);

    while (!sk_game_is_over (game)) {
      SkMove move = sk_computer_move (game, 1, (guint32) number, NULL, NULL);
      SkReason reason = sk_reason_find (sk_game_position (game), &rules, move, SK_NO_MOVE, 2);

      if (reason.kind != SK_REASON_NONE) {
        assert_is_true (&reason, game);
        assert_has_sentences (&reason, sk_game_position (game));
        kinds |= 1U << reason.kind;
      }
      sk_game_play (game, move);
    }
  }
  /* Every kind of error but an ending. */
  g_assert_cmpint (__builtin_popcount (kinds), ==, SK_REASON_MISSED_TRAP - 1);
}

static void
test_giveaway (void)
{
  SkPosition position = sk_test_position (OPEN_CIRCUIT);
  SkReason reason = sk_giveaway_find (&position, &SK_RULES_DEFAULT, sk_test_move ("c3-b4"));

  g_assert_cmpint (reason.kind, ==, SK_REASON_HANGS_PIECE);
  g_assert_cmpint (sk_giveaway_find (&position, &SK_RULES_DEFAULT, reason.better).kind, ==,
                   SK_REASON_NONE);
}

static void
test_threats (void)
{
  SkPosition before = sk_test_position (OPEN_CIRCUIT);
  SkMove move = sk_test_move ("c3-b4");
  SkPosition position = sk_position_after (&before, move);
  g_autofree char *sentence = NULL;
  SkThreat threat;

  g_assert_true (sk_threat_find (&position, &SK_RULES_DEFAULT, SK_WHITE, move.to, &threat));
  g_assert_false (threat.guarded);
  sentence = sk_threat_sentence (&threat, &position, SK_WHITE, SK_INDONESIAN);
  g_assert_cmpstr (sentence, ==, "Bidak Anda di b4 terancam dari c6 lewat jalur merah.");
  g_assert_false (
      sk_threat_find (&position, &SK_RULES_DEFAULT, SK_WHITE, sk_point (0, 0), &threat));
}

static void
test_third_circuit_is_green (void)
{
  SkPosition position = sk_test_position ("8/8/8/8/w7/8/8/3b4 w");
  g_autofree char *sentence = NULL;
  SkThreat threat;

  g_assert_true (
      sk_threat_find (&position, &(SkRules){ .size = 8 }, SK_WHITE, sk_point (0, 3), &threat));
  sentence = sk_threat_sentence (&threat, &position, SK_WHITE, SK_ENGLISH);
  g_assert_cmpstr (sentence, ==,
                   "Your piece on a4 is under attack from d1, along the green circuit.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reason/cases", test_cases);
  g_test_add_func ("/reason/ending", test_ending);
  g_test_add_func ("/reason/beginners-games", test_beginners_games);
  g_test_add_func ("/reason/giveaway", test_giveaway);
  g_test_add_func ("/reason/threats", test_threats);
  g_test_add_func ("/reason/third-circuit-is-green", test_third_circuit_is_green);
  return g_test_run ();
}
