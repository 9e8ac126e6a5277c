#include "app/cli/command.h"

#include <gio/gunixinputstream.h>
#include <stdio.h>

#include "core/text/codes.h"
#include "core/text/notation.h"

static void G_GNUC_PRINTF (1, 0) complain (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = g_utf8_make_valid (message, -1);

  /* Results so far come first when both streams go to one place. */
  fflush (stdout);
  fprintf (stderr, "surakarta-cli: %s\n", printable);
}

SkExit
sk_call_fail (const SkCall *call, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  complain (format, arguments);
  va_end (arguments);
  return SK_EXIT_FAILURE;
}

SkExit
sk_call_misuse (const SkCall *call, const char *format, ...)
{
  g_autofree char *help = call->command
                              ? g_strdup_printf ("surakarta-cli %s --help", call->command->name)
                              : g_strdup ("surakarta-cli --help");
  va_list arguments;

  va_start (arguments, format);
  complain (format, arguments);
  va_end (arguments);
  fprintf (stderr, sk_translate (call->language, "Try “%s”.\n"), help);
  return SK_EXIT_USAGE;
}

gboolean
sk_call_read_number (const SkCall *call, const char *name, const char *text, int least, int most,
                     int *number)
{
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, least, most, &value, NULL)) {
    sk_call_misuse (
        call, sk_translate (call->language, "%s takes a whole number from %d to %d, not “%s”"),
        name, least, most, text);
    return FALSE;
  }
  *number = (int) value;
  return TRUE;
}

gboolean
sk_call_read_position (const SkCall *call, const char *text, SkPosition *position, GError **error)
{
  if (!sk_position_parse (text, position, call->language, error))
    return FALSE;
  if (call->size_given && position->board->size != call->rules.size) {
    g_set_error (error, SK_NOTATION_ERROR, SK_NOTATION_ERROR_IMPOSSIBLE,
                 sk_translate (call->language, "The position has %d rows, but --size is %d"),
                 position->board->size, call->rules.size);
    return FALSE;
  }
  return TRUE;
}

SkRecordReader *
sk_call_open_record (const SkCall *call, GError **error)
{
  const char *path = call->arguments[0];
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) input = g_unix_input_stream_new (fileno (stdin), FALSE);
  g_autoptr (GBytes) bytes = strcmp (path, "-") == 0
                                 ? sk_record_load_stream (input, call->language, NULL, error)
                                 : sk_record_load (file, call->language, NULL, error);
  SkRecordReader *reader;

  if (bytes == NULL)
    return NULL;
  reader = sk_record_reader_new (bytes, call->language);
  sk_record_reader_assume_rules (reader, &call->rules);
  return reader;
}

static gboolean
read_rules (SkCall *call, const char *size, const char *steps, const char *count_after)
{
  if (size && strcmp (size, "6") != 0 && strcmp (size, "8") != 0) {
    sk_call_misuse (call, sk_translate (call->language, "--size takes 6 or 8, not “%s”"), size);
    return FALSE;
  }
  if (steps && !sk_steps_parse (steps, &call->rules.steps)) {
    sk_call_misuse (call, sk_translate (call->language, "--steps takes any or forward, not “%s”"),
                    steps);
    return FALSE;
  }
  call->size_given = size != NULL;
  if (size)
    call->rules.size = g_ascii_digit_value (size[0]);
  return !count_after || sk_call_read_number (call, "--count-after", count_after, 0,
                                              SK_MAX_COUNT_AFTER, &call->rules.count_after);
}

static gboolean
check_arguments (SkCall *call)
{
  const SkCommand *command = call->command;
  int given = (int) g_strv_length (call->arguments);

  if (given < command->min_arguments)
    sk_call_misuse (call, sk_translate (call->language, "%s needs %s"), command->name,
                    sk_translate (call->language, command->parameters));
  else if (given > command->max_arguments)
    sk_call_misuse (call, sk_translate (call->language, "Unexpected argument “%s”"),
                    call->arguments[command->max_arguments]);
  else
    return TRUE;
  return FALSE;
}

static const char *
translate_help (const char *msgid, gpointer call)
{
  return msgid ? sk_translate (((SkCall *) call)->language, msgid) : NULL;
}

gboolean
sk_call_parse (SkCall *call, const GOptionEntry *entries)
{
  g_autofree char *language = NULL;
  g_autofree char *size = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *count_after = NULL;
  const GOptionEntry common_entries[] = {
    /* main () has already acted on --lang, so that even errors here are in that language. */
    { "lang", 0, 0, G_OPTION_ARG_STRING, &language, N_ ("The language to answer in"), "id|en" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry rule_entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("The board’s size (default 6)"), "6|8" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps, N_ ("Where a step may go (default any)"),
      "any|forward" },
    { "count-after", 0, 0, G_OPTION_ARG_STRING, &count_after,
      N_ ("Count after N moves a side with no capture (default 40, 0 for never)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (call->command->parameters);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, call->command->summary);
  g_option_context_set_translate_func (context, translate_help, call, NULL);
  g_option_context_set_main_group (context, group);
  g_option_group_set_translate_func (group, translate_help, call, NULL);
  if (entries)
    g_option_group_add_entries (group, entries);
  if (call->command->takes_rules)
    g_option_group_add_entries (group, rule_entries);
  g_option_group_add_entries (group, common_entries);

  if (!g_option_context_parse_strv (context, &call->words, &error)) {
    sk_call_misuse (call, "%s", error->message);
    return FALSE;
  }
  if (call->arguments == NULL)
    call->arguments = g_new0 (char *, 1);
  return check_arguments (call) && read_rules (call, size, steps, count_after);
}
