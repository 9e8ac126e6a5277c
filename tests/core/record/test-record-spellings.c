/* Records as people save and paste them, and as they get them wrong. */
#include "core/rules/notation/enum-strings.h"
#include "tests/support/support.h"

#define MOVES "1. b2-a3 c5-b4 2. c2-b3 d5-c4"
#define LAST_CAPTURE "[Position \"6/6/1w4/6/3b2/6 b\"] d2xb4"

static GPtrArray *
read_text (const char *text, SkLanguage language, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return sk_test_read_records (bytes, language, error);
}

static SkRecord *
read_one (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = read_text (text, SK_ENGLISH, &error);
  g_autofree char *one_line = g_strescape (text, NULL);

  g_test_message ("%.200s", one_line);
  g_assert_no_error (error);
  g_assert_cmpuint (records->len, ==, 1);
  return g_ptr_array_steal_index (records, 0);
}

static void
assert_written (const char *text, const char *part)
{
  g_autoptr (SkRecord) record = read_one (text);
  g_autofree char *written = sk_record_to_text (record);

  if (strstr (written, part) == NULL)
    g_assert_cmpstr (written, ==, part);
}

static void
test_moves (void)
{
  static const char *const spellings[] = {
    "b2a3 c5b4 c2b3 d5c4",
    "B2-A3,C5-B4;C2XB3 ; D5×C4.",
    "\"b2-a3\",\"c5-b4\"\n“c2-b3 d5-c4”",
    "b2 a3 c5 b4 c2 b3 d5 c4",
    "1.b2–a3 1...c5 — b4 2)c2−b3 2… d5 x c4 *",
    "1 b2-a3 c5-b4\r2 c2-b3 d5-c4\r",
    "1. b2-a3\r\n\r\n2. c5-b4\r\n3. c2-b3\r\n4. d5-c4\r\n\x1a",
    "\ufeffb2-a3\u00a0c5-b4\u3000c2-b3\u200b\u2028d5-c4\t",
    "```\n1. b2-a3 ... c5-b4 2. c2-b3 d5-c4\n```",
    "```text\nb2-a3 c5-b4 c2-b3 d5-c4\n```",
    "b2->a3 C5 => B4 c2→b3 d5-->c4",
    "1;b2-a3;c5-b4;;\n2;\"c2-b3\";d5-c4;*;",
    ("[size 6X6][STEPS \"Any\"]\n\n[ Result  \"?\" ]" MOVES),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_written (spellings[i], "[Result \"*\"]\n\n" MOVES " *\n");
}

static void
test_wide_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE",
                                           "GB18030" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    const char *text = "\ufeff[White \"李🐚\"]\r\n" MOVES;
    gsize size;
    char *data = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
    g_autoptr (GPtrArray) records = sk_test_read_records (bytes, SK_ENGLISH, NULL);
    const SkRecord *record = records->pdata[0];

    g_assert_cmpstr (record->names[SK_WHITE], ==, "李🐚");
    g_assert_cmpint (sk_game_ply (record->game), ==, 4);
  }
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "[White “Sri”]", "Sri" },
    { "[White \"Sri”]", "Sri" },
    { "[white 'O'Neil']", "O'Neil" },
    { "[White Sri Dewi]", "Sri Dewi" },
    { "[White \"Sri \"Kerang\" Dewi\"]", "Sri \"Kerang\" Dewi" },
    { "[White \"Sri [“Solo”]\"]", "Sri [“Solo”]" },
    { "[White \"C:\\new\\\"]", "C:\\new\\" },
    { "[White \"Sri\"];[White \"Sri\"]", "Sri" },
    { "[White \"a\x1b[2Jb\"]", "a [2Jb" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SkRecord) record = read_one (cases[i][0]);

    g_assert_cmpstr (record->names[SK_WHITE], ==, cases[i][1]);
  }
}

static void
test_dates (void)
{
  static const char *const christmas[] = { "2026-12-25",
                                           "2026/12/25 14:03",
                                           "2026-12-25T14:03:00Z",
                                           "20261225",
                                           "25.12.2026",
                                           "12/25/2026",
                                           "25-Dec-2026",
                                           "Fri Dec 25 17:08:10 UTC 2026",
                                           "10:30 25/12/2026",
                                           "25 Des 2026 10.30",
                                           "Jumat, 25.12.2026",
                                           "2026 Dec 25",
                                           "Marathon, Dec 25 2026",
                                           "December 25th, 2026",
                                           "Jumat, 25 Desember 2026" };
  static const char *const unclear[] = { "01/02/2026",     "2026.??.??",     "2026.02.30",
                                         "25/12/26",       "2026.257.257",   "soon",
                                         "Dec 2026 10:30", "Des 2026 10.30", "Dec 2026 10 pm",
                                         "2026 Dec 10am",  "2026-12 10:30",  "2026.12.?? 10",
                                         "2026.??.12 10",  "25-26 Dec 2026", "Dec 25 10:30",
                                         "Marathon 2026 3" };

  for (gsize i = 0; i < G_N_ELEMENTS (christmas); i++) {
    g_autofree char *text = g_strdup_printf ("[Date \"%s\"]", christmas[i]);

    assert_written (text, "[Date \"2026.12.25\"]");
  }
  for (gsize i = 0; i < G_N_ELEMENTS (unclear); i++) {
    g_autofree char *text = g_strdup_printf ("[Date \"%s\"]", unclear[i]);
    g_autoptr (SkRecord) record = read_one (text);

    g_assert_cmpstr (record->date, ==, unclear[i]);
    g_assert_null (sk_record_parse_date (record));
  }
}

static void
test_nothing_is_lost (void)
{
  assert_written ("Club night\n2026\n\n[White \"a\"] b2-a3", "{Club night\n2026} 1. b2-a3");
  assert_written ("No,White,Black\n1,b2-a3,c5-b4", "{No,White,Black} 1. b2-a3 c5-b4");
  assert_written ("I won with b2-a3\n[White \"a\"] b2-a3", "{I won with b2-a3} 1. b2-a3");
  assert_written ("b2-a3!? 1-0 {late}\n{later}", "b2-a3 $5 {late} {later} 1-0");
  assert_written ("[Termination \"Normal\"] b2-a3 1-0", "b2-a3 {Normal} 1-0");
  assert_written ("[Termination \"time forfeit\"] b2-a3 *", "b2-a3 {time forfeit} *");
  assert_written ("[Termination \"Sri won on time\"] b2-a3 1-0", "b2-a3 {Sri won on time} 1-0");
  assert_written ("Club\n; night\n[White a] b2-a3; 2 ideas {or} three\nc5-b4",
                  "{Club\n; night} 1. b2-a3 {2 ideas {or&#125; three} 1... c5-b4");
  assert_written ("b2-a3!± c5-b4+/- c2-b3 ∞ d5-c4 -+",
                  "a3 $1 $16 c5-b4 $16 2. c2-b3 $13 d5-c4 $19");
  assert_written ("b2-c3 ({a} {b} a2-b3 {c})", "({a} {b} 1. a2-b3 {c})");
}

/* Comments that look as if they had swallowed the next game. */
static void
test_games_in_comments (void)
{
  static const char merged[] = "b2-c3 {oops *\n\n[White \"B\"]\n\n1. a2-a3 {fine} a5-a4 *";
  g_autoptr (SkRecord) stored = sk_record_from_text (merged);
  g_autofree char *again = sk_record_to_text (stored);

  assert_written ("b2-c3 {As in\n[White \"B\"]\n1. a2-a3 *} a5-a4", "a2-a3 *} 1... a5-a4");
  assert_written ("b2-c3 {As in\n[White \"B\"]\n1. a2-a3 {fine) a5-a4 *} a5-a4", "*} 1... a5-a4");
  assert_written ("b2-c3 {won 1-0\nsad :-{} a5-a4", "} 1... a5-a4");
  g_assert_cmpint (sk_game_ply (stored->game), ==, 2);
  assert_written (again, again);
}

static void
test_long_values (void)
{
  g_autofree char *name = g_strnfill (120000, 'x');
  g_autofree char *text = g_strdup_printf ("[White \"%s\"][Date %s][Club %s]", name, name, name);
  g_autoptr (SkRecord) record = read_one (text);
  g_autofree char *written = sk_record_to_text (record);

  g_assert_cmpint (g_utf8_strlen (record->names[SK_WHITE], -1), ==, SK_RECORD_MAX_VALUE);
  g_assert_true (g_str_has_suffix (record->names[SK_WHITE], "x…"));
  g_assert_cmpstr (record->date, ==, record->names[SK_WHITE]);
  g_assert_cmpstr (g_array_index (record->tags, SkTag, 0).value, ==, record->date);
  g_assert_cmpuint (sk_record_node (record, SK_ROOT)->comments->len, ==, 3);
  g_assert_cmpstr (sk_record_node (record, SK_ROOT)->comments->pdata[0], ==, name);
  assert_written (written, written);
}

static void
test_endings (void)
{
  static const char *const cases[][3] = {
    { MOVES " 1–0", "1-0", "resigned" },
    { MOVES " 0 - 1", "0-1", "resigned" },
    { MOVES " ½-½", "1/2-1/2", "agreed-count" },
    { "[Result \"1-0\"][Termination \"Timeout\"]" MOVES, "1-0", "timeout" },
    { "[Result \"*\"]" MOVES " 1-0", "1-0", "resigned" },
    { "[Termination \"aborted\"] b2-a3 *", "*", "aborted" },
    { "[Termination \"no-show\"] 1-0", "1-0", "no-show" },
    { "[Termination \"forfeit\"]" MOVES, "0-1", "forfeit" },
    { "[Termination \"adjudicated\"]" MOVES " 1-0", "1-0", "adjudicated" },
    { "[Termination \"adjudicated\"][Position \"b4b/6/6/6/6/w5 w\"] ½-½", "1/2-1/2",
      "adjudicated" },
    { "[Termination \"adjudicated\"]" LAST_CAPTURE " 0-1", "0-1", "adjudicated" },
    { "[Termination \"adjudication\"]" LAST_CAPTURE " 0-1", "0-1", "all-captured" },
    { "[Termination \"adjudicated\"]" LAST_CAPTURE " *", "0-1", "all-captured" },
    { "[Termination \"aborted\"]" LAST_CAPTURE " *", "*", "aborted" },
    { "[Termination \"no-show\"] *", "*", "no-show" },
    { "[Termination \"no-show\"][Result \"*\"]" MOVES, "*", "no-show" },
    { "[Termination \"adjudicated\"]" LAST_CAPTURE " 1-0", "1-0", "adjudicated" },
    { "[Termination \"adjudication\"]" MOVES " 0-1", "0-1", "adjudicated" },
    { "[Termination \"adjudication\"][Position \"b4b/6/6/6/6/w5 w\"] ½-½", "1/2-1/2",
      "adjudicated" },
    { "[Termination \"Rules infraction\"]" MOVES " 0-1", "0-1", "forfeit" },
    { "[Termination \"Sri won on time\"]" MOVES " 1-0", "1-0", "timeout" },
    { "[Termination \"time forfeit\"]" LAST_CAPTURE " 0-1", "0-1", "all-captured" },
    { "[Termination \"abandoned\"]" MOVES " *", "*", "aborted" },
    { "[Termination \"abandoned\"][Result \"*\"]" MOVES, "*", "aborted" },
    { "[Termination \"abandoned\"]" MOVES " 1-0", "1-0", "abandoned" },
    { MOVES " S#", "1/2-1/2", "agreed-count" },
    { MOVES " r", "0-1", "resigned" },
    { MOVES "\nT #", "0-1", "timeout" },
    { "b2-a3I#", "1-0", "resigned" },
    { MOVES " #R 1-0", "1-0", "resigned" },
    { LAST_CAPTURE " C#", "0-1", "all-captured" },
    { LAST_CAPTURE " *", "0-1", "all-captured" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SkRecord) record = read_one (cases[i][0]);
    g_autofree char *written = sk_record_to_text (record);

    assert_written (written, written);
    g_assert_cmpstr (sk_result_code (sk_game_result (record->game)), ==, cases[i][1]);
    g_assert_cmpstr (sk_ending_code (sk_game_result (record->game).reason), ==, cases[i][2]);
  }
}

static void
test_several_games (void)
{
  static const char *const files[] = {
    "B2-A3 R#\nB2-A3 C5-B4 T#\n",
    "1. b2-a3 1-0 1. b2-a3 c5-b4 *",
    "[White \"a\"] b2-a3\n[White \"b\"] b2-a3 c5-b4",
    "Game 1\n[White \"a\"] b2-a3 *\n\nGame 2\n\ufeff[White \"b\"] b2-a3 c5-b4",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GPtrArray) records = read_text (files[i], SK_ENGLISH, NULL);

    g_assert_cmpuint (records->len, ==, 2);
    for (int game = 0; game < 2; game++)
      g_assert_cmpint (sk_game_ply (((SkRecord *) records->pdata[game])->game), ==, game + 1);
  }
}

static void
test_errors (void)
{
  static const struct {
    const char *text;
    SkRecordError code;
    const char *start;
  } cases[] = {
    { "", SK_RECORD_ERROR_EMPTY, "There is no game" },
    { " {only this}\n", SK_RECORD_ERROR_EMPTY, "There is no game" },
    { "\377\376b2-", SK_RECORD_ERROR_ENCODING, "Line 1: The text is not in UTF-16LE" },
    { "b2-a3\nc5\226b4", SK_RECORD_ERROR_ENCODING, "Line 2: The text is not in UTF-8" },
    { "#|\nB2A-3A\n#\377", SK_RECORD_ERROR_ENCODING, "Line 3: The text is not in GB18030" },
    { "b2-a3 {open *\nc2-c3 {x} a5-a4", SK_RECORD_ERROR_MALFORMED, "Line 1: A comment opens" },
    { "b2-a3;c5-b;c2-b3", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “c5-b”" },
    { "b2-a3 a5-a4 a0-a1", SK_RECORD_ERROR_ILLEGAL_MOVE,
      "Line 1: move 2, “a0-a1”: There is no such point on this board. Rows are counted from 1" },
    { "b2-a3\r\nc5-b4\rc2-c5", SK_RECORD_ERROR_ILLEGAL_MOVE,
      "Line 3: move 2, “c2-c5”: c5 is too far" },
    { "b2-z9", SK_RECORD_ERROR_ILLEGAL_MOVE, "Line 1: move 1, “b2-z9”: There is no such point" },
    { "b2-a3 oops c5-b4", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “oops”: That is not a move" },
    { "b2-a3 c5-b4 r c2-b3", SK_RECORD_ERROR_MALFORMED, "Line 1: move 2, “r”" },
    { "b2-a3 42 c5-b4", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “42”" },
    { "b2-a3 c5-b", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “c5-b”" },
    { "b2-a\nc5-b4", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “b2-a”" },
    { "b2a c5-b4 c2-b3\n[White \"a\"]", SK_RECORD_ERROR_MALFORMED, "Line 1: move 1, “b2a”" },
    { "b2-a3 c5-b4 1-0 c2-b3", SK_RECORD_ERROR_MALFORMED, "Line 1: move 2, “c2-b3”: The game was" },
    { "b2-a3 [c5-b4]", SK_RECORD_ERROR_MALFORMED, "Line 1: A tag should" },
    { "\n[White \"a\nb2-a3", SK_RECORD_ERROR_MALFORMED, "Line 2: A tag should" },
    { "b2-a3 {open\nc5-b4", SK_RECORD_ERROR_MALFORMED, "Line 1: A comment opens" },
    { "[Size \"6\"]\n[Size \"8\"]", SK_RECORD_ERROR_MALFORMED,
      "Line 2: The tag Size is given twice" },
    { "[Size \"7\"]", SK_RECORD_ERROR_MALFORMED, "Line 1: The tag Size cannot be “7”" },
    { "[Steps \"back\"]", SK_RECORD_ERROR_MALFORMED, "Line 1: The tag Steps" },
    { "[CountAfter \"501\"]", SK_RECORD_ERROR_MALFORMED, "Line 1: The tag CountAfter" },
    { "[Result \"won\"]", SK_RECORD_ERROR_MALFORMED, "Line 1: The tag Result" },
    { "\n[Position \"6/6 w\"]", SK_RECORD_ERROR_MALFORMED, "Line 2: A position has" },
    { "[Size \"8\"]" LAST_CAPTURE, SK_RECORD_ERROR_MALFORMED, "Line 1: The position has 6 rows" },
    { LAST_CAPTURE " b4-b5", SK_RECORD_ERROR_ILLEGAL_MOVE,
      "Line 1: move 2, “b4-b5”: The game was" },
    { LAST_CAPTURE "\n1-0", SK_RECORD_ERROR_WRONG_RESULT, "Line 2: The stated ending" },
    { "[Termination \"adjudicated\"]" MOVES, SK_RECORD_ERROR_WRONG_RESULT, "Line 1: The stated" },
    { MOVES " C#", SK_RECORD_ERROR_WRONG_RESULT, "Line 1: The stated ending" },
    { "[Termination \"no-moves\"]\n" MOVES, SK_RECORD_ERROR_WRONG_RESULT, "Line 1: The stated" },
    { "[Result \"1-0\"]\n" MOVES " 0-1", SK_RECORD_ERROR_WRONG_RESULT,
      "Line 2: The result is given" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GError) indonesian = NULL;

    g_test_message ("%s", cases[i].start);
    g_assert_null (read_text (cases[i].text, SK_ENGLISH, &error));
    g_assert_error (error, SK_RECORD_ERROR, (int) cases[i].code);
    if (!g_str_has_prefix (error->message, cases[i].start))
      g_assert_cmpstr (error->message, ==, cases[i].start);
    g_assert_null (read_text (cases[i].text, SK_INDONESIAN, &indonesian));
    g_assert_cmpstr (indonesian->message, !=, error->message);
  }
}

static void
test_too_many_notes (void)
{
  g_autoptr (GString) text = g_string_new ("b2-a3");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= 100000; i++)
    g_string_append (text, "{}");
  g_assert_null (read_text (text->str, SK_ENGLISH, &error));
  g_assert_error (error, SK_RECORD_ERROR, SK_RECORD_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spellings/moves", test_moves);
  g_test_add_func ("/spellings/wide-encodings", test_wide_encodings);
  g_test_add_func ("/spellings/names", test_names);
  g_test_add_func ("/spellings/dates", test_dates);
  g_test_add_func ("/spellings/nothing-is-lost", test_nothing_is_lost);
  g_test_add_func ("/spellings/games-in-comments", test_games_in_comments);
  g_test_add_func ("/spellings/long-values", test_long_values);
  g_test_add_func ("/spellings/endings", test_endings);
  g_test_add_func ("/spellings/several-games", test_several_games);
  g_test_add_func ("/spellings/errors", test_errors);
  g_test_add_func ("/spellings/too-many-notes", test_too_many_notes);
  return g_test_run ();
}
