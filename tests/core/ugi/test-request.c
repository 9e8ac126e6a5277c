/* Parsing UGI commands, and the settings that they change. */
#include "core/ugi/command-parser.h"

static SkUgiRequest
parse_under (SkRules rules, const char *line, GError **error)
{
  SkUgiSettings settings = sk_ugi_settings_new (&rules);
  SkUgiRequest request;
  gboolean parsed = sk_ugi_request_parse (&request, line, &settings, SK_ENGLISH, error);

  g_assert_cmpint (parsed, ==, error == NULL);
  return request;
}

static SkUgiRequest
parse (const char *line)
{
  return parse_under (SK_RULES_DEFAULT, line, NULL);
}

static void
test_case_and_spacing_do_not_matter (void)
{
  g_assert_cmpint (parse (" \t\r").verb, ==, SK_UGI_NOTHING);
  g_assert_cmpint (parse ("  IsReady\r").verb, ==, SK_UGI_IS_READY);
  g_assert_cmpint (parse ("query\t GAMEOVER").query, ==, SK_UGI_QUERY_GAME_OVER);
}

static void
test_limits (void)
{
  SkUgiLimits limits = parse ("go nodes 7 p1time 900 p2time -3 p2inc 20").limits;

  g_assert_cmpint (limits.nodes, ==, 7);
  g_assert_cmpint (limits.depth, ==, -1);
  g_assert_cmpint (limits.clocks[SK_WHITE].left_ms, ==, 900);
  g_assert_cmpint (limits.clocks[SK_BLACK].left_ms, ==, 0);
  g_assert_cmpint (limits.clocks[SK_BLACK].increment_ms, ==, 20);
  g_assert_false (limits.infinite);
  g_assert_true (parse ("go infinite").limits.infinite);
}

static void
test_a_fen_has_its_own_size (void)
{
  SkRules large = { 8, SK_STEPS_FORWARD, 10 }, small = { 6, SK_STEPS_FORWARD, 10 };
  g_auto (SkUgiRequest) usual = parse_under (large, "position startpos moves h3-h4", NULL);
  g_auto (SkUgiRequest) fen = parse_under (large, "position fen 6/6/6/6/w5/1b4 w", NULL);

  g_assert_true (sk_rules_equal (sk_game_rules (usual.game), &large));
  g_assert_cmpint (sk_game_ply (usual.game), ==, 1);
  g_assert_true (sk_rules_equal (sk_game_rules (fen.game), &small));
}

static void
test_an_illegal_move_loses (void)
{
  g_autoptr (GError) error = NULL;
  g_auto (SkUgiRequest) request =
      parse_under (SK_RULES_DEFAULT, "position startpos moves a2-a3 a5-a3", &error);

  g_assert_true (g_str_has_prefix (error->message, "a5-a3: "));
  g_assert_cmpint (sk_game_result (request.game).reason, ==, SK_ENDING_FORFEIT);
  g_assert_cmpint (sk_game_result (request.game).winner, ==, SK_WHITE);
}

static void
test_options (void)
{
  g_auto (SkUgiRequest) weights = parse ("setoption name weights value my net.bin");

  g_assert_cmpstr (weights.weights_path, ==, "my net.bin");
  g_assert_cmpint (parse ("setoption name Size value 8").settings.rules.size, ==, 8);
  g_assert_cmpint (parse ("setoption name Size value 6").settings.rules.size, ==, 6);
  g_assert_cmpint (parse ("setoption name steps value FORWARD").settings.rules.steps, ==,
                   SK_STEPS_FORWARD);
  g_assert_cmpint (parse ("setoption name Evaluation value plain").settings.evaluation, ==,
                   SK_EVALUATION_PLAIN);
  g_assert_cmpint (parse ("setoption name Rating value 400").settings.rating, ==, 400);
  g_assert_cmpint (parse ("setoption name Rating value 0").settings.rating, ==, 0);
}

static void
test_every_variant_can_be_set_and_is_described (void)
{
  for (SkVariant variant = 0; variant < SK_N_VARIANTS; variant++) {
    int size = sk_variants[variant].size;
    SkUgiSettings defaults = sk_ugi_settings_new (&sk_variants[variant]);
    g_autofree char *description = sk_ugi_settings_describe (&defaults);
    g_autofree char *option = g_strdup_printf ("option name Size type combo default %d ", size);
    g_autofree char *line = g_strdup_printf ("setoption name Size value %d", size);

    g_assert_nonnull (strstr (description, option));
    g_assert_cmpint (parse (line).settings.rules.size, ==, size);
  }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "hello", "Expected ugi|*, not “hello”" },
    { "go depth", "Expected a whole number" },
    { "go nodes 99999999999999999999", "Expected a whole number, not*" },
    { "go ponder", "Expected movetime|*" },
    { "position", "Expected startpos|fen" },
    { "position startpos a2-a3", "Expected moves, not “a2-a3”" },
    { "query", "Expected p1turn|gameover|result" },
    { "setoption Level 3", "Expected name, not “Level”" },
    { "setoption name Level", "Expected value" },
    { "setoption name Size value 7", "Size takes 6 or 8, not “7”" },
    { "setoption name Level value 0", "Level takes a whole number from 1 to 8, not “0”" },
    { "setoption name Rating value 399", "Rating takes a whole number from 400*" },
    { "setoption name Colour value red", "There is no option “Colour”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_auto (SkUgiRequest) request = parse_under (SK_RULES_DEFAULT, cases[i][0], &error);

    g_test_message ("%s", error->message);
    g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    g_assert_true (sk_rules_equal (&request.settings.rules, &SK_RULES_DEFAULT));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/request/case-and-spacing", test_case_and_spacing_do_not_matter);
  g_test_add_func ("/request/limits", test_limits);
  g_test_add_func ("/request/fen-size", test_a_fen_has_its_own_size);
  g_test_add_func ("/request/illegal-move", test_an_illegal_move_loses);
  g_test_add_func ("/request/options", test_options);
  g_test_add_func ("/request/variants", test_every_variant_can_be_set_and_is_described);
  g_test_add_func ("/request/errors", test_errors);
  return g_test_run ();
}
