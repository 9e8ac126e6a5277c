#include "app/window/dialogs/clock-row.h"

#include "app/window/model/new-game-choices.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/settings-row.h"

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

/* The row for a @number is shown only while @clock is set to Custom. */
static void
add_number (AdwExpanderRow *options, GtkWidget *clock, GtkWidget *number)
{
  adw_expander_row_add_row (options, number);
  g_object_bind_property_full (clock, "selected", number, "visible", G_BINDING_SYNC_CREATE,
                               is_custom, NULL, NULL, NULL);
}

void
sk_add_clock_rows (AdwExpanderRow *options, GSettings *draft)
{
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Clock"), "subtitle",
                                 _ ("Whoever runs out of time loses"), NULL);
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
  gtk_widget_add_css_class (row, "long-value");
  adw_expander_row_add_row (options, row);
  add_number (
      options, row,
      sk_settings_row_new (draft, "clock-minutes", _ ("Minutes"), _ ("For each side"), NULL));
  add_number (options, row,
              sk_settings_row_new (draft, "increment-seconds", _ ("Increment"),
                                   _ ("Seconds added after each move"), NULL));
}
