#include "app/window/dialogs/clock-row.h"

#include "app/window/model/new-game-choices.h"
#include "app/window/model/settings.h"
#include "app/window/model/wording.h"

/* The dashboard has the same presets. The first means no clock. */
static const struct {
  int minutes, seconds;
} presets[] = { { 0, 0 }, { 3, 2 }, { 5, 3 }, { 10, 5 }, { 15, 10 }, { 30, 0 } };

#define CUSTOM G_N_ELEMENTS (presets)

static void
on_picked (AdwComboRow *row, GParamSpec *unused, GSettings *draft)
{
  guint picked = adw_combo_row_get_selected (row);

  g_settings_set_boolean (draft, "clock", picked != 0);
  if (picked == 0 || picked >= CUSTOM)
    return;
  g_settings_set_int (draft, "clock-minutes", presets[picked].minutes);
  g_settings_set_int (draft, "increment-seconds", presets[picked].seconds);
}

static gboolean
is_custom (GBinding *binding, const GValue *picked, GValue *shown, gpointer unused)
{
  g_value_set_boolean (shown, g_value_get_uint (picked) == CUSTOM);
  return TRUE;
}

static void
bind_number (GSettings *draft, const char *key, AdwComboRow *row, AdwActionRow *number)
{
  sk_settings_bind_row (draft, key, number);
  g_object_bind_property_full (row, "selected", number, "visible", G_BINDING_SYNC_CREATE, is_custom,
                               NULL, NULL, NULL);
}

void
sk_clock_row_bind (GSettings *draft, AdwComboRow *row, AdwActionRow *minutes,
                   AdwActionRow *increment)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  SkTimeControl time = sk_choices_read (draft).time;
  guint picked = CUSTOM;

  for (guint i = 0; i < CUSTOM; i++) {
    SkTimeControl preset = sk_choices_time (presets[i].minutes, presets[i].seconds);

    gtk_string_list_take (names, sk_time_control_words (preset));
    if (preset.initial_ms == time.initial_ms && preset.increment_ms == time.increment_ms)
      picked = i;
  }
  gtk_string_list_append (names, _ ("Custom"));
  g_object_set (row, "model", names, "selected", picked, NULL);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_picked), draft, 0);
  bind_number (draft, "clock-minutes", row, minutes);
  bind_number (draft, "increment-seconds", row, increment);
}
