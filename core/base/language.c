#include "core/base/language.h"

#include <locale.h>

static const SkMessage indonesian[] = {
#include "po/id.inc"
};

const SkLanguageInfo sk_languages[SK_N_LANGUAGES] = {
  [SK_ENGLISH] = { "en", "English", "English", '.' },
  [SK_INDONESIAN] = { "id", "Bahasa Indonesia", "Indonesia", ',', indonesian,
                      G_N_ELEMENTS (indonesian) },
};

static char *users_variable; /* LANGUAGE, as it was before it was changed for gettext */
static locale_t locales[SK_N_LANGUAGES];
static _Thread_local SkLanguage applied;

char *
sk_translation_codes (const char *separator, const char *suffix)
{
  GString *codes = g_string_new (NULL);

  for (SkLanguage language = SK_ENGLISH + 1; language < SK_N_LANGUAGES; language++)
    g_string_append_printf (codes, "%s%s", codes->len ? separator : "",
                            sk_languages[language].code);
  return g_string_free (g_string_append (codes, suffix), FALSE);
}

gboolean
sk_language_parse (const char *name, SkLanguage *language)
{
  for (SkLanguage known = 0; known < SK_N_LANGUAGES; known++) {
    if (g_ascii_strncasecmp (name, sk_languages[known].code, 2) == 0 &&
        !g_ascii_isalnum (name[2])) {
      *language = known;
      return TRUE;
    }
  }
  return FALSE;
}

SkLanguage
sk_language_of_system (void)
{
  static SkLanguage language = SK_ENGLISH;
  static gsize known;

  if (g_once_init_enter (&known)) {
    for (const char *const *name = g_get_language_names (); *name; name++)
      if (sk_language_parse (*name, &language))
        break;
    g_once_init_leave (&known, TRUE);
  }
  return language;
}

static void
set_up_locales (void)
{
  sk_language_of_system ();
  users_variable = g_strdup (g_getenv ("LANGUAGE"));
  if (setlocale (LC_ALL, "") == NULL || !g_get_charset (NULL))
    setlocale (LC_CTYPE, "C.UTF-8");
  /* A decimal comma must never reach JSON, CSV or a record. */
  setlocale (LC_NUMERIC, "C");
  setlocale (LC_MESSAGES, "C");

  /* gettext follows LANGUAGE under every locale but C. glibc loads a made-up name such as
   * C_id.UTF-8 as C.UTF-8, yet does not take it for C, and caches translations by that name. */
  for (SkLanguage language = SK_ENGLISH + 1; language < SK_N_LANGUAGES; language++) {
    g_autofree char *name = g_strdup_printf ("C_%s.UTF-8", sk_languages[language].code);

    locales[language] = newlocale (LC_MESSAGES_MASK, name, duplocale (LC_GLOBAL_LOCALE));
  }
}

void
sk_language_apply_to_thread (SkLanguage language)
{
  uselocale (locales[language] ? locales[language] : LC_GLOBAL_LOCALE);
  applied = language;
}

void
sk_language_apply (SkLanguage language)
{
  static gsize set_up;

  if (g_once_init_enter (&set_up)) {
    set_up_locales ();
    g_once_init_leave (&set_up, TRUE);
  }
  g_setenv ("LANGUAGE", sk_languages[language].code, TRUE);
  sk_language_apply_to_thread (language);
}

SkLanguage
sk_language_current (void)
{
  return applied;
}

const char *
sk_language_users_variable (void)
{
  return users_variable;
}
