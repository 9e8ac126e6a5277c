#include "app/window/storage/settings-sync.h"

#include <glib/gi18n-lib.h>

#include "app/settings/settings-file.h"
#include "app/window/storage/file-writer.h"
#include "core/base/printable.h"

#define MAX_QUOTED 40
#define KEEP_ALL (G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS)

/* A process has one settings file. */
static struct {
  char *path;
  GHashTable *groups;    /* The GSettings for each group's name */
  GFileMonitor *monitor; /* Or NULL */
  GKeyFile *known;       /* The file as last read, with the changes */
  GKeyFile *changes;     /* Those that have yet to be saved */
  gboolean unreadable;
  guint update_source;
} state;

/* NULL if this release has no such setting. */
static GSettingsSchemaKey *
find_key (GSettings *settings, const char *name)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  return g_settings_schema_has_key (schema, name) ? g_settings_schema_get_key (schema, name) : NULL;
}

/* NULL if the value is missing or not of its @type. Text may lack its quotes. */
static GVariant *
get_value (GKeyFile *file, const char *group, const char *name, const GVariantType *type)
{
  g_autofree char *text = g_key_file_get_string (file, group, name, NULL);
  GVariant *value = text ? g_variant_parse (type, text, NULL, NULL, NULL) : NULL;

  if (value == NULL && text != NULL && g_variant_type_equal (type, G_VARIANT_TYPE_STRING))
    return g_variant_ref_sink (g_variant_new_string (text));
  return value;
}

/* Returns FALSE if a value in @file is not of its type. With @apply, the others take effect. */
static gboolean
check_values (GKeyFile *file, gboolean apply)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  gboolean valid = TRUE;

  for (char **group = groups; *group; group++) {
    GSettings *settings = g_hash_table_lookup (state.groups, *group);
    g_auto (GStrv) names = g_key_file_get_keys (file, *group, NULL, NULL);

    for (char **name = names; settings != NULL && *name; name++) {
      g_autoptr (GSettingsSchemaKey) key = find_key (settings, *name);
      g_autoptr (GVariant) value =
          key ? get_value (file, *group, *name, g_settings_schema_key_get_value_type (key)) : NULL;

      valid = valid && (key == NULL || value != NULL);
      if (apply && value != NULL && g_settings_schema_key_range_check (key, value))
        g_settings_set_value (settings, *name, value);
    }
  }
  return valid;
}

/* GKeyFile stops at a bad line without naming it, so each line is parsed alone under its heading.
 * The good lines go in @known. Returns a message about the first bad line, or NULL. */
static char *
parse (const GString *text)
{
  g_autoptr (GString) good = g_string_new (NULL);
  g_autofree char *heading = g_strdup ("");
  const char *end = text->str + text->len;
  char *fault = NULL;
  int number = 1;

  for (const char *at = text->str, *next; at < end; at = next + 1, number++) {
    g_autoptr (GKeyFile) trial = g_key_file_new ();
    g_autofree char *line = NULL;
    g_autofree char *below_heading = NULL;

    next = memchr (at, '\n', end - at);
    next = next ? next : end;
    line = g_strstrip (g_strndup (at, next - at));
    below_heading = g_strconcat (heading, "\n", line, NULL);
    if ((*line == '#' || g_utf8_validate_len (at, next - at, NULL)) &&
        g_key_file_load_from_data (trial, below_heading, (gsize) -1, KEEP_ALL, NULL) &&
        check_values (trial, FALSE)) {
      g_string_append_printf (good, "%s\n", line);
      if (*line == '[') {
        g_free (heading);
        heading = g_steal_pointer (&line);
      }
    } else if (fault == NULL) {
      g_autofree char *quoted = sk_printable_line (line, MAX_QUOTED);

      fault = g_strdup_printf (_ ("Line %d cannot be read: “%s”."), number, quoted);
    }
  }
  g_key_file_load_from_data (state.known, good->str, good->len, KEEP_ALL, NULL);
  return fault;
}

/* Copies the unsaved changes into @known, and returns whether there were any. */
static gboolean
add_changes (void)
{
  g_auto (GStrv) groups = g_key_file_get_groups (state.changes, NULL);

  for (char **group = groups; *group; group++) {
    g_auto (GStrv) names = g_key_file_get_keys (state.changes, *group, NULL, NULL);

    for (char **name = names; *name; name++) {
      g_autofree char *value = g_key_file_get_value (state.changes, *group, *name, NULL);

      g_key_file_set_value (state.known, *group, *name, value);
    }
  }
  return groups[0] != NULL;
}

static void
clear_changes (void)
{
  g_key_file_unref (state.changes);
  state.changes = g_key_file_new ();
}

/* The file is read before each write, since an editor or another window may have changed it. */
static void
update (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = sk_file_writer_read (state.path, &error);
  g_autofree char *fault = text ? parse (text) : g_strdup (error->message);

  g_clear_handle_id (&state.update_source, g_source_remove);
  if (fault != NULL && !state.unreadable) {
    g_autofree char *heading = sk_file_unsaved_heading (state.path);
    g_autofree char *name = g_filename_display_name (state.path);
    g_autofree char *why =
        g_strjoin ("\n\n", fault,
                   _ ("The file has been left as it is. Until you correct or remove it, new "
                      "preferences and progress in Learn last only until you quit."),
                   name, NULL);

    sk_file_writer_report (heading, why);
  }
  /* Changes made while a value was unreadable must not overwrite the user's correction. */
  if (fault == NULL && state.unreadable)
    clear_changes ();
  state.unreadable = fault != NULL;
  if (add_changes () && !state.unreadable) {
    g_autofree char *data = g_key_file_to_data (state.known, NULL, NULL);

    sk_file_writer_write (state.path, g_string_new (data));
    clear_changes ();
  }
  check_values (state.known, TRUE);
}

static void
update_soon (void)
{
  if (state.update_source == 0)
    state.update_source = g_idle_add_once ((GSourceOnceFunc) update, NULL);
}

static void
on_file_changed (GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    update_soon ();
}

static void
on_setting_changed (GSettings *settings, const char *name, const char *group)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, name);
  g_autoptr (GVariant) known = get_value (state.known, group, name, g_variant_get_type (value));
  g_autofree char *text = g_variant_print (value, FALSE);

  if (known != NULL && g_variant_equal (known, value))
    return;
  g_key_file_set_string (state.known, group, name, text);
  g_key_file_set_string (state.changes, group, name, text);
  update_soon ();
}

/* Takes @settings. */
static void
watch (GSettings *settings, const char *group)
{
  char *key = g_strdup (group);

  g_hash_table_insert (state.groups, key, settings);
  g_signal_connect (settings, "changed", G_CALLBACK (on_setting_changed), key);
}

void
sk_settings_sync (GSettings *settings, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GStrv) children = g_settings_list_children (settings);

  state.path = g_strdup (path);
  state.groups = g_hash_table_new (g_str_hash, g_str_equal);
  state.monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  state.known = g_key_file_new ();
  state.changes = g_key_file_new ();
  watch (g_object_ref (settings), SK_SETTINGS_GROUP);
  for (char **name = children; *name; name++)
    watch (g_settings_get_child (settings, *name), *name);
  if (state.monitor != NULL)
    g_signal_connect (state.monitor, "changed", G_CALLBACK (on_file_changed), NULL);
  update ();
}

void
sk_settings_flush (void)
{
  g_clear_object (&state.monitor);
  update ();
}
