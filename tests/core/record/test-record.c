/* Records written and read back. */
#include <unistd.h>

#include "core/record/record.h"
#include "core/rules/notation/notation.h"
#include "tests/support/support.h"

static GPtrArray *
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  GPtrArray *records = sk_test_read_records (bytes, SK_ENGLISH, &error);

  g_assert_no_error (error);
  return records;
}

static void
assert_same_game (const SkGame *a, const SkGame *b)
{
  g_assert_true (sk_rules_equal (sk_game_rules (a), sk_game_rules (b)));
  g_assert_cmpint (sk_game_ply (a), ==, sk_game_ply (b));
  for (int ply = 0; ply <= sk_game_ply (a); ply++)
    g_assert_true (sk_position_equal (sk_game_position_at (a, ply), sk_game_position_at (b, ply)));
  g_assert_cmpint (sk_game_result (a).reason, ==, sk_game_result (b).reason);
  g_assert_cmpint (sk_game_result (a).winner, ==, sk_game_result (b).winner);
}

static void
assert_same_notes (const SkNode *a, const SkNode *b)
{
  g_autofree char *comment = sk_node_comment (a);
  g_autofree char *again = sk_node_comment (b);

  g_assert_cmpstr (comment, ==, again);
  g_assert_cmpint (a->mark, ==, b->mark);
  g_assert_cmpint (a->left_ms, ==, b->left_ms);
  g_assert_cmpint (a->spent_ms, ==, b->spent_ms);
  g_assert_cmpuint (a->shapes ? a->shapes->len : 0, ==, b->shapes ? b->shapes->len : 0);
  for (guint i = 0; a->shapes && i < a->shapes->len; i++)
    g_assert_nonnull (memmem (b->shapes->data, b->shapes->len * sizeof (SkShape),
                              &g_array_index (a->shapes, SkShape, i), sizeof (SkShape)));
}

static void
assert_same_tree (const SkRecord *a, SkNodeId in_a, const SkRecord *b, SkNodeId in_b)
{
  const SkNode *x = sk_record_node (a, in_a), *y = sk_record_node (b, in_b);

  g_assert_cmpstr (sk_node_name (x).text, ==, sk_node_name (y).text);
  g_assert_cmpint (x->played, ==, y->played);
  assert_same_notes (x, y);
  for (in_a = x->next, in_b = y->next; in_a != SK_NO_NODE && in_b != SK_NO_NODE;
       in_a = sk_record_node (a, in_a)->sibling, in_b = sk_record_node (b, in_b)->sibling)
    assert_same_tree (a, in_a, b, in_b);
  g_assert_cmpint (in_a, ==, in_b);
}

static void
assert_same_record (const SkRecord *a, const SkRecord *b)
{
  assert_same_game (a->game, b->game);
  g_assert_cmpstr (a->names[SK_WHITE], ==, b->names[SK_WHITE]);
  g_assert_cmpstr (a->names[SK_BLACK], ==, b->names[SK_BLACK]);
  g_assert_cmpstr (a->date, ==, b->date);
  g_assert_cmpuint (a->tags->len, ==, b->tags->len);
  for (guint i = 0; i < a->tags->len; i++) {
    SkTag x = g_array_index (a->tags, SkTag, i), y = g_array_index (b->tags, SkTag, i);

    g_assert_cmpstr (x.name, ==, y.name);
    g_assert_cmpstr (x.value, ==, y.value);
  }
  assert_same_tree (a, SK_ROOT, b, SK_ROOT);
}

static char *
awkward_text (GRand *random)
{
  static const char *const parts[] = {
    "\"",
    "\\",
    "]",
    "[",
    "{",
    "}",
    "“",
    "”",
    "'",
    " ",
    "\t",
    ";",
    "<b>",
    "&amp;",
    "%s",
    "*",
    "1-0",
    "b2-c3",
    "é",
    "李",
    "ꦱꦸ",
    "🐚",
    "Budi",
    "?",
    "(",
    ")",
    "$1",
    "[%clk 0:01:00]",
    "[%cal Ga1b2]",
    "&#125;",
    "&#38;",
    "&",
  };
  GString *text = g_string_new (NULL);

  for (int left = g_rand_int_range (random, 0, 8); left > 0; left--)
    g_string_append (text, parts[g_rand_int_range (random, 0, G_N_ELEMENTS (parts))]);
  return g_string_free (text, FALSE);
}

static SkGame *
random_game (GRand *random)
{
  SkRules rules = { g_rand_boolean (random) ? 6 : 8, g_rand_int_range (random, 0, 2),
                    g_rand_int_range (random, 0, 50) };
  g_autoptr (SkGame) opening = sk_game_new (&rules, NULL);
  SkGame *game;

  if (g_rand_boolean (random))
    sk_test_play_randomly (opening, random, g_rand_int_range (random, 0, 100));
  game = sk_game_new (&rules, sk_game_position (opening));
  sk_test_play_randomly (game, random,
                         g_rand_int_range (random, 0, 1 << g_rand_int_range (random, 1, 11)));
  if (!sk_game_is_over (game) && g_rand_boolean (random))
    sk_game_end (game, g_rand_int_range (random, SK_ENDING_AGREED_COUNT, SK_N_ENDINGS),
                 g_rand_int_range (random, 0, 2));
  return game;
}

/* As a hand might wander over the board in Study. */
static void
edit_randomly (SkRecord *record, GRand *random)
{
  int plies = sk_game_ply (record->game);
  SkNodeId id = sk_record_node_at (record, g_rand_int_range (random, 0, plies + 1));

  for (int left = g_rand_int_range (random, 0, 30); left > 0; left--) {
    g_autoptr (SkGame) game = sk_record_game_at (record, id);
    g_autofree char *comment = awkward_text (random);
    int choice = g_rand_int_range (random, 0, 16), n = g_rand_int_range (random, 0, 1 << 24);
    SkMoveList moves;

    sk_game_legal_moves (game, &moves);
    if (choice < 6 && moves.length > 0)
      id = sk_record_add_move (record, id, moves.moves[n % MIN (moves.length, 3)]);
    else if (choice < 10)
      id = MAX (sk_record_node (record, id)->parent, SK_ROOT);
    else if (choice == 10)
      sk_record_promote (record, id);
    else if (choice == 11 && !sk_record_node (record, id)->played)
      id = sk_record_delete (record, id);
    else if (choice == 12)
      sk_record_add_comment (record, id, comment);
    else if (choice == 13)
      sk_record_set_mark (record, id, n % SK_N_MARKS);
    else if (choice == 14)
      sk_record_toggle_shape (record, id, (SkShape){ "GRYB"[n % 4], n / 4 % 3, n / 12 % 3 });
    else
      sk_record_set_times (record, id, n, n % 2 ? n / 7 : SK_NO_TIME);
  }
}

static SkRecord *
random_record (GRand *random)
{
  g_autoptr (SkGame) game = random_game (random);
  SkRecord *record = sk_record_new (game, NULL, NULL);

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    record->names[side] = g_rand_int_range (random, 0, 5) ? awkward_text (random) : NULL;
  if (g_rand_boolean (random))
    sk_record_set_date (record, g_rand_int (random));
  while (g_rand_boolean (random)) {
    g_autofree char *value = awkward_text (random);

    sk_record_add_tag (record, g_rand_boolean (random) ? "Event" : "X_2", value);
    edit_randomly (record, random);
  }
  assert_same_game (record->game, game);
  return record;
}

static void
test_write_then_read (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_record_free);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) read = NULL;

  for (int i = 0; i < 2000; i++) {
    g_ptr_array_add (written, random_record (random));
    sk_record_write (written->pdata[i], text);
  }
  read = read_text (text->str);
  g_assert_cmpuint (read->len, ==, written->len);
  for (guint i = 0; i < read->len; i++)
    assert_same_record (written->pdata[i], read->pdata[i]);
}

static void
test_copies (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int i = 0; i < 300; i++) {
    g_autoptr (SkRecord) record = random_record (random);
    g_autoptr (SkRecord) copy = sk_record_copy (record);
    g_autoptr (SkRecord) bare = sk_record_new (record->game, NULL, NULL);

    sk_record_copy_notes (bare, record);
    assert_same_record (record, copy);
    edit_randomly (record, random);
    assert_same_tree (copy, SK_ROOT, bare, SK_ROOT);
  }
}

/* Never change the file: it stands for those that players have saved. */
static void
test_first_release (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "cases", "records", "1.0.surakarta", NULL);
  g_autoptr (GString) again = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_autoptr (GPtrArray) records = NULL;
  const SkRecord *first;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  records = read_text (text);
  first = records->pdata[0];
  g_assert_cmpstr (first->names[SK_WHITE], ==, "Sri \"Kerang\" [Solo] \\ <b>&</b>");
  g_assert_cmpstr (sk_position_text (sk_game_position (first->game)).text, ==,
                   "bbb.bb/bb..b./.bb.bw/ww..../w...w./wwwwww b 0");
  for (guint i = 0; i < records->len; i++)
    sk_record_write (records->pdata[i], again);
  g_assert_cmpstr (again->str, ==, text);
}

static void
test_copy_notes (void)
{
  g_autoptr (GPtrArray) opened = read_text ("[Event \"x\"] b2-a3 {kept} c5-b4 {taken back}");
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, NULL, "b2-a3 c5-c4 c2-c3");
  g_autoptr (SkRecord) record = sk_record_new (game, NULL, NULL);
  g_autofree char *text = NULL;

  sk_record_copy_notes (record, opened->pdata[0]);
  text = sk_record_to_text (record);
  g_assert_true (
      g_str_has_suffix (text, "[Event \"x\"]\n\n1. b2-a3 {kept} 1... c5-c4 2. c2-c3 *\n"));
}

static void
test_seek (void)
{
  static const char text[] = "b2-a3 *\nRound 2\n[White \"second\"] c2-c3 *\nd2-d3 *";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (SkRecordReader) reader = sk_record_reader_new (bytes, NULL, SK_ENGLISH);
  g_autoptr (SkRecord) second = NULL;
  g_autoptr (SkRecord) again = NULL;
  gsize place;

  sk_record_free (sk_record_reader_next (reader, NULL));
  place = sk_record_reader_tell (reader);
  second = sk_record_reader_next (reader, NULL);
  sk_record_free (sk_record_reader_next (reader, NULL));
  g_assert_null (sk_record_reader_next (reader, NULL));
  sk_record_reader_seek (reader, place);
  again = sk_record_reader_next (reader, NULL);
  g_assert_cmpstr (again->names[SK_WHITE], ==, "second");
  assert_same_record (second, again);
}

static void
test_load (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (SkRecord) record = random_record (random);
  g_autofree char *text = sk_record_to_text (record);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GPtrArray) records = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  bytes = sk_record_load (file, SK_ENGLISH, NULL, NULL);
  records = sk_test_read_records (bytes, SK_ENGLISH, NULL);
  assert_same_record (record, records->pdata[0]);

  g_assert_no_errno (truncate (g_file_peek_path (file), SK_RECORD_MAX_BYTES + 1));
  g_assert_null (sk_record_load (file, SK_ENGLISH, NULL, &error));
  g_assert_error (error, SK_RECORD_ERROR, SK_RECORD_ERROR_TOO_LARGE);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/write-then-read", test_write_then_read);
  g_test_add_func ("/record/copies", test_copies);
  g_test_add_func ("/record/first-release", test_first_release);
  g_test_add_func ("/record/copy-notes", test_copy_notes);
  g_test_add_func ("/record/seek", test_seek);
  g_test_add_func ("/record/load", test_load);
  return g_test_run ();
}
