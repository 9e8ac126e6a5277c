#include "core/text/record.h"
#include "tests/fuzz/fuzz.h"

static GString *
rewrite (const void *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GPtrArray) records = sk_record_read_all (bytes, SK_INDONESIAN, error);
  GString *text = records ? g_string_new (NULL) : NULL;

  for (guint i = 0; records && i < records->len; i++)
    sk_record_write (records->pdata[i], text);
  return text;
}

/* Whatever is read can be saved, and a second save changes nothing. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) once = rewrite (data, size, &error);
  g_autoptr (GString) twice = NULL;

  if (once == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }
  twice = rewrite (once->str, once->len, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (once->str, ==, twice->str);
  return 0;
}
