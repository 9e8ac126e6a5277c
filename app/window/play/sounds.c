#include "app/window/play/sounds.h"

#include <gmodule.h>
#include <gsound.h>

#include "app/window/model/data-paths.h"
#include "core/base/job.h"

/* Looking for a missing device is slow, so it is not retried at every move. */
#define RETRY_AFTER G_TIME_SPAN_MINUTE

static void
log_alsa (const char *file, int line, const char *function, int error, const char *format, ...)
{
  g_debug ("ALSA failed in %s", function);
}

/* ALSA writes to standard error when there is no device. GSound's driver loads it only where it is
 * installed, so it is not linked here either. */
static void
silence_alsa (void)
{
  GModule *alsa = g_module_open ("libasound.so.2", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  int (*set_handler) (void (*) (const char *, int, const char *, int, const char *, ...));

  if (alsa != NULL &&
      g_module_symbol (alsa, "snd_lib_error_set_handler", (gpointer *) &set_handler))
    set_handler (log_alsa);
}

static void
play (gpointer path, SkJob *job)
{
  static GSoundContext *context;
  static gint64 silent_until;

  if (g_get_monotonic_time () < silent_until)
    return;
  if (context == NULL) {
    silence_alsa ();
    context = gsound_context_new (NULL, NULL);
  }
  if (context == NULL ||
      !gsound_context_play_simple (context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path,
                                   GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    silent_until = g_get_monotonic_time () + RETRY_AFTER;
}

/* Connecting to the sound server can block, so sounds are started by jobs, one at a time. */
static void
start (SkSounds *self, const char *name)
{
  static const SkJobFuncs funcs = { play, .free = g_free };
  static SkJobQueue queue = { .threads = 1 };
  g_autofree char *folder = NULL;

  if (!gtk_widget_get_mapped (self->view) || !g_settings_get_boolean (self->settings, "sound"))
    return;
  folder = sk_find_folder ("data/sounds", "surakarta/sounds");
  sk_job_enqueue (&queue, NULL, NULL, &funcs, g_strdup_printf ("%s/%s.wav", folder, name), NULL);
}

void
sk_sounds_play_end (SkSounds *self)
{
  if (self->end_due && sk_board_view_get_busy_ms (self->board) == 0) {
    self->end_due = FALSE;
    start (self, "end");
  }
}

void
sk_sounds_play_move (SkSounds *self, gboolean capture)
{
  start (self, capture ? "capture" : "step");
  sk_sounds_play_end (self);
}
