#include "app/window/model/stored-review.h"

#include "app/window/storage/file-writer.h"
#include "core/coach/review-text.h"

SkReview *
sk_stored_review (SkTable *table)
{
  const char *text = sk_table_review (table);

  return text ? sk_review_from_text (text, sk_table_game (table)) : NULL;
}

gboolean
sk_keep_review (SkTable *table, const SkReview *review, GError **error)
{
  g_autofree char *text = sk_review_to_text (review, sk_table_game (table));

  return sk_table_set_review (table, text, error);
}

SkRecord *
sk_reviewed_record (SkTable *table)
{
  g_autoptr (SkReview) review = sk_stored_review (table);
  SkRecord *record = sk_table_to_record (table, sk_language_current ());

  if (review != NULL)
    sk_review_annotate (review, record, sk_language_current ());
  return record;
}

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
