#include "app/window/desktop-notification.h"

#define ID "call"

static gboolean
is_player_away (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_window_is_active (window))
      return FALSE;
  }
  return TRUE;
}

static void
on_notification (GtkWindow *window, const char *sentence, SkTable *table)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GNotification) notification = NULL;

  if (!is_player_away () || g_application_get_dbus_connection (application) == NULL)
    return;
  /* The sentence is the title, since it holds a stranger's name and some desktops read the body as
   * markup. */
  notification = g_notification_new (sentence);
  g_notification_set_default_action_and_target (notification, "app.return-to-game", "s",
                                                sk_table_id (table));
  g_application_send_notification (application, ID, notification);
  g_object_set_data (G_OBJECT (window), "has-notified", window);
}

static void
withdraw (GtkWindow *window)
{
  if (g_object_steal_data (G_OBJECT (window), "has-notified"))
    g_application_withdraw_notification (g_application_get_default (), ID);
}

static void
on_focus_changed (GtkWindow *window)
{
  if (!is_player_away ())
    withdraw (window);
}

static void
return_to_game (GtkWindow *window, GVariant *id)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "show-game", id);
  withdraw (window);
  gtk_window_present (window);
}

void
sk_notifier_attach (GtkWindow *window, SkSession *session)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("return-to-game", G_VARIANT_TYPE_STRING);

  g_signal_connect_object (action, "activate", G_CALLBACK (return_to_game), window,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (gtk_window_get_application (window)), G_ACTION (action));
  g_signal_connect_object (session, "notification", G_CALLBACK (on_notification), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (withdraw), NULL);
}
