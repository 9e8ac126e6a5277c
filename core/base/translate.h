/* Translation by language and msgid, from the catalogue built into the program. Unlike gettext it
 * needs no locale, and serves every language at once on any thread. What it returns is static. */
#pragma once

#include "core/base/language.h"

/* Marks a msgid that is translated later. */
#ifndef N_
#define N_(msgid) (msgid)
#endif

const char *sk_translate (SkLanguage language, const char *msgid) G_GNUC_FORMAT (2);

const char *sk_translate_plural (SkLanguage language, const char *singular, const char *plural,
                                 gint64 count) G_GNUC_FORMAT (2) G_GNUC_FORMAT (3);

/* Calls @visit with each msgid that @language translates, its translation and @data. A plural is
 * listed only if the language has a form for it. English has no entries. */
void sk_catalogue_foreach (SkLanguage language, GHFunc visit, gpointer data);
