/* Every diagram and lesson, put through the rules core. */
#include "core/rulebook/rulebook.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"
#include "tests/support/support.h"

static GPtrArray *
all_blocks (SkLanguage language)
{
  const SkRulebook *book = sk_rulebook_get (language);
  GPtrArray *blocks = g_ptr_array_new ();

  for (guint i = 0; i < book->sections->len; i++)
    g_ptr_array_extend (blocks, ((SkSection *) book->sections->pdata[i])->blocks, NULL, NULL);
  return blocks;
}

static void
assert_legal (const SkGame *game, const char *move)
{
  g_assert_cmpint (sk_game_judge (game, sk_test_move (move)).refusal, ==, SK_REFUSAL_NONE);
}

/* An attribute says in figures what the caption says in words. */
static void
check_claim (const SkDiagram *diagram, const char *name, const char *value)
{
  g_autoptr (SkGame) before = sk_game_new (&diagram->rules, &diagram->position);
  g_autoptr (SkGame) after = sk_game_copy (before);

  if (sk_diagram_has_move (diagram) && diagram->refusal == SK_REFUSAL_NONE)
    sk_game_play (after, diagram->move);

  if (strcmp (name, "loops") == 0)
    g_assert_cmpint (diagram->route.loops, ==, g_ascii_digit_value (*value));
  else if (strcmp (name, "moves") == 0)
    g_assert_cmpint (__builtin_popcountll (diagram->targets), ==, g_ascii_digit_value (*value));
  else if (strcmp (name, "blocker") == 0)
    g_assert_cmpstr (sk_point_name (diagram->route.blocker).text, ==, value);
  else if (strcmp (name, "instead-of") == 0)
    assert_legal (before, value);
  else if (strcmp (name, "answer") == 0)
    assert_legal (after, value);
  else if (strcmp (name, "ending") == 0)
    g_assert_cmpstr (sk_ending_code (sk_game_result (after).reason), ==, value);
  else if (strcmp (name, "winner") == 0)
    g_assert_cmpstr (sk_side_code (sk_game_result (after).winner), ==, value);
  else
    g_assert_true (g_strv_contains (
        (const char *[]){ "position", "steps", "move", "refused", "piece", NULL }, name));
}

static void
check_diagram (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer blocks, GError **error)
{
  const SkDiagram *diagram = NULL;

  if (strcmp (element, "diagram") != 0)
    return;
  while (diagram == NULL)
    diagram = ((SkBlock *) g_ptr_array_steal_index (blocks, 0))->diagram;

  g_test_message ("%s", sk_position_text (&diagram->position).text);
  if (sk_diagram_has_move (diagram))
    g_assert_cmpint (sk_judge (&diagram->position, diagram->rules.steps, diagram->move).refusal, ==,
                     diagram->refusal);
  for (int i = 0; names[i]; i++)
    check_claim (diagram, names[i], values[i]);
}

static void
test_diagrams (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "rulebook.xml", NULL);
  g_autoptr (GPtrArray) blocks = all_blocks (SK_ENGLISH);
  GMarkupParser callbacks = { .start_element = check_diagram };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, 0, blocks, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_markup_parse_context_parse (context, text, -1, NULL));
  for (guint i = 0; i < blocks->len; i++)
    g_assert_null (((SkBlock *) blocks->pdata[i])->diagram);
}

static guint64
points_named (const char *text)
{
  guint64 points = 0;
  SkPoint point;

  for (; *text; text++)
    if (sk_point_scan (text, &point) && point != SK_NO_POINT)
      points |= sk_point_bit (point);
  return points;
}

static void
assert_translates (const char *english, const char *indonesian)
{
  g_test_message ("%s", english);
  g_assert_cmpstr (english, !=, indonesian);
  g_assert_cmphex (points_named (english), ==, points_named (indonesian));
}

static void
test_languages_agree (void)
{
  g_autoptr (GPtrArray) english = all_blocks (SK_ENGLISH);
  g_autoptr (GPtrArray) indonesian = all_blocks (SK_INDONESIAN);
  const GPtrArray *lessons = sk_rulebook_get (SK_ENGLISH)->lessons;

  for (guint i = 0; i < english->len; i++)
    assert_translates (((SkBlock *) english->pdata[i])->text,
                       ((SkBlock *) indonesian->pdata[i])->text);
  for (guint i = 0; i < lessons->len; i++) {
    const SkLesson *a = lessons->pdata[i], *b = sk_rulebook_get (SK_INDONESIAN)->lessons->pdata[i];

    assert_translates (a->title, b->title);
    assert_translates (a->task, b->task);
    assert_translates (a->hint, b->hint);
    if (a->advice != NULL)
      assert_translates (a->advice, b->advice);
    assert_translates (a->praise, b->praise);
  }
}

static void
test_captions_name_real_points (void)
{
  g_autoptr (GPtrArray) blocks = all_blocks (SK_ENGLISH);

  for (guint i = 0; i < blocks->len; i++) {
    const SkBlock *block = blocks->pdata[i];
    const SkDiagram *diagram = block->diagram;
    guint64 shown;

    if (diagram == NULL)
      continue;
    shown = sk_position_occupied (&diagram->position);
    if (sk_diagram_has_move (diagram))
      shown |= sk_point_bit (diagram->move.to);
    for (int step = 0; step < diagram->route.length; step++)
      shown |= sk_point_bit (diagram->route.points[step]);
    g_test_message ("%s", block->text);
    g_assert_cmphex (points_named (block->text) & ~shown, ==, 0);
  }
}

static int
white_lead (const SkGame *game)
{
  return sk_position_count (sk_game_position (game), SK_WHITE) -
         sk_position_count (sk_game_position (game), SK_BLACK);
}

/* Whether White gets what a goal of several moves asks. Pieces are followed for @plies of any
 * moves and then captures alone, and must come to @lead. */
static gboolean
white_succeeds (SkGame *game, SkGoal goal, int lead, int plies)
{
  const SkPosition position = *sk_game_position (game);
  gboolean white = position.turn == SK_WHITE;
  gboolean races = goal == SK_GOAL_COUNT || goal == SK_GOAL_PROLONG;
  int ply = sk_game_ply (game);
  SkMoveList list;

  if (races && position.quiet_plies == 0)
    return goal == SK_GOAL_PROLONG;
  if (sk_game_is_over (game))
    return races ? sk_game_result (game).winner == SK_WHITE : white_lead (game) >= lead;
  if (!races && plies <= 0 && (white_lead (game) >= lead) == white)
    return white;
  sk_game_legal_moves (game, &list);
  for (int i = 0; i < list.length; i++) {
    gboolean succeeds;

    if (!races && plies <= 0 && !sk_position_is_capture (&position, list.moves[i]))
      break;
    sk_game_play (game, list.moves[i]);
    succeeds = white_succeeds (game, goal, lead, plies - 1);
    sk_game_truncate (game, ply);
    if (succeeds == white)
      return white;
  }
  return !white;
}

static gboolean
meets_goal (const SkLesson *lesson, SkMove move)
{
  g_autoptr (SkGame) game = sk_game_new (&lesson->rules, &lesson->position);
  int lead = white_lead (game) + (lesson->goal == SK_GOAL_GAIN);

  if (lesson->goal == SK_GOAL_STEP || lesson->goal == SK_GOAL_CAPTURE)
    return sk_position_is_capture (&lesson->position, move) == (lesson->goal == SK_GOAL_CAPTURE);

  sk_game_play (game, move);
  if (lesson->goal == SK_GOAL_SAFETY || lesson->goal == SK_GOAL_THREAT)
    return !sk_threatened_pieces (sk_game_position (game), SK_WHITE) &&
           (lesson->goal == SK_GOAL_SAFETY ||
            sk_threatened_pieces (sk_game_position (game), SK_BLACK));
  return white_succeeds (game, lesson->goal, lead, 4);
}

/* Returns whether @move solves @lesson. */
static gboolean
check_try (const SkLesson *lesson, SkMove move)
{
  SkVerdict verdict = sk_judge (&lesson->position, lesson->rules.steps, move);
  SkTry try = sk_lesson_try (lesson, move, SK_ENGLISH);
  g_autofree char *message = try.message;
  g_autofree char *reason = NULL;
  SkPosition after = lesson->position;

  if (verdict.refusal != SK_REFUSAL_NONE) {
    reason = sk_verdict_sentence (&verdict, SK_ENGLISH);
    g_assert_cmpint (try.outcome, ==, SK_TRY_REFUSED);
    g_assert_cmpstr (message, ==, reason);
    return FALSE;
  }
  g_assert_cmpint (try.outcome, ==, meets_goal (lesson, move) ? SK_TRY_SOLVED : SK_TRY_MISSED);
  sk_position_play (&after, move);
  for (int i = 0; i < try.sequel.length; i++) {
    g_assert_cmpint (sk_judge (&after, lesson->rules.steps, try.sequel.moves[i]).refusal, ==,
                     SK_REFUSAL_NONE);
    sk_position_play (&after, try.sequel.moves[i]);
  }
  if (try.outcome == SK_TRY_MISSED && lesson->part == SK_LESSONS_STRATEGY)
    g_assert_true (g_str_has_suffix (message, lesson->advice));
  return try.outcome == SK_TRY_SOLVED;
}

static void
test_lesson (gconstpointer data)
{
  const SkLesson *lesson = data;
  int solutions = 0;

  g_assert_cmpint (lesson->position.turn, ==, SK_WHITE);
  if (lesson->opening.from != SK_NO_POINT)
    g_assert_cmpint (sk_judge (&lesson->before, lesson->rules.steps, lesson->opening).refusal, ==,
                     SK_REFUSAL_NONE);
  g_assert_true (check_try (lesson, lesson->solution));

  for (SkPoint from = 0; from < SK_MAX_POINTS; from++)
    for (SkPoint to = 0; to < SK_MAX_POINTS; to++)
      solutions += check_try (lesson, (SkMove){ from, to });
  /* The praise speaks of one move. */
  if (lesson->goal != SK_GOAL_STEP && lesson->goal != SK_GOAL_SAFETY &&
      lesson->goal != SK_GOAL_PROLONG)
    g_assert_cmpint (solutions, ==, 1);
}

/* Progress is stored under these ids. */
static void
test_order (void)
{
  static const char *const marks[] = { "*", "", "+" }; /* By part */
  const GPtrArray *lessons = sk_rulebook_get (SK_ENGLISH)->lessons;
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < lessons->len; i++) {
    const SkLesson *lesson = lessons->pdata[i];

    g_string_append_printf (ids, "%s%s ", marks[lesson->part], lesson->id);
  }
  g_assert_cmpstr (ids->str, ==,
                   "*goal *step *loop *outer loops own-start blocked escape recapture forward "
                   "count +exchange +guard +crossing +open-route +double-threat +for-the-count "
                   "+against-the-count ");
}

/* The captures that the strategy lessons speak of, before the solution and after it. */
static void
test_threats (void)
{
  static const char *const claims[][3] = {
    { "exchange", "d2xa3 d2xe4", "a3xe4" },
    { "guard", "e5xe1", "e5xe1" },
    { "crossing", "", "c3xf3" },
    { "open-route", "", "b2xb6" },
    { "double-threat", "", "e5xe6 e5xf5" },
    { "for-the-count", "d6xd4", "" },
    { "against-the-count", "d4xc6 d4xd6", "c6xd6" },
  };
  const GPtrArray *lessons = sk_rulebook_get (SK_ENGLISH)->lessons;

  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++) {
    const SkLesson *lesson = lessons->pdata[lessons->len - G_N_ELEMENTS (claims) + i];
    SkPosition positions[] = { lesson->position, lesson->position };

    g_assert_cmpstr (lesson->id, ==, claims[i][0]);
    sk_position_play (&positions[1], lesson->solution);
    for (int when = 0; when < 2; when++) {
      g_auto (GStrv) moves = g_strsplit (claims[i][1 + when], " ", -1);

      for (char **text = moves; *text; text++) {
        SkMove move = sk_test_move (*text);
        SkMoveList captures;

        sk_list_captures (&positions[when], sk_position_side_at (&positions[when], move.from),
                          &captures);
        g_assert_true (sk_move_list_has (&captures, move));
      }
    }
  }
}

int
main (int argc, char **argv)
{
  const GPtrArray *lessons = sk_rulebook_get (SK_ENGLISH)->lessons;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rulebook/diagrams", test_diagrams);
  g_test_add_func ("/rulebook/captions-name-real-points", test_captions_name_real_points);
  g_test_add_func ("/rulebook/languages-agree", test_languages_agree);
  g_test_add_func ("/rulebook/order-of-lessons", test_order);
  g_test_add_func ("/rulebook/threats", test_threats);
  for (guint i = 0; i < lessons->len; i++) {
    g_autofree char *name = g_strconcat ("/lessons/", ((SkLesson *) lessons->pdata[i])->id, NULL);

    g_test_add_data_func (name, lessons->pdata[i], test_lesson);
  }
  return g_test_run ();
}
