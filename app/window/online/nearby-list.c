#include "app/window/online/nearby-list.h"

#include "api/client/nearby/discovery.h"
#include "api/client/retrying-request.h"
#include "app/window/model/settings.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"
#include "core/rules/notation/sentences.h"

struct _SkNearbyList {
  AdwPreferencesGroup parent_instance;
  SkSession *session; /* It outlives every widget */
  SkDiscovery *finder;
  gboolean lacks_avahi;
  SkToken secret;
  SkAdvertisement chosen;
  SkRetryingRequest *request; /* The join request, until its response */
  char *trouble;              /* The last request's error */
  gboolean found_closed;      /* The error was that the game is closed, which may change */

  GtkLabel *status;
  GtkWidget *stop, *name;
  GtkListBox *games;
};

G_DEFINE_FINAL_TYPE (SkNearbyList, sk_nearby_list, ADW_TYPE_PREFERENCES_GROUP)

static char *
format_status (SkNearbyList *self, gboolean is_empty)
{
  if (self->trouble != NULL)
    return g_strdup (self->trouble);
  if (self->request != NULL)
    return g_strdup_printf (_ ("Waiting for %s to admit you…"), self->chosen.host);
  if (self->lacks_avahi)
    return g_strdup (
        _ ("This computer cannot look for games nearby. Ask your friend for the link."));
  return g_strdup (is_empty ? _ ("No games on this Wi-Fi yet. One appears here when your friend "
                                 "switches on “Visible nearby”.")
                            : _ ("Choose a game to ask its host for the seat."));
}

static void
refresh (SkNearbyList *self)
{
  gboolean is_empty = gtk_list_box_get_row_at_index (self->games, 0) == NULL;
  g_autofree char *status = format_status (self, is_empty);

  gtk_label_set_text (self->status, status);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ self->trouble ? "error" : NULL, NULL });
  gtk_widget_set_visible (self->stop, self->request != NULL);
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->name, ADW_TYPE_PREFERENCES_GROUP),
                          self->request == NULL && !is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->games), self->request == NULL && !is_empty);
}

/* @trouble may be NULL. */
static void
report (SkNearbyList *self, const char *trouble)
{
  g_autofree char *before = g_strdup (gtk_label_get_text (self->status));
  char *copy = g_strdup (trouble);

  g_free (self->trouble);
  self->trouble = copy;
  refresh (self);
  if (!g_str_equal (before, gtk_label_get_text (self->status)))
    sk_announce (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

static void
cancel_request (SkNearbyList *self, const char *trouble)
{
  g_clear_pointer (&self->request, sk_retrying_request_free);
  report (self, trouble);
  gtk_widget_child_focus (GTK_WIDGET (self->games), GTK_DIR_TAB_FORWARD);
  sk_guard_clicks (self);
}

static void
on_stop (SkNearbyList *self)
{
  cancel_request (self, NULL);
}

/* Every request for one game has the same token, so a retry after a lost response gets the seat. */
static SkLink
seat_link (SkNearbyList *self)
{
  SkLink link = self->chosen.link;
  g_autofree char *url = sk_link_text (&link);

  g_strlcpy (link.token, sk_token_derive (self->secret.text, url).text, sizeof link.token);
  return link;
}

static void
on_reply (gpointer list, const SkReply *reply)
{
  SkNearbyList *self = list;
  SkLink seat = seat_link (self);
  g_autofree char *link = sk_link_text (&seat);

  self->found_closed = reply->status == 404;
  if (reply->status == 0) {
    report (self, reply->error ? reply->error->message : NULL);
    if (reply->error != NULL)
      sk_discovery_avoid (self->finder, seat.origin);
  } else if (reply->error != NULL) {
    cancel_request (self, reply->error->message);
  } else {
    g_clear_pointer (&self->request, sk_retrying_request_free);
    g_signal_emit_by_name (self, "admitted", link);
  }
}

/* Sends a join request to the host of @notice, and cancels any earlier one. */
static void
send_request (SkNearbyList *self, const SkAdvertisement *notice)
{
  g_autofree char *name = g_settings_get_string (sk_session_settings (self->session), "guest-name");
  json_object *body = json_object_new_object ();

  self->chosen = *notice;
  sk_json_put_text (body, "game", notice->link.id.text);
  sk_json_put_text (body, "name", name);
  sk_json_put_text (body, "token", seat_link (self).token);
  g_clear_pointer (&self->request, sk_retrying_request_free);
  self->request =
      sk_retrying_request_new (&notice->link, SK_RETRYING_PATIENT, "/knock", body, on_reply, self);
  report (self, NULL);
}

static void
on_chosen (SkNearbyList *self, GObject *row)
{
  g_autoptr (GError) error = NULL;

  if (self->request != NULL)
    return;
  if (!sk_settings_set_guest_name (sk_session_settings (self->session),
                                   gtk_editable_get_text (GTK_EDITABLE (self->name)), &error)) {
    report (self, sk_play_error_sentence (error, sk_language_current ()));
    gtk_widget_grab_focus (self->name);
    return;
  }
  send_request (self, g_object_get_data (row, "notice"));
  gtk_widget_grab_focus (self->stop);
  sk_guard_clicks (self);
}

static GtkWidget *
make_row (const SkAdvertisement *notice)
{
  g_autofree char *rules = sk_rules_summary (&notice->rules, sk_language_current ());
  g_autofree char *clock = sk_time_control_words (notice->time);
  const char *address = notice->link.origin + strlen ("http://");
  g_autofree char *terms =
      g_strdup_printf ("%s · %s · %.*s", rules, clock, (int) strcspn (address, ":"), address);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "subtitle", terms, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), notice->host);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  g_object_set_data_full (G_OBJECT (row), "notice", g_memdup2 (notice, sizeof *notice), g_free);
  return row;
}

static gpointer
on_found (gpointer list, const SkAdvertisement *notice)
{
  SkNearbyList *self = list;
  SkTable *shown = sk_session_table (self->session);
  GtkWidget *row;

  /* The player's own invitation is not listed. */
  if (g_str_equal (notice->link.id.text, sk_table_id (shown)))
    return NULL;
  row = make_row (notice);
  gtk_list_box_append (self->games, row);
  /* The host has a new address, so the request is sent again. */
  if (self->request != NULL && g_str_equal (notice->link.id.text, self->chosen.link.id.text) &&
      !g_str_equal (notice->link.origin, self->chosen.link.origin))
    send_request (self, notice);
  else
    report (self, self->found_closed ? NULL : self->trouble);
  return row;
}

static void
on_lost (gpointer list, gpointer row)
{
  SkNearbyList *self = list;

  gtk_list_box_remove (self->games, row);
  sk_guard_clicks (self->games);
  refresh (self);
}

static void
on_looking (gpointer list, gboolean looking)
{
  SK_NEARBY_LIST (list)->lacks_avahi = !looking;
  refresh (list);
}

static void
sk_nearby_list_map (GtkWidget *widget)
{
  static const SkDiscoveryFuncs funcs = { on_found, on_lost, on_looking };
  SkNearbyList *self = SK_NEARBY_LIST (widget);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->games, 0)))
    gtk_list_box_remove (self->games, GTK_WIDGET (row));
  refresh (self);
  self->finder = sk_discovery_new (&funcs, self);
  GTK_WIDGET_CLASS (sk_nearby_list_parent_class)->map (widget);
}

static void
sk_nearby_list_unmap (GtkWidget *widget)
{
  SkNearbyList *self = SK_NEARBY_LIST (widget);

  g_clear_pointer (&self->finder, sk_discovery_free);
  g_clear_pointer (&self->request, sk_retrying_request_free);
  g_clear_pointer (&self->trouble, g_free);
  GTK_WIDGET_CLASS (sk_nearby_list_parent_class)->unmap (widget);
}

void
sk_nearby_list_set_up (SkNearbyList *self, SkSession *session, GtkWidget *name)
{
  self->session = session;
  self->name = name;
}

static void
sk_nearby_list_class_init (SkNearbyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sk_nearby_list_map;
  widget_class->unmap = sk_nearby_list_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/online/nearby-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNearbyList, status);
  gtk_widget_class_bind_template_child (widget_class, SkNearbyList, stop);
  gtk_widget_class_bind_template_child (widget_class, SkNearbyList, games);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  g_signal_new ("admitted", SK_TYPE_NEARBY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_nearby_list_init (SkNearbyList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->secret = sk_token_new ();
}
