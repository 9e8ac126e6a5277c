/* The convert command, which prints records in another format or encoding. */
#include <stdio.h>

#include "app/cli/read-records.h"
#include "core/record/tree.h"

typedef struct {
  gboolean championship;
  const char *encoding;
  int written, abridged;
} Conversion;

static gboolean
has_more_than_comments (const SkRecord *record)
{
  for (SkNodeId id = SK_ROOT; id < (SkNodeId) record->nodes->len; id++) {
    const SkNode *node = sk_record_node (record, id);

    if (!node->played || node->mark || node->glyphs[0] || node->shapes ||
        node->left_ms != SK_NO_TIME || node->spent_ms != SK_NO_TIME)
      return TRUE;
  }
  return FALSE;
}

static void
convert (SkRecord *record, const char *path, int number, gpointer data, GError **error)
{
  Conversion *conversion = data;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *encoded = NULL;
  gsize size;

  if (!conversion->championship)
    sk_record_write (record, text);
  if (!conversion->championship ||
      sk_record_write_championship (record, text, sk_language_current (), error))
    encoded = g_convert (g_string_prepend (text, conversion->written ? "\n" : "")->str, -1,
                         conversion->encoding, "UTF-8", NULL, &size, error);
  if (encoded == NULL) {
    g_prefix_error (error, _ ("Game %d: "), number);
    return;
  }
  fwrite (encoded, 1, size, stdout);
  conversion->written++;
  conversion->abridged += conversion->championship && has_more_than_comments (record);
}

static SkExit
run (SkCommandLine *cmdline)
{
  SkRecordOptions reading = { 0 };
  Conversion conversion = { .encoding = "UTF-8" };
  const SkOption options[] = {
    { "to", SK_OPTION_CHOICE, &conversion.championship,
      N_ ("The format to print (default surakarta)"), "surakarta|championship" },
    { "to-encoding", SK_OPTION_TEXT, &conversion.encoding,
      N_ ("The encoding to print (default UTF-8)"), "UTF-8|GB18030" },
    SK_ENCODING_OPTION (reading),
    SK_KEEP_GOING_OPTION (reading),
    { NULL },
  };
  SkExit status;

  sk_command_line_parse (cmdline, options);
  if (g_ascii_strcasecmp (conversion.encoding, "UTF-8") != 0 &&
      !(conversion.championship && g_ascii_strcasecmp (conversion.encoding, "GB18030") == 0))
    sk_cli_usage_error ("%s", _ ("--to-encoding takes UTF-8, or GB18030 with --to championship"));

  status = sk_cli_read_records (cmdline, &reading, convert, &conversion);
  if (conversion.abridged > 0)
    sk_cli_error (_ ("This format has no variations, marks, arrows or "
                     "times. Games printed without theirs: %d."),
                  conversion.abridged);
  return status;
}

const SkCommand sk_command_convert = {
  .name = "convert",
  .parameters = N_ ("FILE…"),
  .summary = N_ ("Print records in this program’s format or the Chinese championship’s"),
  .min_arguments = 1,
  .max_arguments = G_MAXINT,
  .takes_rules = TRUE,
  .run = run,
};
