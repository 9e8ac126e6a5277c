#include "config.h"

#include "app/window/dialogs/preferences.h"

#include "app/window/model/settings.h"
#include "app/window/model/wording.h"
#include "app/window/online/network-page.h"
#include "app/window/widgets/messages.h"
#include "app/window/widgets/widget-utils.h"

struct _SkPreferences {
  AdwPreferencesWindow parent_instance;
  GSettings *settings;

  AdwPreferencesGroup *names;
  GtkEditable *player_name;
  GtkEditable *friend_name;
  AdwActionRow *language, *coordinates, *markers, *threats, *giveaways, *animation, *sound;
};

G_DEFINE_FINAL_TYPE (SkPreferences, sk_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static const char *
key_of (SkPreferences *self, GtkEditable *row)
{
  return row == self->player_name ? "player-name" : "friend-name";
}

/* An invalid name is not stored, and the group's description gives the reason. */
static void
on_name_changed (GtkEditable *row, SkPreferences *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (row)));
  g_autoptr (GError) error = NULL;
  g_autofree char *name = *typed ? sk_name_clean (typed, &error) : g_strdup ("");

  if (name != NULL && *name && sk_name_is_built_in (name))
    sk_play_fail (&error, SK_PLAY_ERROR_NAME_RESERVED, NULL);
  if (error == NULL)
    g_settings_set_string (self->settings, key_of (self, row), name);

  sk_set_css_class (row, "error", error != NULL);
  adw_preferences_group_set_description (
      self->names, error ? sk_play_error_sentence (error, sk_language_current ())
                         : _ ("Shown in new games, in records and to opponents online."));
}

static void
bind_name (SkPreferences *self, GtkEditable *row)
{
  g_autofree char *name = g_settings_get_string (self->settings, key_of (self, row));

  gtk_editable_set_text (row, name);
  g_signal_connect (row, "changed", G_CALLBACK (on_name_changed), self);
}

static void
sk_preferences_class_init (SkPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/dialogs/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, names);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, player_name);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, friend_name);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, language);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, coordinates);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, markers);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, threats);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, giveaways);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, animation);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, sound);
}

static void
sk_preferences_init (SkPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < SK_N_LANGUAGES; i++)
    gtk_string_list_append (
        GTK_STRING_LIST (adw_combo_row_get_model (ADW_COMBO_ROW (self->language))),
        sk_language_in_menu (i)->name);
}

GtkWindow *
sk_preferences_new (GtkWindow *parent, GSettings *settings, SkHosting *hosting)
{
  SkPreferences *self = g_object_new (SK_TYPE_PREFERENCES, "transient-for", parent, NULL);

  self->settings = settings;
  bind_name (self, self->player_name);
  bind_name (self, self->friend_name);
  sk_settings_bind_row (settings, "language", self->language);
  sk_settings_bind_row (settings, "animation-speed", self->animation);
  sk_settings_bind_row (settings, "show-coordinates", self->coordinates);
  sk_settings_bind_row (settings, "show-markers", self->markers);
  sk_settings_bind_row (settings, "show-threats", self->threats);
  sk_settings_bind_row (settings, "ask-before-giveaway", self->giveaways);
  sk_settings_bind_row (settings, "sound", self->sound);
  if (SK_HAVE_API)
    adw_preferences_window_add (ADW_PREFERENCES_WINDOW (self), sk_network_page_new (hosting));
  sk_fit_dialog (GTK_WINDOW (self), 560, 720);
  return GTK_WINDOW (self);
}
