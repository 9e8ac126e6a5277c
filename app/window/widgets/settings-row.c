#include "app/window/widgets/settings-row.h"

/* An array of the key's choices, or its least and greatest number. */
static GVariant *
range_of (GSettings *settings, const char *name)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) range = NULL;
  GVariant *detail;

  g_object_get (settings, "settings-schema", &schema, NULL);
  key = g_settings_schema_get_key (schema, name);
  range = g_settings_schema_key_get_range (key);
  g_variant_get (range, "(&sv)", NULL, &detail);
  return detail;
}

static gboolean
choice_to_index (GValue *index, GVariant *value, gpointer choices)
{
  for (guint i = 0; i < g_variant_n_children (choices); i++) {
    g_autoptr (GVariant) choice = g_variant_get_child_value (choices, i);

    if (g_variant_equal (choice, value)) {
      g_value_set_uint (index, i);
      return TRUE;
    }
  }
  return FALSE;
}

static GVariant *
index_to_choice (const GValue *index, const GVariantType *type, gpointer choices)
{
  if (g_value_get_uint (index) >= g_variant_n_children (choices))
    return NULL;
  return g_variant_get_child_value (choices, g_value_get_uint (index));
}

static GtkWidget *
spin_button_new (GSettings *settings, const char *key, const char *name)
{
  g_autoptr (GVariant) range = range_of (settings, key);
  GtkWidget *button;
  int least, most;

  g_variant_get (range, "(ii)", &least, &most);
  button = gtk_spin_button_new_with_range (least, most, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

gpointer
sk_settings_bind_row (GSettings *settings, const char *key, AdwActionRow *row)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, key);
  gboolean is_switch = g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN);
  GtkWidget *control;

  if (ADW_IS_COMBO_ROW (row)) {
    g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                  choice_to_index, index_to_choice, range_of (settings, key),
                                  (GDestroyNotify) g_variant_unref);
    return row;
  }
  control = is_switch ? gtk_switch_new ()
                      : spin_button_new (settings, key,
                                         adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, is_switch ? control : NULL);
  g_settings_bind (settings, key, control, is_switch ? "active" : "value", G_SETTINGS_BIND_DEFAULT);
  return control;
}

GtkWidget *
sk_settings_row_new (GSettings *settings, const char *key, const char *title, const char *subtitle,
                     const char *const *choices)
{
  GtkWidget *row = choices ? adw_combo_row_new () : adw_action_row_new ();
  g_autoptr (GtkStringList) model = choices ? gtk_string_list_new (choices) : NULL;

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  if (model != NULL)
    adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (model));
  sk_settings_bind_row (settings, key, ADW_ACTION_ROW (row));
  return row;
}
