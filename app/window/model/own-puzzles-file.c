#include "app/window/model/own-puzzles-file.h"

#include "app/window/storage/file-writer.h"

static char *
file_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "surakarta", "own-puzzles.tsv", NULL);
}

SkOwnPuzzles *
sk_own_puzzles_load (GError **error)
{
  g_autofree char *path = file_path ();
  g_autoptr (GString) text = sk_file_writer_read (path, error);

  return text ? sk_own_puzzles_new (text->str, text->len) : NULL;
}

void
sk_own_puzzles_save (const SkOwnPuzzles *puzzles)
{
  g_autofree char *path = file_path ();

  sk_file_writer_write (path, sk_own_puzzles_to_text (puzzles));
}

gboolean
sk_own_puzzles_collect (const SkReview *review, const SkGame *game, SkSide side, GError **error)
{
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_load (error);

  if (puzzles != NULL && sk_own_puzzles_add (puzzles, review, game, side) > 0)
    sk_own_puzzles_save (puzzles);
  return puzzles != NULL;
}
