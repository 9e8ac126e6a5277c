/* The languages, and which one to speak. */
#pragma once

#include <glib.h>

/* After English, in the order of po/LINGUAS. */
typedef enum {
  SK_ENGLISH,
  SK_INDONESIAN,
  SK_N_LANGUAGES,
} SkLanguage;

typedef struct {
  const char *msgid, *plural;
  const char *translations[2]; /* For a count of one, and for any other if that differs */
} SkMessage;

typedef struct {
  const char *code;
  const char *name, *short_name; /* In the language itself */
  char decimal_mark;
  const SkMessage *messages; /* Sorted by msgid. English has none. */
  gsize n_messages;
} SkLanguageInfo;

extern const SkLanguageInfo sk_languages[SK_N_LANGUAGES];

/* The language at @index in a menu, where English comes last. */
static inline const SkLanguageInfo *
sk_language_in_menu (int index)
{
  return &sk_languages[(index + 1) % SK_N_LANGUAGES];
}

/* The codes of all languages but English, with @separator between them and @suffix after. */
char *sk_translation_codes (const char *separator, const char *suffix);

/* Takes a code or a locale's name, in any case: "id", "id-ID", "id_ID.UTF-8". */
gboolean sk_language_parse (const char *name, SkLanguage *language);

/* The environment's language, else English. It is read once, before sk_language_apply () can
 * change the environment. */
SkLanguage sk_language_of_system (void);

/* Makes @language the program's, also for what GTK, GLib and the C library say through gettext,
 * whether or not its locale is generated. Call it before any thread starts, and on a change. */
void sk_language_apply (SkLanguage language);

/* Makes the libraries speak the program's @language on a worker thread too. */
void sk_language_apply_to_thread (SkLanguage language);

/* The language last applied on this thread. */
SkLanguage sk_language_current (void);

/* sk_language_apply () changes LANGUAGE. A child process must get this value in its place, or none
 * if it is NULL. */
const char *sk_language_users_variable (void);
