#include "app/window/online/empty-seat-panel.h"

#include "api/server/routes/join-requests.h"
#include "app/window/online/example-bot.h"
#include "app/window/online/qr-code.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

struct _SkEmptySeatPanel {
  GtkBox parent_instance;
  SkHosting *hosting;

  GtkLabel *explanation;
  GtkDropDown *address;
  GtkStringList *addresses;
  GtkDrawingArea *code;
  GtkLabel *text;
  GtkButton *copy;
  GtkWidget *retry, *example;
  GtkWidget *instructions, *request;
  GtkCheckButton *nearby;
  GtkLabel *requester, *others, *nearby_note;
};

G_DEFINE_FINAL_TYPE (SkEmptySeatPanel, sk_empty_seat_panel, GTK_TYPE_BOX)

static SkTable *
table_of (SkEmptySeatPanel *self)
{
  return sk_session_table (sk_hosting_session (self->hosting));
}

static SkListenerKind
needed_listener (SkEmptySeatPanel *self)
{
  SkTable *table = table_of (self);

  return sk_table_seat (table, SK_WHITE)->invited || sk_table_seat (table, SK_BLACK)->invited
             ? SK_LISTENER_FRIENDS
             : SK_LISTENER_BOTS;
}

static void
present (SkEmptySeatPanel *self, const char *explanation, const char *text, const char *copy_label)
{
  gboolean is_link = text != NULL && needed_listener (self) == SK_LISTENER_FRIENDS;

  gtk_label_set_text (self->explanation, explanation);
  gtk_label_set_text (self->text, text ? text : "");
  gtk_button_set_label (self->copy, copy_label);
  if (is_link)
    sk_qr_code_show (self->code, text);

  gtk_widget_set_visible (GTK_WIDGET (self->text), text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->copy), text != NULL);
  gtk_widget_set_visible (self->example, text != NULL && !is_link);
  gtk_widget_set_visible (self->retry, text == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->code), is_link);
  gtk_widget_set_visible (GTK_WIDGET (self->nearby), is_link);
  gtk_widget_set_visible (GTK_WIDGET (self->address),
                          is_link && g_list_model_get_n_items (G_LIST_MODEL (self->addresses)) > 1);
}

static void
show_link (SkEmptySeatPanel *self)
{
  const char *address =
      gtk_string_list_get_string (self->addresses, gtk_drop_down_get_selected (self->address));
  g_autoptr (GError) error = NULL;
  g_autofree char *link = NULL;

  if (address == NULL) {
    present (self,
             _ ("This computer is not on a network, so your friend cannot reach it. Connect to "
                "one, or give a public URL in Preferences."),
             NULL, "");
    return;
  }
  link = sk_hosting_invite_link (self->hosting, table_of (self), address, &error);

  present (self,
           link ? _ ("Send this link, or let your friend scan it. They need only a browser.")
                : sk_play_error_sentence (error, sk_language_current ()),
           link, _ ("Copy Link"));
}

static void
show_command (SkEmptySeatPanel *self, const char *url)
{
  g_autofree char *explanation =
      g_strdup_printf (_ ("Listening at %s. A bot takes the empty seat like this:"), url);
  g_autofree char *command =
      g_strdup_printf ("curl -d '{\"name\":\"mybot\",\"game\":\"%s\"}' %s/api/v1/join",
                       sk_table_id (table_of (self)), url);

  present (self, explanation, command, _ ("Copy Command"));
}

static void
show_details (SkEmptySeatPanel *self)
{
  const char *url, *fault;

  if (self->hosting == NULL || sk_table_status (table_of (self)) != SK_STATUS_WAITING)
    return;
  url = sk_hosting_url (self->hosting, needed_listener (self));
  fault = sk_hosting_fault (self->hosting, needed_listener (self));

  if (url == NULL && fault == NULL && needed_listener (self) == SK_LISTENER_FRIENDS)
    present (self,
             _ ("This invitation is more than a day old, so this computer is no longer open to "
                "your friend."),
             NULL, "");
  else if (url == NULL)
    present (self, fault ? fault : _ ("The HTTP API is off."), NULL, "");
  else if (needed_listener (self) == SK_LISTENER_FRIENDS)
    show_link (self);
  else
    show_command (self, url);
}

/* Requests are shown one at a time, in place of the link. */
static void
show_join_requests (SkEmptySeatPanel *self)
{
  SkJoinRequests *join_requests = sk_hosting_join_requests (self->hosting);
  int others = sk_join_requests_count (join_requests) - 1;
  g_autofree char *trouble = sk_hosting_nearby_trouble (self->hosting);
  g_autofree char *question = others < 0 ? g_strdup ("")
                                         : g_strdup_printf (_ ("%s asks to join your game."),
                                                            sk_join_requests_first (join_requests));
  g_autofree char *queue =
      g_strdup_printf (sk_translate_plural (sk_language_current (), "%d more is waiting.",
                                            "%d more are waiting.", MAX (others, 0)),
                       others);

  gtk_check_button_set_active (self->nearby, sk_join_requests_table (join_requests) != NULL);
  sk_set_optional_text (self->nearby_note, trouble);
  sk_set_optional_text (self->others, others > 0 ? queue : NULL);
  gtk_widget_set_visible (self->request, others >= 0);
  gtk_widget_set_visible (self->instructions, others < 0);
  if (g_str_equal (question, gtk_label_get_text (self->requester)))
    return;
  gtk_label_set_text (self->requester, question);
  sk_guard_clicks (self);
  if (others >= 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sk_announce (GTK_WIDGET (self), question);
}

static void
on_nearby_toggled (SkEmptySeatPanel *self)
{
  sk_hosting_set_nearby (self->hosting, gtk_check_button_get_active (self->nearby));
}

static void
respond (SkEmptySeatPanel *self, gboolean admit)
{
  g_autoptr (GError) error = NULL;

  if (!sk_join_requests_answer (sk_hosting_join_requests (self->hosting), admit, &error))
    sk_toast_error (GTK_WIDGET (self), error);
}

static void
on_admit (SkEmptySeatPanel *self)
{
  respond (self, TRUE);
}

static void
on_refuse (SkEmptySeatPanel *self)
{
  respond (self, FALSE);
}

static void
refresh (SkEmptySeatPanel *self)
{
  g_auto (GStrv) addresses = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_set_sensitive (self->example, TRUE);
  addresses = sk_hosting_addresses (self->hosting);
  gtk_string_list_splice (self->addresses, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->addresses)),
                          (const char *const *) addresses);
  show_details (self);
  show_join_requests (self);
}

static void
on_copy (SkEmptySeatPanel *self)
{
  sk_copy (GTK_WIDGET (self), gtk_label_get_text (self->text), _ ("Copied"));
}

static void
on_example (SkEmptySeatPanel *self)
{
  sk_example_bot_start (self->example, sk_hosting_url (self->hosting, SK_LISTENER_BOTS),
                        sk_table_id (table_of (self)));
}

static void
on_retry (SkEmptySeatPanel *self)
{
  sk_hosting_listen (self->hosting, needed_listener (self), SK_SAVED_PORT);
  refresh (self);
  sk_guard_clicks (self);
}

static void
on_cancel (SkEmptySeatPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (!sk_table_resign (table_of (self), sk_table_person (table_of (self)), &error))
    sk_toast_error (GTK_WIDGET (self), error);
}

static void
sk_empty_seat_panel_dispose (GObject *object)
{
  g_clear_object (&SK_EMPTY_SEAT_PANEL (object)->hosting);
  G_OBJECT_CLASS (sk_empty_seat_panel_parent_class)->dispose (object);
}

static void
sk_empty_seat_panel_class_init (SkEmptySeatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_empty_seat_panel_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/online/empty-seat-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, address);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, addresses);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, code);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, text);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, copy);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, retry);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, example);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, instructions);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, request);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, nearby);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, requester);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, others);
  gtk_widget_class_bind_template_child (widget_class, SkEmptySeatPanel, nearby_note);
  gtk_widget_class_bind_template_callback (widget_class, on_admit);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_example);
  gtk_widget_class_bind_template_callback (widget_class, on_nearby_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_refuse);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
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
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hosting, "nearby-changed", G_CALLBACK (show_join_requests), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_hosting_session (hosting), "table-replaced", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
