/* What the targets for the two formats of records share. */
#pragma once

#include "core/record/record.h"

typedef void (*SkWriteFunc) (const SkRecord *record, GString *text);

/* Every good game of @data, written again. */
static inline GString *
sk_fuzz_rewrite (const void *data, gsize size, SkWriteFunc write, int *faults)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (SkRecordReader) reader = sk_record_reader_new (bytes, NULL, SK_INDONESIAN);
  GString *text = g_string_new (NULL);

  for (*faults = 0;;) {
    g_autoptr (GError) error = NULL;
    g_autoptr (SkRecord) record = sk_record_reader_next (reader, &error);

    if (record != NULL)
      write (record, text);
    else if (error == NULL)
      return text;
    else
      g_assert_true (g_utf8_validate (error->message, -1, NULL) && (gsize) (*faults)++ <= size);
  }
}

/* Whatever is read can be saved, and a second save changes nothing. */
static inline void
sk_fuzz_check_rewriting (const void *data, gsize size, SkWriteFunc write)
{
  int faults;
  g_autoptr (GString) once = sk_fuzz_rewrite (data, size, write, &faults);
  g_autoptr (GString) twice = sk_fuzz_rewrite (once->str, once->len, write, &faults);

  g_assert_cmpint (faults, ==, once->len == 0);
  g_assert_cmpstr (once->str, ==, twice->str);
}
