#include "core/base/translate.h"

#include <stdlib.h>

static int
compare_msgid (const void *msgid, const void *message)
{
  return strcmp (msgid, ((const SkMessage *) message)->msgid);
}

static const SkMessage *
find (SkLanguage language, const char *msgid)
{
  const SkLanguageInfo *info = &sk_languages[language];

  if (info->messages == NULL)
    return NULL;
  return bsearch (msgid, info->messages, info->n_messages, sizeof (SkMessage), compare_msgid);
}

const char *
sk_translate (SkLanguage language, const char *msgid)
{
  const SkMessage *message = find (language, msgid);

  return message ? message->translations[0] : msgid;
}

const char *
sk_translate_plural (SkLanguage language, const char *singular, const char *plural, gint64 count)
{
  const SkMessage *message = find (language, singular);

  if (message == NULL)
    return count == 1 ? singular : plural;
  return message->translations[count != 1 && message->translations[1] != NULL];
}

void
sk_catalogue_foreach (SkLanguage language, GHFunc visit, gpointer data)
{
  for (gsize i = 0; i < sk_languages[language].n_messages; i++) {
    const SkMessage *message = &sk_languages[language].messages[i];

    visit ((gpointer) message->msgid, (gpointer) message->translations[0], data);
    if (message->translations[1] != NULL)
      visit ((gpointer) message->plural, (gpointer) message->translations[1], data);
  }
}
