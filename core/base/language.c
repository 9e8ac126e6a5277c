#include "core/base/language.h"

#include <locale.h>

static const char *const codes[SK_N_LANGUAGES] = { "en", "id" };
static char *users_variable; /* LANGUAGE, as it was before it was changed for gettext */
static _Thread_local SkLanguage applied;

const char *
sk_language_code (SkLanguage language)
{
  return codes[language];
}

gboolean
sk_language_parse (const char *name, SkLanguage *language)
{
  for (SkLanguage known = 0; known < SK_N_LANGUAGES; known++) {
    if (g_ascii_strncasecmp (name, codes[known], 2) == 0 && !g_ascii_isalnum (name[2])) {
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
set_up_process_locale (void)
{
  sk_language_of_system ();
  if (setlocale (LC_ALL, "") == NULL || !g_get_charset (NULL))
    setlocale (LC_CTYPE, "C.UTF-8");
  /* A decimal comma must never reach JSON, CSV or a record. */
  setlocale (LC_NUMERIC, "C");
  /* gettext heeds this under every messages locale but C, which therefore stands for English. */
  users_variable = g_strdup (g_getenv ("LANGUAGE"));
  g_setenv ("LANGUAGE", codes[SK_INDONESIAN], TRUE);
  setlocale (LC_MESSAGES, "C");
}

void
sk_language_apply (SkLanguage language)
{
  /* glibc loads the made-up C_XX.UTF-8 as C.UTF-8, yet no longer takes it for C. */
  static const char *const messages_locales[SK_N_LANGUAGES] = { "C", "C_XX.UTF-8" };
  static locale_t locales[SK_N_LANGUAGES];
  static gsize set_up;

  if (g_once_init_enter (&set_up)) {
    set_up_process_locale ();
    for (SkLanguage each = 0; each < SK_N_LANGUAGES; each++)
      locales[each] =
          newlocale (LC_MESSAGES_MASK, messages_locales[each], duplocale (LC_GLOBAL_LOCALE));
    g_once_init_leave (&set_up, TRUE);
  }
  uselocale (locales[language] ? locales[language] : LC_GLOBAL_LOCALE);
  applied = language;
}

void
sk_language_apply_to_program (SkLanguage language)
{
  sk_language_apply (language);
  g_setenv ("LANGUAGE", codes[language], TRUE);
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
