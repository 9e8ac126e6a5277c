/* The championship's format, as teams write it and as its standard has it. */
#include "tests/support/support.h"

#define PLAYERS "#先手方:红队|后手方:必胜队|"
#define MOVES "\nB2A-3A\nR5F-4F\n"
#define LAST_CAPTURE "\n!000000\n!00B000\n!000000\n!0000R0\n!000000\n!000000\nB2C4E\n"

static GPtrArray *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return sk_test_read_records (bytes, SK_ENGLISH, error);
}

static void
assert_reads (const char *text, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = read_text (text, &error);
  g_autoptr (GString) read = g_string_new (error ? error->message : NULL);

  for (guint i = 0; records && i < records->len; i++)
    sk_record_write (records->pdata[i], read);
  if (!g_pattern_match_simple (pattern, read->str))
    g_assert_cmpstr (read->str, ==, pattern);
}

static void
test_results (void)
{
  static const char *const cases[][2] = {
    { PLAYERS "先手胜" MOVES, "*1-0*adjudicated*" },
    { PLAYERS "后手方获胜" MOVES, "*0-1*adjudicated*" },
    { PLAYERS "先手胜(后手超时)" MOVES, "*1-0*timeout*" },
    { PLAYERS "先手超时" MOVES, "*0-1*timeout*" },
    { PLAYERS "平局" MOVES, "*1/2-1/2*adjudicated*" },
    { PLAYERS "红方胜" MOVES, "*0-1*" },
    { PLAYERS "黑棋胜" MOVES, "*1-0*" },
    { PLAYERS "红队胜" MOVES, "*1-0*" },
    { PLAYERS "必胜队胜" MOVES, "*0-1*" },
    { PLAYERS "胜者：必胜队" MOVES, "*0-1*" },
    { PLAYERS MOVES "#后手胜", "*0-1*" },
    { PLAYERS MOVES "后手胜", "*0-1*" },
    { PLAYERS "待定" MOVES, "*a5-a4 {待定} *" },
    { PLAYERS "先手胜" LAST_CAPTURE, "*1-0*all-captured*" },
    { PLAYERS "后手胜" LAST_CAPTURE, "*0-1*adjudicated*" },
    { "#先手方 ：甲｜后手方；乙｜后手胜" MOVES, "*\"甲\"*\"乙\"*0-1*" },
    { "#先手方:甲 后手方:乙 后手胜" MOVES, "*\"甲\"*\"乙\"*0-1*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], cases[i][1]);
}

static void
test_dates (void)
{
  static const char *const dates[] = { "2026-3-1-9:30",       "2026.03.01 09：30",
                                       "2026年3月1日9时30分", "202603010930",
                                       "2026/3/1:9:30",       "２０２６-３-１-９：３０" };

  for (gsize i = 0; i < G_N_ELEMENTS (dates); i++) {
    g_autofree char *text = g_strconcat ("#", dates[i], "|某地\n" PLAYERS MOVES, NULL);

    assert_reads (text, "*[Date \"2026.03.01\"]*[Time \"09:30:00\"]\n[Site \"某地\"]*");
  }
}

static void
test_moves (void)
{
  assert_reads ("r5f-4f\nＢ２Ａ－３Ａ #注\nR 4F 3F B1Dx3F",
                "*1. f2-f3 a5-a4 {注} 2. f3-f4 d6xf4 *");
  assert_reads ("B5F-4F\nR2A-3A", "*1. f2-f3 a5-a4 *");
  assert_reads ("B2A-3\nR5F-4F", "Line 1: move 1, “B2A-3”*");
  assert_reads ("#|\n" PLAYERS MOVES "#|乙地\n" PLAYERS MOVES, "*a5-a4*[Site \"乙地\"]*");
  assert_reads (PLAYERS MOVES "B3A-5B", "Line 4: move 2, “B3A-5B”: *the move is f3xe5.");
  assert_reads (PLAYERS MOVES "R3A-4A", "Line 4: move 2, “R3A-4A”: It is the other colour’s turn.");
  assert_reads (PLAYERS MOVES "B3A-4", "Line 4: move 2, “B3A-4”: A move should*");
  assert_reads (PLAYERS "\n!BBBBBB\n!BBBBB" MOVES, "Line 3: The start should*");
  assert_reads (PLAYERS "\n!BBBBBB" MOVES, "Line 2: The start should*");
  assert_reads (PLAYERS "先手胜" MOVES PLAYERS "后手胜" MOVES, "*a5-a4 1-0*a5-a4 0-1\n");
  assert_reads ("#组别|甲\n#2026-3-1|某地\n#场地|2\n" PLAYERS "\n2026年第1轮\nRound 1" MOVES,
                "*2026.03.01*某地*{组别|甲} {场地|2} {2026年第1轮} {Round 1}*f2-f3 a5-a4*");
  assert_reads ("#|某地\n#先手方:2026-3-1|后手方:乙" MOVES, "*[Site \"某地\"]*");
  assert_reads (PLAYERS "\n黑方2A-3A\nR5F-4F", "Line 2: move 1*");
  assert_reads (PLAYERS "\nBA2-A3\nR5F-4F", "Line 2: move 1*");
  assert_reads ("# Round 1 | Solo\n[White a] B2C3 C5C4", "*{# Round 1 | Solo} 1. b2-c3 c5-c4 *");
}

/* In GB18030, the comment by itself is also valid UTF-8. */
static void
test_joined_encodings (void)
{
  static const char game[] = "#2026-3-1|某地\n" PLAYERS "先手胜" MOVES "#注\n";
  g_autofree char *legacy = g_convert (game, -1, "GB18030", "UTF-8", NULL, NULL, NULL);
  g_autofree char *text = g_strconcat (game, legacy, game, NULL);

  assert_reads (text, "*红队*某地*{注} 1-0*红队*某地*{注} 1-0*红队*某地*{注} 1-0\n");
}

static void
test_write_then_read (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = 0; i < 200; i++) {
    g_autoptr (SkGame) opening = sk_test_game ((SkRules){ 6 }, NULL, "");
    g_autoptr (SkGame) game = NULL;
    g_autoptr (SkRecord) record = NULL;
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (GPtrArray) read = NULL;
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;

    sk_test_play_randomly (opening, random, i % 4 * 10);
    game = sk_game_new (sk_game_rules (opening), sk_game_position (opening));
    sk_test_play_randomly (game, random, i * 3);
    if (!sk_game_is_over (game) && i % 3)
      sk_game_end (game, i % 3 == 1 ? SK_ENDING_TIMEOUT : SK_ENDING_ADJUDICATED, i % 2);
    record = sk_record_new (game, "𠮷祥队", "后手方");
    sk_record_add_comment (record, sk_record_node_at (record, i), "先手方:甲|后手方:乙|先手胜");
    sk_record_add_comment (record, sk_record_node_at (record, i), "{[%clk 0:01]} &#38;");
    g_assert_true (sk_record_write_championship (record, text, SK_ENGLISH, NULL));
    before = g_convert (text->str, -1, "GB18030", "UTF-8", NULL, NULL, NULL);
    bytes = g_bytes_new_static (before, strlen (before));
    read = sk_test_read_records (bytes, SK_ENGLISH, NULL);
    g_assert_cmpuint (read->len, ==, 1);
    after = sk_record_to_text (read->pdata[0]);
    sk_record_write (record, g_string_truncate (text, 0));
    /* The format does not count the plies since a capture. */
    g_assert_cmpstr (strstr (after, "[Result"), ==, strstr (text->str, "[Result"));
    g_assert_true (g_str_has_prefix (after, "[White \"𠮷祥队\"]\n[Black \"后手方\"]"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/championship/results", test_results);
  g_test_add_func ("/championship/dates", test_dates);
  g_test_add_func ("/championship/moves", test_moves);
  g_test_add_func ("/championship/joined-encodings", test_joined_encodings);
  g_test_add_func ("/championship/write-then-read", test_write_then_read);
  return g_test_run ();
}
