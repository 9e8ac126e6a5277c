#include "app/window/online/network-preferences.h"

#include "api/client/link.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/settings-row.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

struct _SkNetworkPreferences {
  AdwPreferencesPage parent_instance;
  SkHosting *hosting;
  GSettings *settings;

  AdwActionRow *api_row;
  GtkSwitch *api;
  AdwActionRow *api_port, *invite_port;
  GtkSpinButton *api_port_field;
  GtkEditable *server, *public_url;
  AdwActionRow *contests_row;
};

G_DEFINE_FINAL_TYPE (SkNetworkPreferences, sk_network_preferences, ADW_TYPE_PREFERENCES_PAGE)

static gboolean
is_api_wanted (SkNetworkPreferences *self)
{
  return sk_hosting_url (self->hosting, SK_LISTENER_BOTS) ||
         sk_hosting_fault (self->hosting, SK_LISTENER_BOTS);
}

static void
show_listeners (SkNetworkPreferences *self)
{
  const char *url = sk_hosting_url (self->hosting, SK_LISTENER_BOTS);
  const char *fault = sk_hosting_fault (self->hosting, SK_LISTENER_BOTS);

  adw_action_row_set_subtitle (self->api_row, fault ? fault : (url ? url : _ ("Off")));
  gtk_switch_set_active (self->api, is_api_wanted (self));
  fault = sk_hosting_fault (self->hosting, SK_LISTENER_FRIENDS);
  adw_action_row_set_subtitle (
      self->invite_port, fault ? fault : _ ("Used for the next invitation; 0 picks a free one"));
}

static void
switch_api_off (SkNetworkPreferences *self)
{
  g_settings_set_boolean (self->settings, "api-enabled", FALSE);
  sk_hosting_stop (self->hosting, SK_LISTENER_BOTS);
}

static gboolean
on_api_switched (SkNetworkPreferences *self, gboolean on)
{
  AdwMessageDialog *question;

  if (on == is_api_wanted (self))
    return GDK_EVENT_PROPAGATE;

  if (on) {
    gtk_spin_button_update (self->api_port_field);
    g_settings_set_boolean (self->settings, "api-enabled", TRUE);
    sk_hosting_listen (self->hosting, SK_LISTENER_BOTS, SK_SAVED_PORT);
  } else if (sk_hosting_has_players (self->hosting, SK_LISTENER_BOTS)) {
    question = sk_confirm (
        GTK_WIDGET (self), _ ("Switch the API Off?"),
        _ ("Bots are playing. They cannot move while the API is off, and their clocks run on."),
        _ ("_Switch Off"));
    g_signal_connect_object (question, "response::confirm", G_CALLBACK (switch_api_off), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (question, "response::close", G_CALLBACK (show_listeners), self,
                             G_CONNECT_SWAPPED);
  } else {
    switch_api_off (self);
  }
  return GDK_EVENT_PROPAGATE;
}

static void
on_server_applied (SkNetworkPreferences *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->server)));
  g_autoptr (GError) error = NULL;
  SkLink link = { 0 };

  if (*typed == '\0' || sk_link_parse_server (typed, &link, &error))
    g_settings_set_string (self->settings, "server", link.origin);
  else
    sk_toast (GTK_WIDGET (self), error->message);
  sk_set_css_class (self->server, "error", error != NULL);
}

static void
on_url_applied (SkNetworkPreferences *self)
{
  g_autofree char *url = g_strstrip (g_strdup (gtk_editable_get_text (self->public_url)));
  g_autoptr (GError) error = NULL;

  if (!sk_hosting_set_public_url (self->hosting, url, &error))
    sk_toast (GTK_WIDGET (self), error->message);
  sk_set_css_class (self->public_url, "error", error != NULL);
}

/* A dialog does not inherit its window's actions. */
static void
open_dashboard (GtkWidget *self)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (self)));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.dashboard", NULL);
}

static void
sk_network_preferences_class_init (SkNetworkPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/online/network-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, api_row);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, api);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, api_port);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, invite_port);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, server);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, public_url);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPreferences, contests_row);
  gtk_widget_class_bind_template_callback (widget_class, on_api_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_server_applied);
  gtk_widget_class_bind_template_callback (widget_class, on_url_applied);
  gtk_widget_class_bind_template_callback (widget_class, open_dashboard);
}

static void
sk_network_preferences_init (SkNetworkPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
sk_network_preferences_new (SkHosting *hosting)
{
  SkNetworkPreferences *self = g_object_new (SK_TYPE_NETWORK_PREFERENCES, NULL);

  self->hosting = hosting;
  self->settings = sk_session_settings (sk_hosting_session (hosting));
  self->api_port_field = sk_settings_bind_row (self->settings, "api-port", self->api_port);
  sk_settings_bind_row (self->settings, "invite-port", self->invite_port);
  g_settings_bind (self->settings, "server", self->server, "text", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "public-url", self->public_url, "text", G_SETTINGS_BIND_GET);
  sk_settings_bind_row (self->settings, "open-contests", self->contests_row);
  g_signal_connect_object (hosting, "changed", G_CALLBACK (show_listeners), self,
                           G_CONNECT_SWAPPED);
  show_listeners (self);
  return ADW_PREFERENCES_PAGE (self);
}
