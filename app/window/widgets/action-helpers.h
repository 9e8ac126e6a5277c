/* Helpers for a view's actions, keys and focus. */
#pragma once

#include <gtk/gtk.h>

/* Makes @trigger activate @action anywhere in the window while @widget is mapped, unless a text
 * field handles the key first. @arguments may be NULL. */
void sk_add_key (gpointer widget, const char *trigger, const char *action, GVariant *arguments);

/* Calls @func before any widget sees the key, which goes on to them if it returns FALSE. */
void sk_add_key_callback (gpointer widget, const char *trigger, GtkShortcutFunc func,
                          GVariant *arguments);

/* Whether the keys in @widget's window belong to a text field or a menu. */
gboolean sk_is_typing (GtkWidget *widget);

/* The focus method for a view with one child and a grab_focus method of its own. GTK's would call
 * that whenever Shift+Tab tries to leave, and so trap the focus. */
gboolean sk_focus_child (GtkWidget *view, GtkDirectionType direction);

typedef struct {
  const char *name;
  GCallback run;         /* Its first argument is the view */
  const char *keys;      /* This and the next two may be NULL */
  const char *parameter; /* The type of @run's second argument */
  const char *state;     /* The initial state, as GVariant text */
} SkActionEntry;

/* The keys work while @widget is shown, and an ancestor holds the actions as "game". */
void sk_add_action_keys (gpointer widget, const SkActionEntry *actions, gsize n_actions);

/* Adds @actions to @group, for as long as the object @view lasts. A widget gets their keys too. */
void sk_add_actions (GActionGroup *group, gpointer view, const SkActionEntry *actions,
                     gsize n_actions);
void sk_enable_action (GActionGroup *group, const char *name, gboolean enabled);
