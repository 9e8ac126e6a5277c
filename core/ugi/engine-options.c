#include "core/ugi/engine-options.h"

#include "core/base/translate.h"

#define MAX_HASH_MIB 16384

typedef struct {
  const char *name;
  int value;
} Choice;

typedef struct {
  const char *name;
  gsize offset; /* Of an int or an enum in SkUgiSettings */
  int least, most;
  Choice choices[2]; /* Or none, for a number */
  gboolean optional; /* 0 is allowed too, for none */
} Option;

#define AT(member) offsetof (SkUgiSettings, member)

static const Option options[] = {
  { "Size", AT (rules.size), .choices = { { "6", 6 }, { "8", 8 } } },
  { "Steps", AT (rules.steps),
    .choices = { { "any", SK_STEPS_ANY }, { "forward", SK_STEPS_FORWARD } } },
  { "CountAfter", AT (rules.count_after), 0, SK_MAX_COUNT_AFTER },
  { "Level", AT (level), SK_MIN_LEVEL, SK_MAX_LEVEL },
  { "Rating", AT (rating), SK_MIN_RATING, SK_MAX_RATING, .optional = TRUE },
  { "Threads", AT (threads), 1, SK_MAX_THREADS },
  { "Hash", AT (hash_mib), 1, MAX_HASH_MIB },
  { "MultiPV", AT (lines), 1, SK_MAX_LINES },
  { "Evaluation", AT (evaluation),
    .choices = { { "learned", SK_EVALUATION_LEARNED }, { "plain", SK_EVALUATION_PLAIN } } },
  { "Seed", AT (seed), 0, G_MAXINT },
};

gboolean
sk_ugi_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
  va_end (arguments);
  return FALSE;
}

SkUgiSettings
sk_ugi_settings_new (const SkRules *rules)
{
  return (SkUgiSettings){ *rules, .level = SK_MAX_LEVEL, .threads = 1,
                          .hash_mib = SK_DEFAULT_HASH_MIB, .lines = 1 };
}

static gboolean
read_value (const Option *option, const char *text, int *value, SkLanguage language, GError **error)
{
  const Choice *choices = option->choices;
  gint64 number;

  if (choices[0].name != NULL) {
    const Choice *choice = g_ascii_strcasecmp (text, choices[0].name) == 0 ? choices : choices + 1;

    if (g_ascii_strcasecmp (text, choice->name) != 0)
      return sk_ugi_refuse (error, sk_translate (language, "%s takes %s or %s, not “%.40s”"),
                            option->name, choices[0].name, choices[1].name, text);
    number = choice->value;
  } else if (option->optional && g_str_equal (text, "0")) {
    number = 0;
  } else if (!g_ascii_string_to_signed (text, 10, option->least, option->most, &number, NULL)) {
    return sk_ugi_refuse (
        error, sk_translate (language, "%s takes a whole number from %d to %d, not “%s”"),
        option->name, option->least, option->most, text);
  }
  *value = (int) number;
  return TRUE;
}

gboolean
sk_ugi_settings_set (SkUgiSettings *settings, const char *name, const char *value,
                     SkLanguage language, GError **error)
{
  for (const Option *option = options; option < options + G_N_ELEMENTS (options); option++)
    if (g_ascii_strcasecmp (name, option->name) == 0)
      return read_value (option, value, G_STRUCT_MEMBER_P (settings, option->offset), language,
                         error);
  return sk_ugi_refuse (error, sk_translate (language, "There is no option “%.40s”"), name);
}

char *
sk_ugi_settings_describe (const SkUgiSettings *defaults)
{
  GString *text = g_string_new (NULL);

  for (const Option *option = options; option < options + G_N_ELEMENTS (options); option++) {
    int value = G_STRUCT_MEMBER (const int, defaults, option->offset);
    const Choice *choices = option->choices;

    g_string_append_printf (text, "option name %s type ", option->name);
    if (choices[0].name != NULL)
      g_string_append_printf (text, "combo default %s var %s var %s\n",
                              choices[value == choices[1].value].name, choices[0].name,
                              choices[1].name);
    else
      g_string_append_printf (text, "spin default %d min %d max %d\n", value,
                              option->optional ? 0 : option->least, option->most);
  }
  g_string_append (text, "option name " SK_UGI_WEIGHTS_OPTION " type string default <empty>");
  return g_string_free (text, FALSE);
}
