#include "app/window/model/record-editor.h"
#include "app/window/moves/move-list-layout.h"
#include "core/table/lobby.h"
#include "tests/support/support.h"

#define EDITS 150

static SkTable *
resigned_table (SkLobby *lobby)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, NULL, "b2-b3 e5-e4 c2-c3 a5-a4");
  g_autoptr (SkRecord) record = NULL;

  sk_game_end (game, SK_ENDING_RESIGNED, SK_BLACK);
  record = sk_record_new (game, "Sari", "Budi");
  return sk_lobby_import (lobby, record);
}

/* These lobbies have no archive. */
static void
ignore_failure (gpointer owner, const GError *error)
{
}

static void
assert_text (const SkRecord *record, const char *expected)
{
  g_autofree char *text = sk_record_to_text (record);

  g_assert_cmpstr (text, ==, expected);
}

static int
count_moves (const SkRecord *record, SkNodeId id)
{
  int count = 0;

  for (; id != SK_NO_NODE; id = sk_record_node (record, id)->sibling)
    count += 1 + count_moves (record, sk_record_node (record, id)->next);
  return count;
}

/* Each move is in one row, and no comment is in the middle of one. */
static void
assert_listed_whole (const SkRecord *record)
{
  g_autoptr (GArray) rows = sk_move_rows (record, TRUE);
  int listed = 0;

  for (guint index = 0; index < rows->len; index++) {
    const SkMoveRow *row = &g_array_index (rows, SkMoveRow, index);
    SkNodeId id = row->first;

    for (int i = 0; i < row->length; i++, listed++, id = sk_record_node (record, id)->next) {
      g_assert_cmpuint (sk_move_rows_find (rows, record, id), ==, index);
      g_assert_cmpint (sk_record_node (record, id)->played, ==, row->depth == 0);
      g_assert_true (id == row->last || sk_record_node (record, id)->comments == NULL);
    }
  }
  g_assert_cmpint (listed, ==, count_moves (record, sk_record_node (record, SK_ROOT)->next));
}

static SkNodeId
edit_randomly (SkRecord *record, SkNodeId id, GRand *random)
{
  g_autoptr (SkGame) game = NULL;
  int choice = g_rand_int_range (random, 0, 12);

  if (choice == 0 && !sk_record_node (record, id)->played)
    return sk_record_delete (record, id);
  if (choice == 1)
    sk_record_promote (record, id);
  if (choice == 2)
    sk_record_add_comment (record, id, "Why?");
  if (choice <= 2)
    return id;
  for (int back = choice - 8; back > 0 && id != SK_ROOT; back--)
    id = sk_record_node (record, id)->parent;
  game = sk_record_game_at (record, id);
  sk_test_play_randomly (game, random, 1);
  return sk_record_add_move (record, id, sk_game_move_at (game, sk_game_ply (game) - 1));
}

static void
test_random_edits_are_listed_undone_and_saved (void)
{
  g_autoptr (SkLobby) lobby = sk_lobby_new (NULL, SK_HOST_WINDOW);

  for (guint32 seed = 0; seed < 8; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (SkTable) table = resigned_table (lobby);
    g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (SkRecord) saved = NULL;
    SkRecordEditor *editor = sk_record_editor_new (table, ignore_failure, NULL);
    SkNodeId nodes[EDITS + 1] = { sk_record_node_at (sk_record_editor_record (editor), 3) };

    g_ptr_array_add (texts, sk_record_to_text (sk_record_editor_record (editor)));
    for (int i = 0; i < EDITS; i++) {
      nodes[i + 1] =
          edit_randomly (sk_record_editor_begin (editor, nodes[i], NULL), nodes[i], random);
      sk_record_editor_end (editor, nodes[i + 1]);
      g_ptr_array_add (texts, sk_record_to_text (sk_record_editor_record (editor)));
    }
    assert_listed_whole (sk_record_editor_record (editor));
    for (int i = EDITS - 1; i >= 0; i--) {
      g_assert_cmpint (sk_record_editor_undo (editor), ==, nodes[i]);
      assert_text (sk_record_editor_record (editor), texts->pdata[i]);
    }
    g_assert_false (sk_record_editor_can_undo (editor));
    for (int i = 1; i <= EDITS; i++)
      g_assert_cmpint (sk_record_editor_redo (editor), ==, nodes[i]);

    sk_record_editor_free (editor);
    saved = sk_table_to_record (table, SK_ENGLISH);
    assert_text (saved, texts->pdata[EDITS]);
    g_assert_cmpint (sk_game_ply (sk_table_game (table)), ==, 4);
    g_assert_cmpint (sk_game_result (sk_table_game (table)).winner, ==, SK_WHITE);
  }
}

static void
type_comment (SkRecordEditor *editor, SkNodeId id, const char *text)
{
  sk_record_set_comment (sk_record_editor_begin (editor, id, "comment"), id, text);
  sk_record_editor_end (editor, id);
}

static void
test_typing_is_undone_a_comment_at_a_time (void)
{
  g_autoptr (SkLobby) lobby = sk_lobby_new (NULL, SK_HOST_WINDOW);
  g_autoptr (SkTable) table = resigned_table (lobby);
  SkRecordEditor *editor = sk_record_editor_new (table, ignore_failure, NULL);
  SkNodeId first = sk_record_node_at (sk_record_editor_record (editor), 1);

  type_comment (editor, SK_ROOT, "A");
  type_comment (editor, first, "B");
  type_comment (editor, first, "Be");
  g_assert_cmpint (sk_record_editor_undo (editor), ==, first);
  g_assert_null (sk_record_node (sk_record_editor_record (editor), first)->comments);
  g_assert_nonnull (sk_record_node (sk_record_editor_record (editor), SK_ROOT)->comments);
  sk_record_editor_free (editor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record-editor/random-edits", test_random_edits_are_listed_undone_and_saved);
  g_test_add_func ("/record-editor/typing", test_typing_is_undone_a_comment_at_a_time);
  return g_test_run ();
}
