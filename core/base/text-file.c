#include "core/base/text-file.h"

#include <string.h>

#define BOM "\ufeff"

const char *
sk_text_marked_encoding (const char *data, gsize size)
{
  static const struct {
    const char *encoding, *mark;
    gsize size;
  } marks[] = {
    { "UTF-8", BOM, 3 },
    { "UTF-32LE", "\xff\xfe\0\0", 4 }, /* Before UTF-16LE, whose mark starts this one */
    { "UTF-32BE", "\0\0\xfe\xff", 4 },
    { "UTF-16LE", "\xff\xfe", 2 },
    { "UTF-16BE", "\xfe\xff", 2 },
    { "GB18030", "\x84\x31\x95\x33", 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].size && memcmp (data, marks[i].mark, marks[i].size) == 0)
      return marks[i].encoding;
  return NULL;
}

GString *
sk_text_load (const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *data = NULL;
  g_autofree char *text = NULL;
  const char *encoding;
  gsize size;

  if (!g_file_get_contents (path, &data, &size, &failure)) {
    if (g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
        g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
      return g_string_new (NULL);
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  encoding = sk_text_marked_encoding (data, size);
  if (encoding == NULL)
    return g_string_new_len (data, (gssize) size);

  text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, error);
  if (text == NULL) {
    g_prefix_error (error, "%s: ", path);
    return NULL;
  }
  return g_string_new_len (text + strlen (BOM), (gssize) (size - strlen (BOM)));
}
