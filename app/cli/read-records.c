#include "app/cli/read-records.h"

#include <gio/gunixinputstream.h>
#include <unistd.h>

static SkRecordReader *
open_reader (const SkCommandLine *cmdline, const char *path, const char *encoding, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) input = strcmp (path, "-") == 0
                                       ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                                       : G_INPUT_STREAM (g_file_read (file, NULL, error));
  SkRecordReader *reader;

  if (input == NULL)
    return NULL;
  reader = sk_record_reader_new_for_stream (input, encoding, sk_language_current ());
  sk_record_reader_assume_rules (reader, &cmdline->rules);
  return reader;
}

static SkExit
report (const char *path, const GError *error)
{
  if (g_error_matches (error, SK_RECORD_ERROR, SK_RECORD_ERROR_ENCODING))
    return sk_cli_error ("%s: %s %s", path, error->message,
                         _ ("Name its encoding with --encoding, such as "
                            "Windows-1252 or GB18030."));
  return sk_cli_error ("%s: %s", path, error->message);
}

SkExit
sk_cli_read_records (const SkCommandLine *cmdline, const SkRecordOptions *options,
                     SkRecordFunc func, gpointer data)
{
  const char *encoding = options->encoding;
  g_autoptr (GCharsetConverter) decoder = NULL;
  SkExit status = SK_EXIT_OK;

  if (encoding != NULL && !(decoder = g_charset_converter_new ("UTF-8", encoding, NULL)))
    sk_cli_usage_error (_ ("There is no encoding “%s”"), encoding);
  for (char **path = cmdline->arguments; *path; path++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (SkRecordReader) reader = open_reader (cmdline, *path, encoding, &error);

    for (int number = 1;; number++) {
      g_autoptr (SkRecord) record = reader ? sk_record_reader_next (reader, &error) : NULL;

      if (record != NULL)
        func (record, *path, number, data, &error);
      else if (error == NULL)
        break;
      if (error != NULL)
        status = report (*path, error);
      if (error != NULL && !options->keep_going)
        return status;
      g_clear_error (&error);
    }
  }
  return status;
}
