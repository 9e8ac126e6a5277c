#include "app/cli/command-line.h"

#include <math.h>

#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

#define MAX_CLOCK_SECONDS 86400

int
sk_cli_parse_number (const char *name, const char *text, int least, int most)
{
  int number;

  if (!sk_number_parse (text, least, most, &number))
    sk_cli_usage_error (_ ("%s takes a whole number from %d to %d, not “%s”"), name, least, most,
                        text);
  return number;
}

void
sk_cli_refuse_choice (const char *name, const char *text, const char *one, const char *other)
{
  sk_cli_usage_error (_ ("%s takes %s or %s, not “%s”"), name, one, other, text);
}

static void
refuse_value (const char *name, const char *example, const char *text)
{
  sk_cli_usage_error (_ ("%s takes a value such as %s, not “%s”"), name, example, text);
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

static SkTimeControl
parse_clock (const char *name, const char *text)
{
  double seconds[2];

  if (!sk_parse_pair (text, '+', MAX_CLOCK_SECONDS, seconds) || seconds[0] < 0.001 ||
      seconds[1] < 0)
    refuse_value (name, "10+0.1", text);
  return (SkTimeControl){ llround (1000 * seconds[0]), llround (1000 * seconds[1]) };
}

/* Returns whether @text is the second of @choices. */
static gboolean
parse_choice (const char *name, const char *text, const char *choices)
{
  g_auto (GStrv) words = g_strsplit (choices, "|", 2);

  if (!g_strv_contains ((const char *const *) words, text))
    sk_cli_refuse_choice (name, text, words[0], words[1]);
  return g_str_equal (text, words[1]);
}

/* @text is NULL if the option was not given, or is of a type that GOption stores by itself. */
static void
store_option (const SkOption *option, const char *text)
{
  g_autofree char *name = g_strconcat ("--", option->name, NULL);

  if (option->type == SK_OPTION_ENGINE_OPTIONS)
    for (char **item = *(GStrv *) option->value; item && *item; item++)
      if (strchr (*item, '=') == NULL || strpbrk (*item, "\r\n"))
        refuse_value (name, "Level=3", *item);
  if (text == NULL)
    return;
  if (option->type == SK_OPTION_COUNT)
    *(int *) option->value = sk_cli_parse_number (name, text, 1, option->maximum);
  else if (option->type == SK_OPTION_NUMBER)
    *(int *) option->value = sk_cli_parse_number (name, text, 0, option->maximum);
  else if (option->type == SK_OPTION_CHOICE)
    *(gboolean *) option->value = parse_choice (name, text, option->placeholder);
  else if (option->type == SK_OPTION_CLOCK)
    *(SkTimeControl *) option->value = parse_clock (name, text);
  else
    *(const char **) option->value = text;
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

void
sk_command_line_parse_rules (SkCommandLine *self, const char *size, const char *steps)
{
  self->size_given = size != NULL;
  if (size && !sk_size_parse (size, &self->rules.size))
    sk_cli_refuse_choice ("--size", size, "6", "8");
  if (steps && !sk_steps_parse (steps, &self->rules.steps))
    sk_cli_refuse_choice ("--steps", steps, "any", "forward");
}

static void
check_arguments (SkCommandLine *self)
{
  const SkCommand *command = self->command;
  int given = (int) g_strv_length (self->arguments);

  if (given < command->min_arguments)
    sk_cli_usage_error (_ ("%s needs %s"), command->name, _ (command->parameters));
  if (given > command->max_arguments)
    sk_cli_usage_error (_ ("Unexpected argument “%s”"), self->arguments[command->max_arguments]);
}

static const char *
translate_help (const char *msgid, gpointer unused)
{
  return msgid ? _ (msgid) : NULL;
}

/* Leaves the value of each of @options at the same index in the strings. */
static void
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

  if (!g_option_context_parse_strv (context, &self->words, &error))
    sk_cli_usage_error ("%s", error->message);
  if (self->arguments == NULL)
    self->arguments = g_new0 (char *, 1);
}

void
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

  parse_words (self, all);
  check_arguments (self);
  for (guint i = 0; i < all->len; i++)
    store_option (&g_array_index (all, SkOption, i), self->strings->pdata[i]);
  sk_command_line_parse_rules (self, size, steps);
}
