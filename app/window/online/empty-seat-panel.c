#include "app/window/online/empty-seat-panel.h"

#include "api/server/routes/join-requests.h"
#include "app/window/online/example-bot.h"
#include "app/window/online/invitation-text.h"
#include "app/window/online/qr-code.h"
#include "app/window/online/remote-games.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/card.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

/* After this long, an invitation that nobody has taken says what to check. */
#define PATIENCE_SECONDS 90

struct _SkEmptySeatPanel {
  GtkBox parent_instance;
  SkHosting *hosting;
  char *question; /* The join request that is shown, or NULL */
  char *greeting; /* The link that is shown, with a message */
  guint patience_source;

  SkCard *card;
  GtkDropDown *address;
  GtkStringList *addresses;
  GtkDrawingArea *code;
  GtkLabel *text;
  GtkWidget *anywhere, *message, *example;
  GtkCheckButton *nearby;
};

G_DEFINE_FINAL_TYPE (SkEmptySeatPanel, sk_empty_seat_panel, GTK_TYPE_BOX)

static SkTable *
table_of (SkEmptySeatPanel *self)
{
  return sk_session_table (sk_hosting_session (self->hosting));
}

static gboolean
is_hosted_here (SkEmptySeatPanel *self)
{
  return !sk_table_terms (table_of (self))->elsewhere;
}

static gint64
patience_left (SkEmptySeatPanel *self)
{
  return sk_table_started (table_of (self)) + PATIENCE_SECONDS -
         g_get_real_time () / G_USEC_PER_SEC;
}

static SkListenerKind
needed_listener (SkEmptySeatPanel *self)
{
  SkTable *table = table_of (self);

  return sk_table_seat (table, SK_WHITE)->invited || sk_table_seat (table, SK_BLACK)->invited
             ? SK_LISTENER_FRIENDS
             : SK_LISTENER_BOTS;
}

/* @text is the link or the command, or NULL. */
static void
present (SkEmptySeatPanel *self, SkCardContent content, const char *text)
{
  g_autofree char *trouble = sk_hosting_nearby_trouble (self->hosting);
  gboolean is_for_friend = needed_listener (self) == SK_LISTENER_FRIENDS;
  gboolean is_link = text != NULL && is_for_friend, is_here = is_hosted_here (self);
  guint n_addresses = is_here ? g_list_model_get_n_items (G_LIST_MODEL (self->addresses)) : 0;

  content.footnote = trouble;
  sk_card_show (self->card, &content);
  sk_set_optional_text (self->text, text);
  if (is_link)
    sk_qr_code_show (self->code, text);
  gtk_widget_set_visible (self->example, text != NULL && !is_link);
  gtk_widget_set_visible (GTK_WIDGET (self->code), is_link);
  gtk_widget_set_visible (self->message, is_link);
  gtk_widget_set_visible (self->anywhere, n_addresses > 0 && is_for_friend &&
                                              self->question == NULL &&
                                              (!is_link || patience_left (self) <= 0));
  gtk_widget_set_visible (GTK_WIDGET (self->nearby),
                          is_here && (is_link || self->question != NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->address), is_link && n_addresses > 1);
}

static void
show_trouble (SkEmptySeatPanel *self, const char *trouble)
{
  present (self,
           (SkCardContent){ .text = trouble,
                            .main = { _ ("Try Again"), "seat.retry" },
                            .other = { _ ("Cancel"), "seat.cancel" } },
           NULL);
}

static void
show_link (SkEmptySeatPanel *self, const char *link, SkReach reach)
{
  SkTable *table = table_of (self);
  SkInvitation invitation = { link, sk_table_seat (table, sk_table_person (table))->name, reach,
                              !is_hosted_here (self) };
  g_autofree char *advice = sk_invitation_advice (&invitation, patience_left (self) <= 0);
  g_autofree char *sender =
      invitation.sender ? g_strdup_printf (_ ("Invitation from %s"), invitation.sender) : NULL;

  g_free (self->greeting);
  self->greeting = sk_invitation_message (&invitation);
  present (self,
           (SkCardContent){ .overline = sender,
                            .title = sk_invitation_reach (&invitation),
                            .text = advice,
                            .main = { _ ("Copy Link"), "seat.copy" },
                            .other = { _ ("Cancel"), "seat.cancel" } },
           link);
}

static void
show_own_link (SkEmptySeatPanel *self)
{
  const char *address =
      gtk_string_list_get_string (self->addresses, gtk_drop_down_get_selected (self->address));
  g_autoptr (GError) error = NULL;
  g_autofree char *link =
      address ? sk_hosting_invite_link (self->hosting, table_of (self), address, &error) : NULL;
  SkLink public_url;

  if (address == NULL)
    show_trouble (
        self,
        _ ("This computer is not on a network. Connect it to the same Wi-Fi as your friend."));
  else if (link == NULL)
    show_trouble (self, sk_play_error_sentence (error, sk_language_current ()));
  else if (strstr (address, "://") && sk_link_parse (address, &public_url, NULL))
    show_link (self, link, sk_link_reach (&public_url));
  else /* Even a public address is usually behind a firewall */
    show_link (self, link, SK_REACH_SAME_NETWORK);
}

/* There is no link if the seats file has been lost. */
static void
show_servers_link (SkEmptySeatPanel *self)
{
  const SkLink *link = sk_remote_games_invitation (
      sk_remote_games_of (sk_hosting_session (self->hosting)), table_of (self));
  g_autofree char *text = link ? sk_link_text (link) : NULL;

  if (link == NULL)
    present (self, (SkCardContent){ .other = { _ ("Cancel"), "seat.cancel" } }, NULL);
  else
    show_link (self, text, sk_link_reach (link));
}

static void
show_command (SkEmptySeatPanel *self, const char *url)
{
  g_autofree char *command =
      g_strdup_printf ("curl -d '{\"name\":\"mybot\",\"game\":\"%s\"}' %s/api/v1/join",
                       sk_table_id (table_of (self)), url);

  present (self,
           (SkCardContent){ .text = _ ("A bot takes the empty seat with this command:"),
                            .main = { _ ("Copy Command"), "seat.copy" },
                            .other = { _ ("Cancel"), "seat.cancel" } },
           command);
}

static void
show_instructions (SkEmptySeatPanel *self)
{
  SkListenerKind listener = needed_listener (self);
  const char *url = sk_hosting_url (self->hosting, listener);
  const char *trouble = sk_hosting_trouble (self->hosting, listener);

  if (!is_hosted_here (self))
    show_servers_link (self);
  else if (url != NULL && listener == SK_LISTENER_FRIENDS)
    show_own_link (self);
  else if (url != NULL)
    show_command (self, url);
  else if (trouble != NULL)
    show_trouble (self, trouble);
  else if (listener == SK_LISTENER_FRIENDS)
    show_trouble (self,
                  _ ("This invitation is more than a day old, so your friend cannot join now."));
  else
    show_trouble (self, _ ("Bots cannot connect, because the HTTP API is off."));
}

/* Requests are shown one at a time, in place of the link. */
static void
show_join_request (SkEmptySeatPanel *self, SkJoinRequests *join_requests)
{
  int others = sk_join_requests_count (join_requests) - 1;
  g_autofree char *before = g_steal_pointer (&self->question);
  g_autofree char *queue =
      g_strdup_printf (sk_translate_plural (sk_language_current (), "%d more is waiting.",
                                            "%d more are waiting.", others),
                       others);

  self->question =
      g_strdup_printf (_ ("%s asks to join your game."), sk_join_requests_first (join_requests));
  present (self,
           (SkCardContent){ .title = self->question,
                            .text = others > 0 ? queue : NULL,
                            .main = { _ ("Admit"), "seat.admit" },
                            .other = { _ ("Refuse"), "seat.refuse" } },
           NULL);
  if (g_strcmp0 (before, self->question) != 0 && gtk_widget_get_mapped (GTK_WIDGET (self))) {
    sk_guard_clicks (self);
    sk_announce (GTK_WIDGET (self), self->question);
  }
}

static void
show_details (SkEmptySeatPanel *self)
{
  SkJoinRequests *join_requests;

  if (self->hosting == NULL || sk_table_status (table_of (self)) != SK_STATUS_WAITING ||
      sk_table_person (table_of (self)) == SK_NOBODY)
    return;
  join_requests = sk_hosting_join_requests (self->hosting);
  gtk_check_button_set_active (self->nearby, sk_join_requests_table (join_requests) != NULL);
  if (sk_join_requests_count (join_requests) > 0) {
    show_join_request (self, join_requests);
  } else {
    g_clear_pointer (&self->question, g_free);
    show_instructions (self);
  }
}

static void
on_nearby_toggled (SkEmptySeatPanel *self)
{
  sk_hosting_set_nearby (self->hosting, gtk_check_button_get_active (self->nearby));
}

static void
answer (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkJoinRequests *join_requests = sk_hosting_join_requests (SK_EMPTY_SEAT_PANEL (widget)->hosting);
  g_autoptr (GError) error = NULL;

  if (!sk_join_requests_answer (join_requests, g_str_equal (action, "seat.admit"), &error))
    sk_toast_error (widget, error);
}

static void
lose_patience (gpointer panel)
{
  SkEmptySeatPanel *self = panel;
  g_autofree char *before = sk_card_get_speech (self->card), *after = NULL;

  self->patience_source = 0;
  show_details (self);
  after = sk_card_get_speech (self->card);
  if (!g_str_equal (before, after)) {
    sk_guard_clicks (self);
    sk_announce (GTK_WIDGET (self), after);
  }
}

static void
refresh (SkEmptySeatPanel *self)
{
  g_auto (GStrv) addresses = NULL;

  g_clear_handle_id (&self->patience_source, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (patience_left (self) > 0)
    self->patience_source =
        g_timeout_add_once (1000 * MIN (patience_left (self) + 1, G_MAXINT16), lose_patience, self);
  gtk_widget_set_sensitive (self->example, TRUE);
  addresses = sk_hosting_addresses (self->hosting);
  gtk_string_list_splice (self->addresses, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->addresses)),
                          (const char *const *) addresses);
  show_details (self);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *unused)
{
  sk_copy (widget, gtk_label_get_text (SK_EMPTY_SEAT_PANEL (widget)->text), _ ("Copied"));
}

static void
copy_message (SkEmptySeatPanel *self)
{
  sk_copy (GTK_WIDGET (self), self->greeting, _ ("Copied"));
}

static void
on_example (SkEmptySeatPanel *self)
{
  sk_example_bot_start (self->example, sk_hosting_url (self->hosting, SK_LISTENER_BOTS),
                        sk_table_id (table_of (self)));
}

static void
retry (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkEmptySeatPanel *self = SK_EMPTY_SEAT_PANEL (widget);

  sk_hosting_listen (self->hosting, needed_listener (self), SK_SAVED_PORT);
  refresh (self);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkTable *table = table_of (SK_EMPTY_SEAT_PANEL (widget));
  g_autoptr (GError) error = NULL;

  if (!sk_table_resign (table, sk_table_person (table), &error))
    sk_toast_error (widget, error);
}

static void
sk_empty_seat_panel_dispose (GObject *object)
{
  SkEmptySeatPanel *self = SK_EMPTY_SEAT_PANEL (object);

  g_clear_handle_id (&self->patience_source, g_source_remove);
  g_clear_object (&self->hosting);
  g_clear_pointer (&self->question, g_free);
  g_clear_pointer (&self->greeting, g_free);
  G_OBJECT_CLASS (sk_empty_seat_panel_parent_class)->dispose (object);
}

static void
sk_empty_seat_panel_class_init (SkEmptySeatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_empty_seat_panel_dispose;
  g_type_ensure (SK_TYPE_CARD);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/online/empty-seat-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, card);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, address);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, addresses);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, code);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, text);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, anywhere);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, message);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, example);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, nearby);
  gtk_widget_class_bind_template_callback (widget_class, copy_message);
  gtk_widget_class_bind_template_callback (widget_class, on_example);
  gtk_widget_class_bind_template_callback (widget_class, on_nearby_toggled);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
  gtk_widget_class_install_action (widget_class, "seat.admit", NULL, answer);
  gtk_widget_class_install_action (widget_class, "seat.refuse", NULL, answer);
  gtk_widget_class_install_action (widget_class, "seat.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "seat.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "seat.cancel", NULL, cancel);
}

static void
sk_empty_seat_panel_init (SkEmptySeatPanel *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* A hyphen at a line break would be read as part of the link. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->text, attributes);
}

GtkWidget *
sk_empty_seat_panel_new (SkHosting *hosting)
{
  SkEmptySeatPanel *self = g_object_new (SK_TYPE_EMPTY_SEAT_PANEL, NULL);

  self->hosting = g_object_ref (hosting);
  g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hosting, "nearby-changed", G_CALLBACK (show_details), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_hosting_session (hosting), "table-replaced", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
