#include "config.h"

#include "app/window/model/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n-lib.h>

#include "app/settings/settings-file.h"
#include "app/window/model/data-paths.h"
#include "app/window/storage/settings-sync.h"
#include "core/game/error.h"
#include "core/game/player-names.h"

GSettings *
sk_settings_new (GError **error)
{
  g_autofree char *folder = sk_find_folder ("data", "glib-2.0/schemas");
  g_autofree char *path = sk_settings_path ();
  g_autoptr (GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory (
      folder, g_settings_schema_source_get_default (), FALSE, NULL);
  GSettingsSchemaSource *source = own ? own : g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, SK_APPLICATION_ID, TRUE) : NULL;
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  GSettings *settings;

  if (schema == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("The settings schema is missing from %s. Install the game again."), folder);
    return NULL;
  }
  settings = g_settings_new_full (schema, memory, NULL);
  sk_settings_sync (settings, path);
  return settings;
}

void
sk_settings_set_entry (GSettings *settings, const char *key, const char *name, GVariant *value)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, key);
  g_autoptr (GVariant) after = NULL;
  GVariantBuilder builder;
  GVariantIter entries;
  const char *other_name;
  GVariant *other;

  g_variant_builder_init (&builder, g_variant_get_type (before));
  g_variant_iter_init (&entries, before);
  while (g_variant_iter_loop (&entries, "{&s@*}", &other_name, &other))
    if (!g_str_equal (other_name, name))
      g_variant_builder_add (&builder, "{s@*}", other_name, other);
  g_variant_builder_add (&builder, "{s@*}", name, value);
  after = g_variant_ref_sink (g_variant_builder_end (&builder));
  /* A write waits for the disk, and at start-up there is seldom anything new. */
  if (!g_variant_equal (after, before))
    g_settings_set_value (settings, key, after);
}

gboolean
sk_settings_set_name (GSettings *settings, const char *key, const char *typed, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  g_autofree char *name = *text ? sk_name_clean (text, error) : g_strdup ("");

  if (name != NULL && sk_name_is_built_in (name))
    return sk_play_fail (error, SK_PLAY_ERROR_NAME_RESERVED, NULL);
  return name != NULL && g_settings_set_string (settings, key, name);
}

gboolean
sk_settings_wants_name (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "player-name");

  return *name == '\0' && !g_settings_get_boolean (settings, "name-asked");
}

char *
sk_settings_suggest_guest_name (GSettings *settings)
{
  g_autofree char *guest = g_settings_get_string (settings, "guest-name");
  g_autofree char *player = g_settings_get_string (settings, "player-name");
  const char *real = g_str_equal (g_get_real_name (), "Unknown") ? "" : g_get_real_name ();
  const char *names[] = { guest, player, real, g_get_user_name () };
  char *name = NULL;

  for (gsize i = 0; name == NULL && i < G_N_ELEMENTS (names); i++)
    name = sk_name_clean (names[i], NULL);
  return name ? name : g_strdup ("");
}

gboolean
sk_settings_set_guest_name (GSettings *settings, const char *typed, GError **error)
{
  g_autofree char *name = sk_name_clean (typed, error);

  if (name != NULL && sk_settings_wants_name (settings))
    sk_settings_set_name (settings, "player-name", name, NULL);
  return name != NULL && g_settings_set_string (settings, "guest-name", name);
}
