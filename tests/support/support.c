#include "tests/support/support.h"

#include "core/rules/notation/notation.h"

SkPosition
sk_test_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  SkPosition position;
  gboolean parsed = sk_position_parse (text, &position, SK_ENGLISH, &error);

  g_assert_no_error (error);
  g_assert_true (parsed);
  return position;
}

SkMove
sk_test_move (const char *text)
{
  SkMove move;

  g_assert_true (sk_move_parse (text, &move));
  return move;
}

SkGame *
sk_test_game (SkRules rules, const char *start, const char *moves)
{
  SkPosition position = start ? sk_test_position (start) : sk_position_start (rules.size);
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);
  SkGame *game;

  rules.size = position.board->size;
  game = sk_game_new (&rules, &position);
  for (char **name = names; *name; name++) {
    SkMove move = sk_test_move (*name);

    g_assert_cmpint (sk_game_judge (game, move).refusal, ==, SK_REFUSAL_NONE);
    sk_game_play (game, move);
  }
  return game;
}

void
sk_test_play_randomly (SkGame *game, GRand *random, int plies)
{
  for (; plies > 0 && !sk_game_is_over (game); plies--) {
    SkMoveList list;

    sk_game_legal_moves (game, &list);
    sk_game_play (game, list.moves[g_rand_int_range (random, 0, list.length)]);
  }
}

GPtrArray *
sk_test_read_cases (const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "cases", name, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines + 1; *line; line++)
    if (**line)
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

GPtrArray *
sk_test_read_records (GBytes *bytes, SkLanguage language, GError **error)
{
  g_autoptr (SkRecordReader) reader = sk_record_reader_new (bytes, NULL, language);
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_record_free);
  GError *failure = NULL;

  for (SkRecord *record; (record = sk_record_reader_next (reader, &failure));)
    g_ptr_array_add (records, record);
  if (failure == NULL)
    return g_steal_pointer (&records);
  g_propagate_error (error, failure);
  return NULL;
}
