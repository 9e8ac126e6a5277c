#include "config.h"

#include "app/window/dialogs/preferences.h"

#include "app/window/model/settings.h"
#include "app/window/online/network-preferences.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/settings-row.h"
#include "app/window/widgets/widget-utils.h"

#define ABOUT_NAMES N_ ("Shown in new games, in records and to opponents online.")

/* An invalid name is not stored, and the group's description gives the reason. */
static void
on_name_changed (GtkWidget *row, GSettings *settings)
{
  g_autoptr (GError) error = NULL;

  sk_settings_set_name (settings, g_object_get_data (G_OBJECT (row), "key"),
                        gtk_editable_get_text (GTK_EDITABLE (row)), &error);
  sk_set_css_class (row, "error", error != NULL);
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (gtk_widget_get_ancestor (row, ADW_TYPE_PREFERENCES_GROUP)),
      error ? sk_play_error_sentence (error, sk_language_current ()) : _ (ABOUT_NAMES));
}

static void
add_name (AdwPreferencesGroup *group, GSettings *settings, const char *key, const char *title)
{
  g_autofree char *name = g_settings_get_string (settings, key);
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", name, NULL);

  g_object_set_data (G_OBJECT (row), "key", (gpointer) key);
  g_signal_connect (row, "changed", G_CALLBACK (on_name_changed), settings);
  adw_preferences_group_add (group, row);
}

static void
add_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key, const char *title,
            const char *subtitle)
{
  adw_preferences_group_add (group, sk_settings_row_new (settings, key, title, subtitle, NULL));
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title, const char *description)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static AdwPreferencesPage *
game_page_new (GSettings *settings)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Game"),
                                           "icon-name", "games.surakarta.Surakarta-symbolic", NULL);
  const char *speeds[] = { _ ("Off"), _ ("Fast"), _ ("Normal"), _ ("Slow"), NULL };
  const char *languages[SK_N_LANGUAGES + 2] = { _ ("System") };
  AdwPreferencesGroup *group;

  group = add_group (page, _ ("Names"), _ (ABOUT_NAMES));
  add_name (group, settings, "player-name", _ ("Your name"));
  add_name (group, settings, "friend-name", _ ("Friend on this device"));

  group = add_group (page, "", "");
  for (int i = 0; i < SK_N_LANGUAGES; i++)
    languages[i + 1] = sk_language_in_menu (i)->name;
  adw_preferences_group_add (
      group, sk_settings_row_new (settings, "language", _ ("Language"), "", languages));

  group = add_group (
      page, _ ("Help in Play"),
      _ ("Either makes a game unrated. Neither works against a bot or a friend online."));
  add_switch (group, settings, "show-threats", _ ("Mark threatened pieces"),
              _ ("Point at a marked piece to see the attack’s route"));
  add_switch (group, settings, "ask-before-giveaway", _ ("Ask before I give a piece away"),
              _ ("See how it would be taken, and think again"));

  group = add_group (page, _ ("Board"), "");
  add_switch (group, settings, "show-coordinates", _ ("Coordinates"),
              _ ("Letters and numbers along the edges"));
  add_switch (group, settings, "show-markers", _ ("Move markers"),
              _ ("Show a chosen piece’s steps and capture routes"));
  adw_preferences_group_add (
      group, sk_settings_row_new (settings, "animation-speed", _ ("Animation"), "", speeds));
  add_switch (group, settings, "sound", _ ("Sound"), _ ("For a step, a capture and the end"));
  return page;
}

GtkWindow *
sk_preferences_new (GtkWindow *parent, GSettings *settings, SkHosting *hosting)
{
  GtkWindow *dialog =
      sk_page_dialog_new (parent, _ ("Preferences"), game_page_new (settings), 560, 720);

  if (SK_HAVE_API)
    adw_preferences_window_add (ADW_PREFERENCES_WINDOW (dialog),
                                sk_network_preferences_new (hosting));
  return dialog;
}
