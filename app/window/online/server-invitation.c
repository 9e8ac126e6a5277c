#include "app/window/online/server-invitation.h"

#include "app/window/model/settings.h"
#include "app/window/online/remote-games.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"

struct _SkServerInvitation {
  GObject parent_instance;
  SkSession *session; /* It outlives every widget */
  SkClient *client;   /* For the latest try, or NULL */
  SkChoices choices;

  AdwPreferencesGroup *group;
  GtkEditable *address, *name;
  GtkLabel *news;
};

G_DEFINE_FINAL_TYPE (SkServerInvitation, sk_server_invitation, G_TYPE_OBJECT)

static void
show_news (SkServerInvitation *self, const char *news, gboolean is_bad)
{
  if (news != NULL && !g_str_equal (news, gtk_label_get_text (self->news)))
    sk_announce (GTK_WIDGET (self->group), news);
  sk_set_optional_text (self->news, news);
  sk_set_css_class (self->news, "error", is_bad);
}

/* The news takes its room from the foot of the page, so the rows are scrolled up out of its way. */
static void
blame (SkServerInvitation *self, GtkEditable *row, const char *trouble)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self->group), GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (GTK_WIDGET (self->group), gtk_widget_get_first_child (viewport),
                                 &bounds))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                              bounds.origin.y);
  gtk_widget_grab_focus (GTK_WIDGET (row));
  show_news (self, trouble, TRUE);
}

void
sk_server_invitation_stop (SkServerInvitation *self)
{
  g_clear_object (&self->client);
  show_news (self, NULL, FALSE);
}

/* An address is stored only once it has worked, so that a typo does not replace a good one. */
static void
finish (SkServerInvitation *self)
{
  GSettings *settings = sk_session_settings (self->session);
  const char *origin = sk_client_state (self->client)->link.origin;
  g_autofree char *stored = g_settings_get_string (settings, "server");

  if (!g_str_equal (origin, stored))
    g_settings_set_string (settings, "server", origin);
  sk_settings_set_guest_name (settings, gtk_editable_get_text (self->name), NULL);
  g_signal_handlers_disconnect_by_data (self->client, self);
  sk_remote_games_add (sk_remote_games_of (self->session), self->client);
  g_signal_emit_by_name (self, "made");
}

static void
on_client_changed (SkServerInvitation *self)
{
  const SkClientState *state = sk_client_state (self->client);
  g_autofree char *name = sk_name_clean (gtk_editable_get_text (self->name), NULL);

  if (state->stage == SK_CLIENT_SEATED) {
    finish (self);
  } else if (state->error == NULL && state->stage == SK_CLIENT_READY) {
    sk_client_join (self->client,
                    &(SkJoinOptions){ name, .invites = TRUE, .rules = self->choices.rules,
                                      .time = self->choices.time, .side = self->choices.side });
  } else if (state->error != NULL && state->stage == SK_CLIENT_JOINING) {
    g_autofree char *news = g_strjoin (" ", state->error->message, _ ("Trying again…"), NULL);

    show_news (self, news, TRUE);
  } else if (state->error != NULL) {
    blame (self, state->error->code == SK_CLIENT_ERROR_NAME ? self->name : self->address,
           sk_remote_error_sentence (state->error));
  }
}

static gboolean
is_asking (SkServerInvitation *self)
{
  return self->client != NULL && (sk_client_state (self->client)->error == NULL ||
                                  sk_client_state (self->client)->stage == SK_CLIENT_JOINING);
}

void
sk_server_invitation_send (SkServerInvitation *self, const SkChoices *choices)
{
  const char *address = gtk_editable_get_text (self->address);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  SkLink link;

  if (is_asking (self))
    return;
  sk_server_invitation_stop (self);
  if (*address == '\0') {
    blame (self, self->address, _ ("Type the server’s address, or invite on this Wi-Fi."));
  } else if (!sk_link_parse_server (address, &link, &error)) {
    blame (self, self->address, error->message);
  } else if (!(name = sk_name_clean (gtk_editable_get_text (self->name), &error))) {
    blame (self, self->name, sk_play_error_sentence (error, sk_language_current ()));
  } else {
    self->choices = *choices;
    self->client = sk_remote_games_new_client (sk_remote_games_of (self->session), &link);
    g_signal_connect_swapped (self->client, "changed", G_CALLBACK (on_client_changed), self);
    show_news (self, _ ("Asking the server…"), FALSE);
    sk_client_check_server (self->client);
  }
}

static void
emit_activated (SkServerInvitation *self)
{
  g_signal_emit_by_name (self, "activated");
}

static GtkEditable *
add_row (SkServerInvitation *self, const char *title, const char *text, GtkInputPurpose purpose)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", text, "input-purpose",
                                 purpose, NULL);

  g_object_connect (row, "swapped-object-signal::changed", sk_server_invitation_stop, self,
                    "swapped-object-signal::entry-activated", emit_activated, self, NULL);
  adw_preferences_group_add (self->group, row);
  return GTK_EDITABLE (row);
}

SkServerInvitation *
sk_server_invitation_new (SkSession *session, GtkWidget *group, GtkLabel *news)
{
  SkServerInvitation *self = g_object_new (SK_TYPE_SERVER_INVITATION, NULL);
  g_autofree char *address = g_settings_get_string (sk_session_settings (session), "server");
  g_autofree char *name = sk_settings_suggest_guest_name (sk_session_settings (session));

  self->session = session;
  self->group = ADW_PREFERENCES_GROUP (group);
  self->news = news;
  self->address = add_row (self, _ ("Server’s address"), address, GTK_INPUT_PURPOSE_URL);
  self->name = add_row (self, _ ("Your name"), name, GTK_INPUT_PURPOSE_NAME);
  if (*address == '\0')
    adw_preferences_group_set_description (
        self->group, _ ("This needs a Surakarta server that takes guests: ask whoever runs one for "
                        "its address."));
  return self;
}

static void
sk_server_invitation_finalize (GObject *object)
{
  g_clear_object (&SK_SERVER_INVITATION (object)->client);
  G_OBJECT_CLASS (sk_server_invitation_parent_class)->finalize (object);
}

static void
sk_server_invitation_class_init (SkServerInvitationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_server_invitation_finalize;
  g_signal_new ("activated", SK_TYPE_SERVER_INVITATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("made", SK_TYPE_SERVER_INVITATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
sk_server_invitation_init (SkServerInvitation *self)
{
}
