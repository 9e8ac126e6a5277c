#include "app/window/online/join-dialog.h"

#include "app/window/model/settings.h"
#include "app/window/online/nearby-list.h"
#include "app/window/online/remote-games.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/card.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/screen-reader.h"
#include "core/rules/notation/sentences.h"

#define WIDTH 440
#define HEIGHT 500

struct _SkJoinDialog {
  AdwWindow parent_instance;
  SkSession *session; /* It outlives every widget */
  SkClient *client;   /* For the current link, once that has been tried */
  guint load_source;
  gboolean has_preview;
  gboolean is_admitted; /* The link is to a seat that the player has just asked for */

  GtkWidget *join, *link, *answer, *naming, *name, *nearby;
  SkCard *card;
};

G_DEFINE_FINAL_TYPE (SkJoinDialog, sk_join_dialog, ADW_TYPE_WINDOW)

static gboolean
needs_name (const SkLinkPreview *preview)
{
  return preview->name == NULL && (preview->contest != NULL || preview->side != SK_NOBODY);
}

static char *
format_heading (const SkLinkPreview *preview)
{
  g_autofree char *title = NULL;

  if (preview->contest != NULL)
    return g_strdup_printf (_ ("Enter the contest “%s”"), preview->contest);
  if (needs_name (preview)) {
    const char *inviter = preview->game->seats[sk_side_other (preview->side)].name;

    return sk_name_is_built_in (inviter) ? g_strdup (_ ("You are invited"))
                                         : g_strdup_printf (_ ("%s invites you"), inviter);
  }
  title = sk_game_title (preview->game->seats);
  return preview->side == SK_NOBODY ? g_strdup_printf (_ ("Watch %s"), title)
                                    : g_steal_pointer (&title);
}

static char *
format_terms (const SkLinkPreview *preview)
{
  g_autofree char *rules = sk_rules_summary (&preview->rules, sk_language_current ());
  g_autofree char *clock = sk_time_control_words (preview->time);
  GString *terms = g_string_new (NULL);

  sk_add_line (terms, "%s · %s", rules, clock);
  if (preview->rules.count_after == SK_RULES_DEFAULT.count_after)
    sk_add_line (terms,
                 sk_translate_plural (sk_language_current (),
                                      "After %d move each with no capture, more pieces wins.",
                                      "After %d moves each with no capture, more pieces wins.",
                                      preview->rules.count_after),
                 preview->rules.count_after);
  if (preview->game != NULL && !sk_game_has_usual_start (preview->game->game))
    sk_add_line (terms, "%s", _ ("The game begins from a set position."));
  if (preview->game != NULL && sk_game_state_status (preview->game) == SK_STATUS_OVER)
    sk_add_line (terms, "%s", _ ("That game is over."));
  else if (preview->name != NULL && preview->game != NULL)
    sk_add_line (terms, _ ("%s has already used this link. Join only if that is you."),
                 preview->name);
  else if (preview->name != NULL)
    sk_add_line (terms, _ ("You play as %s."), preview->name);
  else if (preview->side != SK_NOBODY)
    sk_add_line (terms, "%s",
                 preview->side == SK_WHITE ? _ ("You play White.") : _ ("You play Black."));
  return g_string_free (terms, FALSE);
}

/* The card has the link's preview once that has come, and any @trouble. */
static void
show_answer (SkJoinDialog *self, const char *trouble)
{
  const SkLinkPreview *preview =
      self->has_preview ? &sk_client_state (self->client)->preview : NULL;
  g_autofree char *heading = preview ? format_heading (preview) : NULL;
  g_autofree char *terms = preview ? format_terms (preview) : NULL;
  gboolean is_asking =
      !trouble && self->client && sk_client_state (self->client)->stage != SK_CLIENT_READY;
  g_autofree char *before = sk_card_get_speech (self->card), *after = NULL;
  const char *news = is_asking ? _ ("Asking the host…") : trouble;

  sk_card_show (self->card, &(SkCardContent){ .tone = trouble ? "blunder" : NULL,
                                              .title = heading,
                                              .text = news ? news : terms,
                                              .footnote = news ? terms : NULL });
  gtk_widget_set_visible (self->answer, preview != NULL || news != NULL);
  after = sk_card_get_speech (self->card);
  if (*after != '\0' && !g_str_equal (before, after))
    sk_announce (GTK_WIDGET (self), after);
}

static void
on_client_changed (SkJoinDialog *self)
{
  g_autoptr (SkClient) client = g_object_ref (self->client);
  const SkLinkPreview *preview = &sk_client_state (client)->preview;
  const GError *trouble = sk_client_state (client)->error;
  SkClientStage stage = sk_client_state (client)->stage;

  if (stage > SK_CLIENT_JOINING) {
    g_signal_handlers_disconnect_by_data (client, self);
    sk_remote_games_add (sk_remote_games_of (self->session), client);
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  if (stage == SK_CLIENT_READY && self->is_admitted && preview->name != NULL && !trouble) {
    sk_client_join (client, NULL);
  } else {
    if (stage == SK_CLIENT_READY && !self->has_preview) {
      self->has_preview = TRUE;
      gtk_widget_set_visible (self->naming, needs_name (preview));
      gtk_widget_grab_focus (needs_name (preview) ? self->name : self->join);
    }
    show_answer (self, sk_remote_error_sentence (trouble));
  }
}

static void
clear_preview (SkJoinDialog *self)
{
  g_clear_object (&self->client);
  if (!gtk_widget_get_visible (self->nearby))
    gtk_widget_set_visible (self->naming, FALSE);
  self->has_preview = FALSE;
  show_answer (self, NULL);
}

static void
on_link_changed (SkJoinDialog *self)
{
  self->is_admitted = FALSE;
  gtk_widget_set_visible (self->nearby, *gtk_editable_get_text (GTK_EDITABLE (self->link)) == '\0');
  clear_preview (self);
}

static void
on_admitted (SkJoinDialog *self, const char *link)
{
  gtk_editable_set_text (GTK_EDITABLE (self->link), link);
  self->is_admitted = TRUE;
}

static void
load_preview (gpointer dialog)
{
  SkJoinDialog *self = dialog;
  SkRemoteGames *remote_games = sk_remote_games_of (self->session);
  g_autoptr (GError) error = NULL;
  SkLink link;

  g_clear_handle_id (&self->load_source, g_source_remove);
  clear_preview (self);
  if (!sk_link_parse (gtk_editable_get_text (GTK_EDITABLE (self->link)), &link, &error)) {
    show_answer (self, error->message);
  } else if (link.kind == SK_LINK_SERVER) {
    show_answer (self, _ ("That is a server’s address. Ask its host for the link to a game or a "
                          "contest."));
  } else if (sk_remote_games_show (remote_games, &link)) {
    gtk_window_destroy (GTK_WINDOW (self));
  } else {
    self->client = sk_remote_games_new_client (remote_games, &link);
    g_signal_connect_swapped (self->client, "changed", G_CALLBACK (on_client_changed), self);
    show_answer (self, NULL);
    sk_client_load_preview (self->client);
  }
}

/* Only a pasted link is loaded at once. A half-typed one could send its token to the wrong host. */
static void
on_inserted (SkJoinDialog *self, const char *text)
{
  if (strstr (text, "://") != NULL && self->load_source == 0)
    self->load_source = g_idle_add_once (load_preview, self);
}

static void
on_join (SkJoinDialog *self)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->name));
  g_autoptr (GError) error = NULL;
  g_autofree char *name = sk_name_clean (typed, NULL);

  if (!self->has_preview) {
    load_preview (self);
  } else if (sk_client_state (self->client)->stage != SK_CLIENT_READY) {
    return;
  } else if (sk_remote_games_show (sk_remote_games_of (self->session),
                                   &sk_client_state (self->client)->link)) {
    gtk_window_destroy (GTK_WINDOW (self));
  } else if (!needs_name (&sk_client_state (self->client)->preview)) {
    sk_client_join (self->client, NULL);
  } else if (!sk_settings_set_guest_name (sk_session_settings (self->session), typed, &error)) {
    show_answer (self, sk_play_error_sentence (error, sk_language_current ()));
  } else {
    sk_client_join (self->client, &(SkJoinOptions){ name });
  }
}

void
sk_join_dialog_show (GtkWindow *parent, SkSession *session, const char *link)
{
  SkJoinDialog *self = g_object_new (SK_TYPE_JOIN_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = sk_settings_suggest_guest_name (sk_session_settings (session));
  g_autofree char *line = g_strdelimit (g_strdup (link), "\r\n", ' ');

  self->session = session;
  gtk_editable_set_text (GTK_EDITABLE (self->name), name);
  sk_nearby_list_set_up (SK_NEARBY_LIST (self->nearby), session, self->name);
  gtk_widget_set_visible (self->nearby, *link == '\0');
  sk_fit_dialog (GTK_WINDOW (self), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->link);
  gtk_editable_set_text (GTK_EDITABLE (self->link), line);
}

static void
sk_join_dialog_dispose (GObject *object)
{
  SkJoinDialog *self = SK_JOIN_DIALOG (object);

  g_clear_handle_id (&self->load_source, g_source_remove);
  g_clear_object (&self->client);
  G_OBJECT_CLASS (sk_join_dialog_parent_class)->dispose (object);
}

static void
sk_join_dialog_class_init (SkJoinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_join_dialog_dispose;
  g_type_ensure (SK_TYPE_CARD);
  g_type_ensure (SK_TYPE_NEARBY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/online/join-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, join);
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, link);
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, answer);
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, nearby);
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, naming);
  gtk_widget_class_bind_template_child (widget_class, SkJoinDialog, card);
  gtk_widget_class_bind_template_callback (widget_class, on_admitted);
  gtk_widget_class_bind_template_callback (widget_class, on_link_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sk_join_dialog_init (SkJoinDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->link)), "insert-text",
                            G_CALLBACK (on_inserted), self);
}
