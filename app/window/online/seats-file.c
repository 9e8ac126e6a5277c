#include "app/window/online/seats-file.h"

#include <glib/gstdio.h>

#include "app/window/model/wording.h"
#include "app/window/widgets/messages.h"
#include "core/base/durable-file.h"
#include "core/base/text-file.h"

struct SkSeatsFile {
  char *path;
  GThreadPool *writer; /* One thread, so that writes stay in order */
  char *queued;        /* The latest text, or NULL if the file may hold another */
  char *copy;          /* Where a damaged file has been put */
  gboolean is_blocked; /* A damaged file is still in the way */
  gboolean has_warned;
};

static GtkWidget *
active_window (void)
{
  return GTK_WIDGET (
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())));
}

static gboolean
on_write_failed (gpointer file)
{
  SkSeatsFile *self = file;

  g_clear_pointer (&self->queued, g_free);
  if (!self->has_warned && active_window () != NULL)
    sk_toast (active_window (), _ ("Your seat could not be saved. Keep its link to come back by."));
  self->has_warned = TRUE;
  return G_SOURCE_REMOVE;
}

/* On the worker. Takes @text. */
static void
write_text (gpointer text, gpointer data)
{
  SkSeatsFile *self = data;
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GFile) file = g_file_new_for_path (self->path);

  if (g_bytes_get_size (bytes) > 0) {
    if (self->is_blocked || !sk_file_replace (file, bytes, 0600, NULL))
      g_idle_add (on_write_failed, self);
  } else if (!self->is_blocked) {
    g_unlink (self->path);
  }
}

void
sk_seats_file_save (SkSeatsFile *self, const GArray *saved_seats)
{
  g_autofree char *text = sk_saved_seats_to_text (saved_seats);

  if (g_strcmp0 (text, self->queued) == 0)
    return;
  g_free (self->queued);
  self->queued = g_strdup (text);
  g_thread_pool_push (self->writer, g_steal_pointer (&text), NULL);
}

static gboolean
warn_of_damage (gpointer file)
{
  SkSeatsFile *self = file;
  g_autofree char *name = g_filename_display_name (self->copy ? self->copy : self->path);
  g_autofree char *sentence = g_strdup_printf (
      _ ("The file with the links to your online games is damaged. It is kept as %s."), name);

  if (active_window () != NULL)
    sk_alert (active_window (), _ ("Some Seats Could Not Be Read"), sentence);
  return G_SOURCE_REMOVE;
}

/* Returns the file's new name, or NULL. */
static char *
set_aside (const char *path)
{
  g_autofree char *copy = g_strdup_printf ("%s.damaged-%08x", path, g_random_int ());

  return g_rename (path, copy) == 0 ? g_steal_pointer (&copy) : NULL;
}

GArray *
sk_seats_file_load (SkSeatsFile *self)
{
  g_autoptr (GString) text = sk_text_load (self->path, NULL);
  gboolean is_damaged = TRUE;
  GArray *saved_seats =
      text ? sk_saved_seats_from_text (text->str, text->len, &is_damaged) : sk_saved_seats_new ();

  if (is_damaged) {
    self->copy = set_aside (self->path);
    self->is_blocked = self->copy == NULL;
    sk_seats_file_save (self, saved_seats);
    g_idle_add (warn_of_damage, self);
  }
  return saved_seats;
}

SkSeatsFile *
sk_seats_file_new (const char *archive_path)
{
  SkSeatsFile *self = g_new (SkSeatsFile, 1);

  *self = (SkSeatsFile){ g_strconcat (archive_path, ".seats", NULL),
                         g_thread_pool_new (write_text, self, 1, FALSE, NULL) };
  return self;
}

void
sk_seats_file_free (SkSeatsFile *self)
{
  g_thread_pool_free (self->writer, FALSE, TRUE);
  while (g_idle_remove_by_data (self))
    continue;
  g_free (self->path);
  g_free (self->queued);
  g_free (self->copy);
  g_free (self);
}
