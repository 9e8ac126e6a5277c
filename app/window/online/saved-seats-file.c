#include "app/window/online/saved-seats-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "app/window/storage/file-writer.h"

#define NOT_SAVED N_ ("Your seat could not be saved. Keep its link to come back by.")

void
sk_seats_file_save (SkSeatsFile *self, const GArray *saved_seats)
{
  g_autofree char *text = sk_saved_seats_to_text (saved_seats);

  if (g_strcmp0 (text, self->text) == 0 && !sk_file_writer_has_failed (self->path))
    return;
  if (!self->is_blocked) {
    sk_file_writer_write (self->path, *text ? g_string_new (text) : NULL);
  } else if (*text != '\0' && !self->has_warned) {
    sk_file_writer_report (NULL, _ (NOT_SAVED));
    self->has_warned = TRUE;
  }
  g_free (self->text);
  self->text = g_steal_pointer (&text);
}

static void
set_aside (SkSeatsFile *self)
{
  g_autofree char *copy = g_strdup_printf ("%s.damaged-%08x", self->path, g_random_int ());
  gboolean renamed = g_rename (self->path, copy) == 0;
  g_autofree char *name = g_filename_display_name (renamed ? copy : self->path);
  g_autofree char *sentence = g_strdup_printf (
      _ ("The file with the links to your online games is damaged. It is kept as %s."), name);

  self->is_blocked = !renamed;
  sk_file_writer_report (_ ("Some Seats Could Not Be Read"), sentence);
}

GArray *
sk_seats_file_open (SkSeatsFile *self, const char *archive_path)
{
  g_autoptr (GString) text = NULL;
  gboolean is_damaged = TRUE;
  GArray *saved_seats;

  *self = (SkSeatsFile){ g_strconcat (archive_path, ".seats", NULL) };
  sk_file_writer_set_failure_message (self->path, NOT_SAVED);
  text = sk_file_writer_read (self->path, NULL);
  saved_seats =
      text ? sk_saved_seats_from_text (text->str, text->len, &is_damaged) : sk_saved_seats_new ();
  if (is_damaged) {
    set_aside (self);
    sk_seats_file_save (self, saved_seats);
  }
  return saved_seats;
}

void
sk_seats_file_clear (SkSeatsFile *self)
{
  g_free (self->path);
  g_free (self->text);
}
