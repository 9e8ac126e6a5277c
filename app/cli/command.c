#include "app/cli/command.h"

#include <glib-unix.h>
#include <math.h>
#include <stdio.h>

#include "core/base/printable.h"
#include "core/rules/notation/codes.h"
#include "core/rules/notation/notation.h"

#define MAX_CLOCK_SECONDS 86400

int
sk_text_width (const char *text)
{
  int width = 0;

  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    width += g_unichar_iszerowidth (character) ? 0 : 1 + g_unichar_iswide (character);
  }
  return width;
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
add_signal (GSource *parent, int number, gboolean *interrupted)
{
  g_autoptr (GSource) source = g_unix_signal_source_new (number);

  g_source_set_callback (source, set_flag, interrupted, NULL);
  g_source_add_child_source (parent, source);
}

guint
sk_watch_interrupts (gboolean *interrupted)
{
  g_autoptr (GSource) source = g_unix_signal_source_new (SIGINT);
  struct sigaction hang_up;

  g_source_set_callback (source, set_flag, interrupted, NULL);
  add_signal (source, SIGTERM, interrupted);
  if (sigaction (SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
    add_signal (source, SIGHUP, interrupted);
  return g_source_attach (source, NULL);
}

static void G_GNUC_PRINTF (1, 0) complain (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = sk_printable (message);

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
  if (sk_number_parse (text, least, most, number))
    return TRUE;
  sk_call_misuse (call,
                  sk_translate (call->language, "%s takes a whole number from %d to %d, not “%s”"),
                  name, least, most, text);
  return FALSE;
}

gboolean
sk_call_read_count (const SkCall *call, const char *name, const char *text, int most, int *number)
{
  return text == NULL || sk_call_read_number (call, name, text, 1, most, number);
}

static gboolean
refuse_value (const SkCall *call, const char *name, const char *example, const char *text)
{
  sk_call_misuse (call, sk_translate (call->language, "%s takes a value such as %s, not “%s”"),
                  name, example, text);
  return FALSE;
}

gboolean
sk_parse_pair (const char *text, char separator, double most, double pair[2])
{
  char *end;

  pair[0] = g_ascii_strtod (text, &end);
  pair[1] = 0;
  if (end != text && *end == separator) {
    text = end + 1;
    pair[1] = g_ascii_strtod (text, &end);
  }
  return end != text && *end == '\0' && fabs (pair[0]) <= most && fabs (pair[1]) <= most;
}

gboolean
sk_call_read_clock (const SkCall *call, const char *text, SkTimeControl *time)
{
  double seconds[2];

  if (!sk_parse_pair (text, '+', MAX_CLOCK_SECONDS, seconds) || seconds[0] < 0.001 ||
      seconds[1] < 0)
    return refuse_value (call, "--clock", "10+0.1", text);
  *time = (SkTimeControl){ llround (1000 * seconds[0]), llround (1000 * seconds[1]) };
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

SkExit
sk_call_refuse_choice (const SkCall *call, const char *name, const char *text, const char *one,
                       const char *other)
{
  return sk_call_misuse (call, sk_translate (call->language, "%s takes %s or %s, not “%s”"), name,
                         one, other, text);
}

gboolean
sk_call_read_choice (const SkCall *call, const char *name, const char *text, const char *one,
                     const char *other, gboolean *second)
{
  *second = g_strcmp0 (text, other) == 0;
  if (text == NULL || *second || strcmp (text, one) == 0)
    return TRUE;
  sk_call_refuse_choice (call, name, text, one, other);
  return FALSE;
}

gboolean
sk_call_check_engine_options (const SkCall *call, const char *name, char **options)
{
  for (char **option = options; option && *option; option++)
    if (strchr (*option, '=') == NULL || strpbrk (*option, "\r\n"))
      return refuse_value (call, name, "Level=3", *option);
  return TRUE;
}

gboolean
sk_call_read_rules (SkCall *call, const char *size, const char *steps, const char *count_after)
{
  call->size_given = size != NULL;
  if (size && !sk_size_parse (size, &call->rules.size)) {
    sk_call_refuse_choice (call, "--size", size, "6", "8");
    return FALSE;
  }
  if (steps && !sk_steps_parse (steps, &call->rules.steps)) {
    sk_call_refuse_choice (call, "--steps", steps, "any", "forward");
    return FALSE;
  }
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
  g_autofree char *codes = sk_translation_codes ("|", "|en");
  g_autofree char *language = NULL;
  g_autofree char *size = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *count_after = NULL;
  const GOptionEntry common_entries[] = {
    /* main () has already acted on --lang, so that even errors here are in that language. */
    { "lang", 0, 0, G_OPTION_ARG_STRING, &language, N_ ("The language to answer in"), codes },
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
  for (const GOptionEntry *entry = entries; entry && entry->long_name; entry++)
    if (entry->arg == G_OPTION_ARG_STRING || entry->arg == G_OPTION_ARG_FILENAME)
      g_ptr_array_add (call->texts, *(char **) entry->arg_data);
  if (call->arguments == NULL)
    call->arguments = g_new0 (char *, 1);
  return check_arguments (call) && sk_call_read_rules (call, size, steps, count_after);
}
