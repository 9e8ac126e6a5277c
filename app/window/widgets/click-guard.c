#include "app/window/widgets/click-guard.h"

/* This is longer than a double click, and shorter than it takes to read the new buttons. */
#define GUARD_MS 600

static gboolean
end_guard (gpointer widget)
{
  gtk_widget_set_can_target (widget, TRUE);
  g_object_set_data (widget, "guard", NULL);
  return G_SOURCE_REMOVE;
}

static void
remove_timer (gpointer timer)
{
  g_source_remove (GPOINTER_TO_UINT (timer));
}

void
sk_guard_clicks (gpointer widget)
{
  /* The priority is low, so that taps that were queued while the machine was busy are dropped too.
   */
  guint timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, GUARD_MS, end_guard, widget, NULL);

  gtk_widget_set_can_target (widget, FALSE);
  g_object_set_data_full (widget, "guard", GUINT_TO_POINTER (timer), remove_timer);
}
