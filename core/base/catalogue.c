#include "core/base/catalogue.h"

#include <stdlib.h>

typedef struct {
  const char *msgid, *plural, *translation;
} Entry;

/* Sorted by msgid. English needs no catalogue. */
static const Entry indonesian[] = {
#include "po/id.inc"
};

static int
compare_msgid (const void *msgid, const void *entry)
{
  return strcmp (msgid, ((const Entry *) entry)->msgid);
}

const char *
sk_translate (SkLanguage language, const char *msgid)
{
  const Entry *entry = NULL;

  if (language == SK_INDONESIAN)
    entry = bsearch (msgid, indonesian, G_N_ELEMENTS (indonesian), sizeof *entry, compare_msgid);
  return entry ? entry->translation : msgid;
}

const char *
sk_translate_plural (SkLanguage language, const char *singular, const char *plural, gint64 count)
{
  /* Indonesian has one form for every count. */
  if (language == SK_ENGLISH && count != 1)
    return plural;
  return sk_translate (language, singular);
}

void
sk_catalogue_foreach (SkLanguage language, GHFunc visit, gpointer data)
{
  for (gsize i = 0; language == SK_INDONESIAN && i < G_N_ELEMENTS (indonesian); i++)
    visit ((gpointer) indonesian[i].msgid, (gpointer) indonesian[i].translation, data);
}
