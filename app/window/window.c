#include "config.h"

#include "app/window/window.h"

#include "app/window/desktop-notification.h"
#include "app/window/dialogs/help-dialogs.h"
#include "app/window/dialogs/new-game-dialog.h"
#include "app/window/dialogs/preferences.h"
#include "app/window/dialogs/shortcuts-help.h"
#include "app/window/files/open-or-paste.h"
#include "app/window/files/save-or-copy.h"
#include "app/window/model/next-step-button.h"
#include "app/window/navigation.h"
#include "app/window/online/join-dialog.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/toasts.h"

struct _SkWindow {
  AdwApplicationWindow parent_instance;
  SkSession *session;
  SkHosting *hosting;
  AdwToastOverlay *toasts;
  SkNavigation *navigation;
  GtkWindow *preferences; /* Weak */
  guint rebuild_source;
};

G_DEFINE_FINAL_TYPE (SkWindow, sk_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_preferences (SkWindow *self)
{
  if (self->preferences == NULL)
    g_set_weak_pointer (
        &self->preferences,
        sk_preferences_new (GTK_WINDOW (self), sk_session_settings (self->session), self->hosting));
  gtk_window_present (self->preferences);
}

static void
show_about (GtkWindow *parent)
{
  adw_show_about_window (
      parent, "application-name", "Surakarta", "application-icon", SK_APPLICATION_ID, "version",
      SK_VERSION, "developer-name", _ ("The Surakarta authors"), "comments",
      _ ("The board game in which a piece captures by running round a corner loop."),
      "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void
build_content (SkWindow *self)
{
  g_autofree char *page =
      g_strdup (self->navigation ? sk_navigation_get_page (self->navigation) : "play");
  g_autoptr (SkStudy) study = NULL;

  if (self->navigation != NULL)
    g_set_object (&study, sk_navigation_get_study (self->navigation));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_toast_overlay_set_child (self->toasts, NULL);
  self->navigation = sk_navigation_new (self->session, self->hosting);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->navigation));
  sk_navigation_show_page (self->navigation, page);
  sk_navigation_show_study (self->navigation, study);
}

static void
rebuild (gpointer data)
{
  SkWindow *self = data;

  self->rebuild_source = 0;
  build_content (self);
  if (self->preferences != NULL) {
    gtk_window_destroy (self->preferences);
    g_clear_weak_pointer (&self->preferences);
    show_preferences (self);
  }
}

void
sk_window_retranslate (SkWindow *self)
{
  /* This is deferred, because the request comes from a widget that is about to be destroyed. */
  if (self->rebuild_source == 0)
    self->rebuild_source = g_idle_add_once (rebuild, self);
}

static gboolean
on_drop (SkWindow *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (GSList) dropped = gdk_file_list_get_files (g_value_get_boxed (value));

  if (dropped == NULL)
    return FALSE;
  for (const GSList *file = dropped; file != NULL; file = file->next)
    g_list_store_append (files, file->data);
  sk_open_files (GTK_WINDOW (self), G_LIST_MODEL (files), self->session);
  return TRUE;
}

static void
play_match (SkWindow *self)
{
  SkChoices choices = sk_next_match_choices (self->session);

  sk_session_start (self->session, &choices, NULL);
}

static void
show_new_game (SkWindow *self)
{
  sk_new_game_dialog_show (GTK_WINDOW (self), self->session);
}

static void
invite_anywhere (SkWindow *self)
{
  sk_new_game_dialog_invite_anywhere (GTK_WINDOW (self), self->session);
}

static void
on_join (SkWindow *self, GVariant *link)
{
  if (SK_HAVE_API)
    sk_join_dialog_show (GTK_WINDOW (self), self->session, g_variant_get_string (link, NULL));
  else
    sk_toast (GTK_WIDGET (self), _ ("This copy of the game was built without the HTTP API"));
}

static void
choose_file (SkWindow *self)
{
  sk_open_chosen_files (GTK_WINDOW (self), self->session);
}

static void
save_game (SkWindow *self)
{
  SkStudy *study = sk_navigation_get_study (self->navigation);

  sk_save_game (GTK_WINDOW (self), study ? study->table : sk_session_table (self->session), study);
}

static void
paste (SkWindow *self)
{
  sk_open_clipboard (GTK_WINDOW (self), self->session);
}

static void
toggle_fullscreen (SkWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
on_show_page (SkWindow *self, GVariant *page)
{
  sk_navigation_show_page (self->navigation, g_variant_get_string (page, NULL));
}

static void
on_show_game (SkWindow *self, GVariant *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkTable) table =
      sk_lobby_load (sk_session_lobby (self->session), g_variant_get_string (id, NULL), &error);

  if (table == NULL) {
    sk_toast_error (GTK_WIDGET (self), error);
    return;
  }
  sk_session_show (self->session, table);
  sk_navigation_show_page (self->navigation, "play");
}

/* @request is a game's id, the ply to show, and whether the player has flipped the board. */
static void
open_study (SkWindow *self, const char *action, GVariant *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkTable) table = NULL;
  g_autoptr (SkStudy) study = NULL;
  const char *id;
  gboolean turned;
  int ply;

  g_variant_get (request, "(&sib)", &id, &ply, &turned);
  table = sk_lobby_load (sk_session_lobby (self->session), id, &error);
  if (table == NULL) {
    sk_toast_error (GTK_WIDGET (self), error);
    return;
  }
  if (!sk_study_is_allowed (table) ||
      (sk_game_ply (sk_table_game (table)) > 0 &&
       sk_warn_unrated (GTK_WIDGET (self), sk_session_settings (self->session), table, action,
                        request)))
    return;
  study = sk_study_new (self->session, table, ply, turned, g_str_equal (action, "win.analyse"));
  sk_navigation_show_study (self->navigation, study);
}

static void
on_review (SkWindow *self, GVariant *request)
{
  open_study (self, "win.review", request);
}

static void
on_analyse (SkWindow *self, GVariant *request)
{
  open_study (self, "win.analyse", request);
}

static void
on_undelete (SkWindow *self, GVariant *id)
{
  g_autoptr (GError) error = NULL;

  if (!sk_lobby_set_deleted (sk_session_lobby (self->session), g_variant_get_string (id, NULL),
                             FALSE, &error))
    sk_toast_error (GTK_WIDGET (self), error);
}

/* If the API cannot be switched on, the error banner says why. */
static void
open_dashboard (SkWindow *self)
{
  g_autofree char *link = SK_HAVE_API ? sk_hosting_dashboard_link (self->hosting) : NULL;
  g_autoptr (GAppLaunchContext) context = G_APP_LAUNCH_CONTEXT (
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (self))));

  if (sk_language_users_variable () != NULL)
    g_app_launch_context_setenv (context, "LANGUAGE", sk_language_users_variable ());
  else
    g_app_launch_context_unsetenv (context, "LANGUAGE");
  if (link != NULL)
    g_app_info_launch_default_for_uri_async (link, context, NULL, NULL, NULL);
}

static void
add_actions (SkWindow *self, GtkApplication *application)
{
  static const SkActionEntry actions[] = {
    { "new-game", G_CALLBACK (show_new_game) },
    { "invite-anywhere", G_CALLBACK (invite_anywhere) },
    { "play-match", G_CALLBACK (play_match) },
    { "join", G_CALLBACK (on_join), .parameter = "s" },
    { "open", G_CALLBACK (choose_file) },
    { "save-as", G_CALLBACK (save_game) },
    { "paste", G_CALLBACK (paste) },
    { "preferences", G_CALLBACK (show_preferences) },
    { "shortcuts", G_CALLBACK (sk_show_shortcuts) },
    { "about", G_CALLBACK (show_about) },
    { "fullscreen", G_CALLBACK (toggle_fullscreen) },
    { "page", G_CALLBACK (on_show_page), .parameter = "s" },
    { "show-game", G_CALLBACK (on_show_game), .parameter = "s" },
    { "review", G_CALLBACK (on_review), .parameter = "(sib)" },
    { "analyse", G_CALLBACK (on_analyse), .parameter = "(sib)" },
    { "undelete", G_CALLBACK (on_undelete), .parameter = "s" },
    { "dashboard", G_CALLBACK (open_dashboard) },
  };
  /* Accelerators run before any widget sees the key, so none may be a key that edits text. */
  static const char *const accelerators[][4] = {
    { "win.new-game", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.save-as", "<Control>s", "<Control><Shift>s" },
    { "win.preferences", "<Control>comma" },
    { "win.shortcuts", "<Control>question" },
    { "win.fullscreen", "F11" },
    { "win.page::rules", "F1" },
    { "win.page::play", "<Alt>1" },
    { "win.page::learn", "<Alt>2" },
    { "win.page::history", "<Alt>3" },
  };

  sk_add_actions (G_ACTION_GROUP (self), self, actions, G_N_ELEMENTS (actions));
  if (!SK_HAVE_API)
    g_action_map_remove_action (G_ACTION_MAP (self), "dashboard");
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i][0], accelerators[i] + 1);
}

static gboolean
sk_window_close_request (GtkWindow *window)
{
  SkWindow *self = SK_WINDOW (window);
  AdwMessageDialog *dialog;

  if (!SK_HAVE_API || !(sk_hosting_has_players (self->hosting, SK_LISTENER_BOTS) ||
                        sk_hosting_has_players (self->hosting, SK_LISTENER_FRIENDS)))
    return GTK_WINDOW_CLASS (sk_window_parent_class)->close_request (window);

  dialog = sk_confirm (
      GTK_WIDGET (self), _ ("Quit While Others Are Playing?"),
      _ ("Bots and friends online cannot move until Surakarta runs again. Their games are kept."),
      _ ("_Quit"));
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (g_application_quit),
                           gtk_window_get_application (window), G_CONNECT_SWAPPED);
  return GDK_EVENT_STOP;
}

static void
sk_window_unmap (GtkWidget *widget)
{
  GSettings *settings = sk_session_settings (SK_WINDOW (widget)->session);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (sk_window_parent_class)->unmap (widget);
}

static void
sk_window_dispose (GObject *object)
{
  SkWindow *self = SK_WINDOW (object);

  g_clear_handle_id (&self->rebuild_source, g_source_remove);
  g_clear_weak_pointer (&self->preferences);
  G_OBJECT_CLASS (sk_window_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
sk_window_class_init (SkWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_window_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = sk_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = sk_window_close_request;
}

static void
sk_window_init (SkWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));
}

SkWindow *
sk_window_new (GtkApplication *application, SkSession *session, SkHosting *hosting)
{
  GSettings *settings = sk_session_settings (session);
  SkWindow *self = g_object_new (SK_TYPE_WINDOW, "application", application, "title", "Surakarta",
                                 "height-request", 420, "maximized",
                                 g_settings_get_boolean (settings, "window-maximized"), NULL);
  int width, height;

  self->session = g_object_ref (session);
  self->hosting = hosting;
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, G_MAXINT16),
                               CLAMP (height, 1, G_MAXINT16));
  add_actions (self, application);
  sk_notifier_attach (GTK_WINDOW (self), session);
  build_content (self);
  return self;
}
