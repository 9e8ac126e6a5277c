#include "app/window/storage/settings-sync.h"

#include <glib/gi18n-lib.h>

#include "app/settings/settings-file.h"
#include "app/window/storage/file-writer.h"
#include "core/base/printable.h"

#define MAX_QUOTED 40
#define KEEP_ALL (G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS)

typedef struct {
  GSettings *root;
  GPtrArray *children;
  char *path;
  GFileMonitor *monitor; /* Or NULL */
  GKeyFile *known;       /* The file as last read, with the changes */
  GKeyFile *changes;     /* Those that have yet to be saved */
  gboolean unreadable;
  guint update_source;
} Sync;

static const char *
group_of (GSettings *settings)
{
  return g_object_get_data (G_OBJECT (settings), "group");
}

/* NULL if this release has no such setting. */
static GSettings *
find_setting (Sync *self, const char *group, const char *name, GSettingsSchemaKey **key)
{
  GSettings *settings = self->root;
  g_autoptr (GSettingsSchema) schema = NULL;

  for (guint i = 0; i < self->children->len && !g_str_equal (group_of (settings), group); i++)
    settings = self->children->pdata[i];
  g_object_get (settings, "settings-schema", &schema, NULL);
  if (!g_str_equal (group_of (settings), group) || !g_settings_schema_has_key (schema, name))
    return NULL;
  *key = g_settings_schema_get_key (schema, name);
  return settings;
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
check_values (Sync *self, GKeyFile *file, gboolean apply)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  gboolean valid = TRUE;

  for (char **group = groups; *group; group++) {
    g_auto (GStrv) names = g_key_file_get_keys (file, *group, NULL, NULL);

    for (char **name = names; *name; name++) {
      g_autoptr (GSettingsSchemaKey) key = NULL;
      GSettings *settings = find_setting (self, *group, *name, &key);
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
parse (Sync *self, const GString *text)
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
        check_values (self, trial, FALSE)) {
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
  g_key_file_load_from_data (self->known, good->str, good->len, KEEP_ALL, NULL);
  return fault;
}

/* Copies the unsaved changes into @known, and returns whether there were any. */
static gboolean
add_changes (Sync *self)
{
  g_auto (GStrv) groups = g_key_file_get_groups (self->changes, NULL);

  for (char **group = groups; *group; group++) {
    g_auto (GStrv) names = g_key_file_get_keys (self->changes, *group, NULL, NULL);

    for (char **name = names; *name; name++) {
      g_autofree char *value = g_key_file_get_value (self->changes, *group, *name, NULL);

      g_key_file_set_value (self->known, *group, *name, value);
    }
  }
  return groups[0] != NULL;
}

static void
clear_changes (Sync *self)
{
  g_key_file_unref (self->changes);
  self->changes = g_key_file_new ();
}

/* The file is read before each write, since an editor or another window may have changed it. */
static void
update (Sync *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = sk_file_writer_read (self->path, &error);
  g_autofree char *fault = text ? parse (self, text) : g_strdup (error->message);

  g_clear_handle_id (&self->update_source, g_source_remove);
  if (fault != NULL && !self->unreadable) {
    g_autofree char *heading = sk_file_unsaved_heading (self->path);
    g_autofree char *name = g_filename_display_name (self->path);
    g_autofree char *why =
        g_strjoin ("\n\n", fault,
                   _ ("The file has been left as it is. Until you correct or remove it, new "
                      "preferences and progress in Learn last only until you quit."),
                   name, NULL);

    sk_file_writer_report (heading, why);
  }
  /* Changes made while a value was unreadable must not overwrite the user's correction. */
  if (fault == NULL && self->unreadable)
    clear_changes (self);
  self->unreadable = fault != NULL;
  if (add_changes (self) && !self->unreadable) {
    g_autofree char *data = g_key_file_to_data (self->known, NULL, NULL);

    sk_file_writer_write (self->path, g_string_new (data));
    clear_changes (self);
  }
  check_values (self, self->known, TRUE);
}

static void
update_soon (Sync *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once ((GSourceOnceFunc) update, self);
}

static void
on_file_changed (GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                 Sync *self)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    update_soon (self);
}

static void
on_setting_changed (GSettings *settings, const char *name, Sync *self)
{
  const char *group = group_of (settings);
  g_autoptr (GVariant) value = g_settings_get_value (settings, name);
  g_autoptr (GVariant) known = get_value (self->known, group, name, g_variant_get_type (value));
  g_autofree char *text = g_variant_print (value, FALSE);

  if (known != NULL && g_variant_equal (known, value))
    return;
  g_key_file_set_string (self->known, group, name, text);
  g_key_file_set_string (self->changes, group, name, text);
  update_soon (self);
}

static void
watch (Sync *self, GSettings *settings, const char *group)
{
  g_object_set_data_full (G_OBJECT (settings), "group", g_strdup (group), g_free);
  g_signal_connect (settings, "changed", G_CALLBACK (on_setting_changed), self);
}

static void
sync_free (gpointer data)
{
  Sync *self = data;

  g_clear_handle_id (&self->update_source, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_ptr_array_unref (self->children);
  g_key_file_unref (self->known);
  g_key_file_unref (self->changes);
  g_free (self->path);
  g_free (self);
}

void
sk_settings_sync (GSettings *settings, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GStrv) children = g_settings_list_children (settings);
  Sync *self = g_new (Sync, 1);

  *self = (Sync){ .root = settings,
                  .children = g_ptr_array_new_with_free_func (g_object_unref),
                  .path = g_strdup (path),
                  .monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL),
                  .known = g_key_file_new (),
                  .changes = g_key_file_new () };
  g_object_set_data_full (G_OBJECT (settings), "sync", self, sync_free);
  watch (self, settings, SK_SETTINGS_GROUP);
  for (char **name = children; *name; name++) {
    GSettings *child = g_settings_get_child (settings, *name);

    g_ptr_array_add (self->children, child);
    watch (self, child, *name);
  }
  if (self->monitor != NULL)
    g_signal_connect (self->monitor, "changed", G_CALLBACK (on_file_changed), self);
  update (self);
}

void
sk_settings_flush (GSettings *settings)
{
  update (g_object_get_data (G_OBJECT (settings), "sync"));
}
