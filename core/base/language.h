/* Which language to speak. */
#pragma once

#include <glib.h>

typedef enum {
  SK_ENGLISH,
  SK_INDONESIAN,
  SK_N_LANGUAGES,
} SkLanguage;

/* "en" or "id". */
const char *sk_language_code (SkLanguage language);

/* Takes a code or a locale's name, in any case: "id", "id-ID", "id_ID.UTF-8". */
gboolean sk_language_parse (const char *name, SkLanguage *language);

/* The environment's language, else English. It is read once, before sk_language_apply () can
 * change the environment. */
SkLanguage sk_language_of_system (void);

/* Makes @language this thread's, also for what GTK, GLib and the C library say through gettext,
 * whether or not its locale is generated. Call it before any thread starts, and on a change. */
void sk_language_apply (SkLanguage language);

/* The same, for a program that speaks one language on every thread. What GLib translates without
 * gettext, such as the names of file types, then follows it too. */
void sk_language_apply_to_program (SkLanguage language);

/* The language last applied on this thread. */
SkLanguage sk_language_current (void);

/* sk_language_apply () changes LANGUAGE. A child process must get this value in its place, or none
 * if it is NULL. */
const char *sk_language_users_variable (void);
