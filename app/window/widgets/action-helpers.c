#include "app/window/widgets/action-helpers.h"

static GtkEventController *
add_shortcut (gpointer widget, const char *trigger, GtkShortcutAction *action, GVariant *arguments)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), action);

  gtk_shortcut_set_arguments (shortcut, arguments);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (widget, keys);
  return keys;
}

void
sk_add_key (gpointer widget, const char *trigger, const char *action, GVariant *arguments)
{
  add_shortcut (widget, trigger, gtk_named_action_new (action), arguments);
}

void
sk_add_key_callback (gpointer widget, const char *trigger, GtkShortcutFunc func,
                     GVariant *arguments)
{
  gtk_event_controller_set_propagation_phase (
      add_shortcut (widget, trigger, gtk_callback_action_new (func, NULL, NULL), arguments),
      GTK_PHASE_CAPTURE);
}

gboolean
sk_is_typing (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
                           gtk_widget_get_native (focus) != gtk_widget_get_native (widget));
}

gboolean
sk_focus_child (GtkWidget *view, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (view), direction);
}

void
sk_add_action_keys (gpointer widget, const SkActionEntry *actions, gsize n_actions)
{
  for (gsize i = 0; i < n_actions; i++) {
    g_autofree char *name = g_strconcat ("game.", actions[i].name, NULL);

    if (actions[i].keys != NULL)
      sk_add_key (widget, actions[i].keys, name, NULL);
  }
}

void
sk_add_actions (GActionGroup *group, gpointer view, const SkActionEntry *actions, gsize n_actions)
{
  for (gsize i = 0; i < n_actions; i++) {
    GActionEntry entry = { actions[i].name, NULL, actions[i].parameter, actions[i].state };

    g_action_map_add_action_entries (G_ACTION_MAP (group), &entry, 1, NULL);
    g_signal_connect_object (g_action_map_lookup_action (G_ACTION_MAP (group), entry.name),
                             "activate", actions[i].run, view, G_CONNECT_SWAPPED);
  }
  if (GTK_IS_WIDGET (view))
    sk_add_action_keys (view, actions, n_actions);
}

void
sk_enable_action (GActionGroup *group, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (group), name)), enabled);
}
