#include "app/cli/command.h"

#include <math.h>

#include "core/rules/notation/codes.h"
#include "core/rules/notation/notation.h"

#define MAX_CLOCK_SECONDS 86400

gboolean
sk_cli_parse_number (const char *name, const char *text, int least, int most, int *number)
{
  if (sk_number_parse (text, least, most, number))
    return TRUE;
  sk_cli_usage_error (_ ("%s takes a whole number from %d to %d, not “%s”"), name, least, most,
                      text);
  return FALSE;
}

SkExit
sk_cli_refuse_choice (const char *name, const char *text, const char *one, const char *other)
{
  return sk_cli_usage_error (_ ("%s takes %s or %s, not “%s”"), name, one, other, text);
}

static gboolean
refuse_value (const char *name, const char *example, const char *text)
{
  sk_cli_usage_error (_ ("%s takes a value such as %s, not “%s”"), name, example, text);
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

static gboolean
parse_clock (const char *name, const char *text, SkTimeControl *time)
{
  double seconds[2];

  if (!sk_parse_pair (text, '+', MAX_CLOCK_SECONDS, seconds) || seconds[0] < 0.001 ||
      seconds[1] < 0)
    return refuse_value (name, "10+0.1", text);
  *time = (SkTimeControl){ llround (1000 * seconds[0]), llround (1000 * seconds[1]) };
  return TRUE;
}

static gboolean
parse_choice (const char *name, const char *text, const char *choices, gboolean *is_second)
{
  g_auto (GStrv) words = g_strsplit (choices, "|", 2);

  *is_second = g_str_equal (text, words[1]);
  if (*is_second || g_str_equal (text, words[0]))
    return TRUE;
  sk_cli_refuse_choice (name, text, words[0], words[1]);
  return FALSE;
}

/* @text is NULL if the option was not given, or is of a type that GOption stores by itself. */
static gboolean
store_option (const SkOption *option, const char *text)
{
  g_autofree char *name = g_strconcat ("--", option->name, NULL);

  if (option->type == SK_OPTION_ENGINE_OPTIONS)
    for (char **item = *(GStrv *) option->value; item && *item; item++)
      if (strchr (*item, '=') == NULL || strpbrk (*item, "\r\n"))
        return refuse_value (name, "Level=3", *item);
  if (text == NULL)
    return TRUE;
  switch (option->type) {
  case SK_OPTION_COUNT:
    return sk_cli_parse_number (name, text, 1, option->maximum, option->value);
  case SK_OPTION_NUMBER:
    return sk_cli_parse_number (name, text, 0, option->maximum, option->value);
  case SK_OPTION_CHOICE:
    return parse_choice (name, text, option->placeholder, option->value);
  case SK_OPTION_CLOCK:
    return parse_clock (name, text, option->value);
  default:
    *(const char **) option->value = text;
    return TRUE;
  }
}

/* A single value is collected in *@text, for store_option (). */
static void
add_option (GOptionGroup *group, const SkOption *option, gpointer text)
{
  GOptionEntry entry = { option->name,       0, 0, G_OPTION_ARG_STRING, option->value, option->help,
                         option->placeholder };

  if (option->type == SK_OPTION_FLAG)
    entry.arg = G_OPTION_ARG_NONE;
  else if (option->type == SK_OPTION_LIST)
    entry.arg = G_OPTION_ARG_STRING_ARRAY;
  else if (option->type == SK_OPTION_ENGINE_OPTIONS)
    entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
  else
    entry.arg_data = text;
  if (option->type == SK_OPTION_BYTES)
    entry.arg = G_OPTION_ARG_FILENAME;
  g_option_group_add_entries (group, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL });
}

gboolean
sk_command_line_parse_position (const SkCommandLine *self, const char *text, SkPosition *position,
                                GError **error)
{
  if (!sk_position_parse (text, position, sk_language_current (), error))
    return FALSE;
  if (self->size_given && position->board->size != self->rules.size) {
    g_set_error (error, SK_NOTATION_ERROR, SK_NOTATION_ERROR_IMPOSSIBLE,
                 _ ("The position has %d rows, but --size is %d"), position->board->size,
                 self->rules.size);
    return FALSE;
  }
  return TRUE;
}

gboolean
sk_command_line_parse_rules (SkCommandLine *self, const char *size, const char *steps)
{
  self->size_given = size != NULL;
  if (size && !sk_size_parse (size, &self->rules.size))
    sk_cli_refuse_choice ("--size", size, "6", "8");
  else if (steps && !sk_steps_parse (steps, &self->rules.steps))
    sk_cli_refuse_choice ("--steps", steps, "any", "forward");
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_arguments (SkCommandLine *self)
{
  const SkCommand *command = self->command;
  int given = (int) g_strv_length (self->arguments);

  if (given < command->min_arguments)
    sk_cli_usage_error (_ ("%s needs %s"), command->name, _ (command->parameters));
  else if (given > command->max_arguments)
    sk_cli_usage_error (_ ("Unexpected argument “%s”"), self->arguments[command->max_arguments]);
  else
    return TRUE;
  return FALSE;
}

static const char *
translate_help (const char *msgid, gpointer unused)
{
  return msgid ? _ (msgid) : NULL;
}

/* Leaves the value of each of @options at the same index in the strings. */
static gboolean
parse_words (SkCommandLine *self, const GArray *options)
{
  const GOptionEntry arguments[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->arguments },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (self->command->parameters);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, self->command->summary);
  g_option_context_set_translate_func (context, translate_help, NULL, NULL);
  g_option_context_set_main_group (context, group);
  g_option_group_set_translate_func (group, translate_help, NULL, NULL);
  g_ptr_array_set_size (self->strings, (int) options->len);
  for (guint i = 0; i < options->len; i++)
    add_option (group, &g_array_index (options, SkOption, i), &self->strings->pdata[i]);
  g_option_group_add_entries (group, arguments);

  if (!g_option_context_parse_strv (context, &self->words, &error)) {
    sk_cli_usage_error ("%s", error->message);
    return FALSE;
  }
  if (self->arguments == NULL)
    self->arguments = g_new0 (char *, 1);
  return TRUE;
}

gboolean
sk_command_line_parse (SkCommandLine *self, const SkOption *options)
{
  g_autofree char *codes = sk_translation_codes ("|", "|en");
  const char *language, *size = NULL, *steps = NULL;
  /* main () has already acted on --lang, so that even errors here are in that language. */
  const SkOption language_option = { "lang", SK_OPTION_TEXT, &language,
                                     N_ ("The language to answer in"), codes };
  const SkOption rule_options[] = {
    { "size", SK_OPTION_TEXT, &size, N_ ("The board’s size (default 6)"), "6|8" },
    { "steps", SK_OPTION_TEXT, &steps, N_ ("Where a step may go (default any)"), "any|forward" },
    { "count-after", SK_OPTION_NUMBER, &self->rules.count_after,
      N_ ("Count after N moves a side with no capture (default 40, 0 for never)"), "N",
      SK_MAX_COUNT_AFTER },
  };
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (SkOption));

  for (; options != NULL && options->name != NULL; options++)
    g_array_append_vals (all, options, 1);
  if (self->command->takes_rules)
    g_array_append_vals (all, rule_options, G_N_ELEMENTS (rule_options));
  g_array_append_val (all, language_option);

  if (!parse_words (self, all) || !check_arguments (self))
    return FALSE;
  for (guint i = 0; i < all->len; i++)
    if (!store_option (&g_array_index (all, SkOption, i), self->strings->pdata[i]))
      return FALSE;
  return sk_command_line_parse_rules (self, size, steps);
}
