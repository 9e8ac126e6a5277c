/* Variations and notes: as they are read, edited and written. */
#include "tests/support/support.h"

#define LAST_CAPTURE "[Position \"6/6/1w4/6/3b2/6 b\"] "

static GPtrArray *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return sk_test_read_records (bytes, SK_ENGLISH, error);
}

static SkRecord *
read_one (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = read_text (text, &error);

  g_assert_no_error (error);
  return g_ptr_array_steal_index (records, 0);
}

static void
assert_moves (const SkRecord *record, const char *moves)
{
  g_autofree char *text = sk_record_to_text (record);

  g_assert_cmpstr (g_strstrip (g_strdelimit (strstr (text, "\n\n"), "\n", ' ')), ==, moves);
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "b2-c3(a2-b3 e5-d4(c5-c4))(c2-c3)e5-d4",
      "1. b2-c3 (1. a2-b3 e5-d4 (1... c5-c4)) (1. c2-c3) 1... e5-d4 *" },
    { "b2-c3 (b2-c3 a5-a4) e5-d4", "1. b2-c3 e5-d4 (1... a5-a4) *" },
    { "b2-c3 (b2-c3 e5-d4) 1-0", "1. b2-c3 (1. b2-c3 e5-d4) 1-0" },
    { "b2-c3 ({Or} a2-b3 {so}) {after}", "1. b2-c3 {after} ({Or} 1. a2-b3 {so}) *" },
    { "b2-c3?! $14 e5-d4 !! c3-c4$1 $2 a5-a4!!!",
      "1. b2-c3 $6 $14 e5-d4 $3 2. c3-c4 $1 {$2} 2... a5-a4 {!!!} *" },
    { "b2-c3 {a [%clk 4:58.25] b [%cal gB2C3, Ra1a2][%csl Yd4]}",
      "1. b2-c3 {[%clk 0:04:58.250] [%csl Yd4] [%cal Gb2c3,Ra1a2]} {a b} *" },
    { "b2-c3 {[%eval 0.3] [%clk soon] [%csl Gh8]}",
      "1. b2-c3 {[%eval 0.3] [%clk soon] &#91;%csl Gh8]} *" },
    { "% (\nb2-c3 {a\n% b}\n% c5-c4\ne5-d4", "1. b2-c3 {a % b} 1... e5-d4 *" },
    { "(Round 1)\n[White a] b2-c3", "{(Round 1)} 1. b2-c3 *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SkRecord) record = read_one (cases[i][0]);

    assert_moves (record, cases[i][1]);
  }
}

static void
assert_refused (const char *text, SkRecordError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, &error));
  g_assert_error (error, SK_RECORD_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static void
test_faults (void)
{
  assert_refused ("b2-c3 e5-d4\n(1... c5-c4\nc3-c5)", SK_RECORD_ERROR_ILLEGAL_MOVE,
                  "Line 3: move 2, “c3-c5”: *in a variation.");
  assert_refused (LAST_CAPTURE "d2-d3 (d2xb4 b4-b5)", SK_RECORD_ERROR_ILLEGAL_MOVE,
                  "*“b4-b5”: The game was already over*");
  assert_refused ("b2-c3 (a2-b3\n*", SK_RECORD_ERROR_MALFORMED, "Line 1: A variation opens*");
  assert_refused ("b2-c3 )", SK_RECORD_ERROR_MALFORMED, "Line 1: There is a )*");
  assert_refused ("b2-c3 $256", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “$256”*");
}

static void
test_limits (void)
{
  g_autofree char *opened = g_strnfill (SK_RECORD_MAX_DEPTH, '(');
  g_autofree char *closed = g_strnfill (SK_RECORD_MAX_DEPTH, ')');
  g_autofree char *deepest = g_strconcat ("b2-c3", opened, "a2-b3", closed, NULL);
  g_autofree char *deeper = g_strconcat ("b2-c3(", opened, NULL);
  g_autoptr (SkRecord) record = read_one (deepest);
  g_autoptr (GString) large = g_string_new ("[CountAfter 0] b2-c3");

  assert_moves (record, "1. b2-c3 (1. a2-b3) *");
  assert_refused (deeper, SK_RECORD_ERROR_TOO_LARGE, "*at most 500 deep.");
  for (int line = 0; line < 12; line++) {
    g_string_append_printf (large, "(%c2-%c3 %s", 'a' + line / 2, 'a' + line / 2,
                            line % 2 ? "a5-a4" : "b5-b4");
    for (int i = 0; i < 4500; i++)
      g_string_append_printf (large, " %c3-%c2 f5-f4 %c2-%c3 f4-f5", 'a' + line / 2, 'a' + line / 2,
                              'a' + line / 2, 'a' + line / 2);
    g_string_append (large, ")");
  }
  assert_refused (large->str, SK_RECORD_ERROR_TOO_LARGE, "*at most 200000 moves*");
}

static void
test_editing (void)
{
  g_autoptr (SkRecord) record = read_one ("b2-c3 1-0");
  SkNodeId first = sk_record_add_move (record, SK_ROOT, sk_test_move ("a2-b3"));
  SkNodeId second = sk_record_add_move (record, SK_ROOT, sk_test_move ("c2-c3"));
  SkNodeId reply = sk_record_add_move (record, second, sk_test_move ("e5-d4"));
  g_autoptr (SkRecord) before = sk_record_copy (record);

  g_assert_cmpint (sk_record_add_move (record, second, sk_test_move ("e5-d4")), ==, reply);
  g_assert_cmpint (sk_record_add_move (record, second, sk_test_move ("a2-a3")), ==, SK_NO_NODE);
  g_assert_false (sk_record_can_promote (record, first));
  sk_record_promote (record, reply);
  assert_moves (record, "1. b2-c3 (1. c2-c3 e5-d4) (1. a2-b3) 1-0");
  g_assert_cmpint (sk_record_delete (record, second), ==, SK_ROOT);
  sk_record_set_comment (record, first, " } [%clk 0:00:01] ");
  assert_moves (record, "1. b2-c3 (1. a2-b3 {&#125; &#91;%clk 0:00:01]}) 1-0");
  assert_moves (before, "1. b2-c3 (1. a2-b3) (1. c2-c3 e5-d4) 1-0");
}

static void
test_free_board (void)
{
  g_autoptr (SkRecord) record = read_one ("[White a] (b2-c3) (a2-b3 e5-d4) *");

  sk_record_promote (record, sk_record_find_move (record, SK_ROOT, sk_test_move ("a2-b3")));
  sk_record_adopt_first_line (record);
  assert_moves (record, "1. a2-b3 (1. b2-c3) 1... e5-d4 *");
}

/* Each game is a name if it is good, and else the start of its error. */
static void
test_going_on (void)
{
  static const char text[] = "[White a] b2-c3 *\n"
                             "[White b][Size 7]\n[Black c]\nb2-c3 *\n"
                             "[White \"d\n[Black e]\nb2-c3 *\n"
                             "[White f] b2-c3 (b2-b4) c5-c4\n"
                             "[White g] b2-c3 0-1 c5-c4\n"
                             "b2-b4 *\n"
                             "[White h] b2-c3 {open\n"
                             "[White i] b2-c3 C#\n"
                             "[White j] *";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (SkRecordReader) reader = sk_record_reader_new (bytes, NULL, SK_ENGLISH);
  g_autoptr (GString) met = g_string_new (NULL);
  GError *error = NULL;

  for (SkRecord *record; (record = sk_record_reader_next (reader, &error)) || error;) {
    g_string_append_printf (met, "%s,",
                            record ? record->names[SK_WHITE] : strtok (error->message, ":"));
    sk_record_free (record);
    g_clear_error (&error);
  }
  g_assert_cmpstr (met->str, ==, "a,Line 2,Line 5,Line 8,Line 9,Line 10,Line 11,Line 12,j,");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tree/spellings", test_spellings);
  g_test_add_func ("/tree/faults", test_faults);
  g_test_add_func ("/tree/limits", test_limits);
  g_test_add_func ("/tree/editing", test_editing);
  g_test_add_func ("/tree/free-board", test_free_board);
  g_test_add_func ("/tree/going-on", test_going_on);
  return g_test_run ();
}
