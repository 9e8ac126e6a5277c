/* Loading a file of records. */
#include "core/base/translate.h"
#include "core/record/record.h"

#define CHUNK_BYTES 65536

static gboolean
check_size (guint64 size, SkLanguage language, GError **error)
{
  if (size <= SK_RECORD_MAX_BYTES)
    return TRUE;
  g_set_error (error, SK_RECORD_ERROR, SK_RECORD_ERROR_TOO_LARGE,
               sk_translate (language, "The file is too large: the limit for a record is %d MiB."),
               SK_RECORD_MAX_MIB);
  return FALSE;
}

static GBytes *
load_stream (GInputStream *stream, SkLanguage language, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gssize got;

  do {
    guint length = bytes->len;

    g_byte_array_set_size (bytes, length + CHUNK_BYTES);
    got = g_input_stream_read (stream, bytes->data + length, CHUNK_BYTES, cancellable, error);
    if (got < 0 || !check_size (length + got, language, error))
      return NULL;
    g_byte_array_set_size (bytes, length + got);
  } while (got > 0);
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
sk_record_load (GFile *file, SkLanguage language, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL &&
      !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                   language, error))
    return NULL;
  return load_stream (G_INPUT_STREAM (stream), language, cancellable, error);
}
