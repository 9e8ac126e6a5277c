#include "app/window/model/own-puzzles-file.h"

#include "app/window/storage/file-writer.h"

static char *
drills_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "surakarta", "own-puzzles.tsv", NULL);
}

SkDrills *
sk_stored_drills (GError **error)
{
  g_autofree char *path = drills_path ();
  g_autoptr (GString) text = sk_file_writer_read (path, error);

  return text ? sk_drills_new (text->str, text->len) : NULL;
}

void
sk_save_drills (const SkDrills *drills)
{
  g_autofree char *path = drills_path ();

  sk_file_writer_write (path, sk_drills_to_text (drills));
}

gboolean
sk_keep_drills (const SkReview *review, const SkGame *game, SkSide side, GError **error)
{
  g_autoptr (SkDrills) drills = sk_stored_drills (error);

  if (drills != NULL && sk_drills_add (drills, review, game, side) > 0)
    sk_save_drills (drills);
  return drills != NULL;
}
