#include "app/window/history/history-tabs.h"

#include <glib/gi18n-lib.h>

#include "app/window/history/history-list.h"
#include "app/window/history/progress-page.h"
#include "app/window/widgets/lazy-pages.h"

struct _SkHistoryTabs {
  GtkBox parent_instance;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (SkHistoryTabs, sk_history_tabs, GTK_TYPE_BOX)

static void
on_page_changed (GtkStack *pages)
{
  if (gtk_stack_get_visible_child (pages) != NULL && gtk_widget_get_mapped (GTK_WIDGET (pages)))
    sk_page_hide_others (gtk_stack_get_visible_child (pages));
}

/* Skip the switcher, so that typing searches at once. */
static gboolean
sk_history_tabs_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (SK_HISTORY_TABS (widget)->pages), GTK_DIR_TAB_FORWARD);
}

static void
sk_history_tabs_class_init (SkHistoryTabsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_history_tabs_grab_focus;
}

static void
sk_history_tabs_init (SkHistoryTabs *self)
{
  self->pages = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->pages, "halign",
                                GTK_ALIGN_CENTER, "margin-top", 12, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pages));
  g_signal_connect (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed), NULL);
}

GtkWidget *
sk_history_tabs_new (SkSession *session)
{
  SkHistoryTabs *self = g_object_new (SK_TYPE_HISTORY_TABS, NULL);
  GtkWidget *games = sk_page_new ((SkPageFunc) sk_history_list_new, session);
  GtkWidget *progress = sk_page_new ((SkPageFunc) sk_progress_page_new, session);

  gtk_stack_add_titled (self->pages, games, "games", _ ("Your Games"));
  gtk_stack_add_titled (self->pages, progress, "progress", _ ("Your Progress"));
  return GTK_WIDGET (self);
}
