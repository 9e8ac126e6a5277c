#include "app/window/online/seat-panel.h"

#include "app/window/dialogs.h"
#include "app/window/online/qr-code.h"
#include "app/window/wording.h"

struct _SkSeatPanel {
  GtkBox parent_instance;
  SkHosting *hosting;

  GtkLabel *explanation;
  GtkDropDown *address;
  GtkStringList *addresses;
  SkQrCode *code;
  GtkLabel *text;
  GtkButton *copy;
  GtkWidget *retry;
};

G_DEFINE_FINAL_TYPE (SkSeatPanel, sk_seat_panel, GTK_TYPE_BOX)

static SkTable *
table_of (SkSeatPanel *self)
{
  return sk_session_table (sk_hosting_session (self->hosting));
}

static SkGuest
awaited_guest (SkSeatPanel *self)
{
  SkTable *table = table_of (self);

  return sk_table_seat (table, SK_WHITE)->invited || sk_table_seat (table, SK_BLACK)->invited
             ? SK_GUEST_FRIEND
             : SK_GUEST_BOT;
}

static void
present (SkSeatPanel *self, const char *explanation, const char *text, const char *copy_label)
{
  gboolean is_link = text != NULL && awaited_guest (self) == SK_GUEST_FRIEND;

  gtk_label_set_text (self->explanation, explanation);
  gtk_label_set_text (self->text, text ? text : "");
  gtk_button_set_label (self->copy, copy_label);
  if (is_link)
    sk_qr_code_set_text (self->code, text);

  gtk_widget_set_visible (GTK_WIDGET (self->text), text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->copy), text != NULL);
  gtk_widget_set_visible (self->retry, text == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->code), is_link);
  gtk_widget_set_visible (GTK_WIDGET (self->address),
                          is_link && g_list_model_get_n_items (G_LIST_MODEL (self->addresses)) > 1);
}

static void
show_link (SkSeatPanel *self)
{
  const char *address =
      gtk_string_list_get_string (self->addresses, gtk_drop_down_get_selected (self->address));
  g_autoptr (GError) error = NULL;
  g_autofree char *link = sk_hosting_invite_link (self->hosting, table_of (self), address, &error);

  present (self,
           link ? _ ("Send this link, or let your friend scan it. They need only a browser.")
                : sk_play_error_sentence (error, sk_language_current ()),
           link, _ ("Copy Link"));
}

static void
show_command (SkSeatPanel *self, const char *url)
{
  g_autofree char *explanation =
      g_strdup_printf (_ ("Listening at %s. A bot takes the empty seat like this:"), url);
  g_autofree char *command =
      g_strdup_printf ("curl -d '{\"name\":\"mybot\",\"game\":\"%s\"}' %s/api/v1/join",
                       sk_table_id (table_of (self)), url);

  present (self, explanation, command, _ ("Copy Command"));
}

static void
show_details (SkSeatPanel *self)
{
  const char *url, *fault;

  if (self->hosting == NULL || sk_table_status (table_of (self)) != SK_STATUS_WAITING)
    return;
  url = sk_hosting_url (self->hosting, awaited_guest (self));
  fault = sk_hosting_fault (self->hosting, awaited_guest (self));

  if (url == NULL)
    present (self, fault ? fault : _ ("The HTTP API is off."), NULL, "");
  else if (awaited_guest (self) == SK_GUEST_FRIEND)
    show_link (self);
  else
    show_command (self, url);
}

static void
refresh (SkSeatPanel *self)
{
  g_auto (GStrv) addresses = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  addresses = sk_hosting_addresses (self->hosting);
  gtk_string_list_splice (self->addresses, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->addresses)),
                          (const char *const *) addresses);
  show_details (self);
}

static void
on_copy (SkSeatPanel *self)
{
  sk_copy (GTK_WIDGET (self), gtk_label_get_text (self->text), _ ("Copied"));
}

static void
on_retry (SkSeatPanel *self)
{
  sk_hosting_retry (self->hosting, awaited_guest (self));
}

static void
on_cancel (SkSeatPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (!sk_table_resign (table_of (self), sk_table_person (table_of (self)), &error))
    sk_toast_error (GTK_WIDGET (self), error);
}

static void
sk_seat_panel_dispose (GObject *object)
{
  g_clear_object (&SK_SEAT_PANEL (object)->hosting);
  G_OBJECT_CLASS (sk_seat_panel_parent_class)->dispose (object);
}

static void
sk_seat_panel_class_init (SkSeatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_seat_panel_dispose;
  g_type_ensure (SK_TYPE_QR_CODE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/online/seat-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, address);
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, addresses);
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, code);
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, text);
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, copy);
  gtk_widget_class_bind_template_child (widget_class, SkSeatPanel, retry);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
}

static void
sk_seat_panel_init (SkSeatPanel *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* A hyphen at a line break would be read as part of the link. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->text, attributes);
}

GtkWidget *
sk_seat_panel_new (SkHosting *hosting)
{
  SkSeatPanel *self = g_object_new (SK_TYPE_SEAT_PANEL, NULL);

  self->hosting = g_object_ref (hosting);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_hosting_session (hosting), "table-replaced", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
