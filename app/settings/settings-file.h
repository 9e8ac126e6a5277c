/* Finds the window's settings file and reads its language, which the CLI uses too. */
#pragma once

#include "core/base/language.h"
#include "core/base/text-file.h"

#define SK_SETTINGS_GROUP "surakarta"

static inline char *
sk_settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "surakarta", "settings.ini", NULL);
}

/* Returns the saved language, or else the system's. This works even if another line is bad. */
static inline SkLanguage
sk_settings_language (void)
{
  g_autofree char *path = sk_settings_path ();
  g_autoptr (GString) text = sk_text_load (path, NULL);
  g_auto (GStrv) parts =
      g_regex_split_simple ("^\\s*language\\s*=\\s*['\"]?(\\w+)", text ? text->str : "",
                            G_REGEX_MULTILINE | G_REGEX_RAW, 0);
  SkLanguage language = sk_language_of_system ();

  if (g_strv_length (parts) > 1)
    sk_language_parse (parts[1], &language);
  return language;
}
