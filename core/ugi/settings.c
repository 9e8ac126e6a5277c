#include "core/ugi/settings.h"

#include "core/base/catalogue.h"

#define MAX_HASH_MIB 16384

typedef struct {
  const char *name;
  gsize offset;
  int least, most;
  const char *choices[2]; /* Or none, for a number */
  gboolean optional;      /* 0 is allowed too, for none */
} Option;

static const Option options[] = {
  { "Size", offsetof (SkUgiSettings, size), .choices = { "6", "8" } },
  { "Steps", offsetof (SkUgiSettings, steps), .choices = { "any", "forward" } },
  { "CountAfter", offsetof (SkUgiSettings, count_after), 0, SK_MAX_COUNT_AFTER },
  { "Level", offsetof (SkUgiSettings, level), SK_MIN_LEVEL, SK_MAX_LEVEL },
  { "Rating", offsetof (SkUgiSettings, rating), SK_MIN_RATING, SK_MAX_RATING, .optional = TRUE },
  { "Threads", offsetof (SkUgiSettings, threads), 1, SK_MAX_THREADS },
  { "Hash", offsetof (SkUgiSettings, hash_mib), 1, MAX_HASH_MIB },
  { "MultiPV", offsetof (SkUgiSettings, lines), 1, SK_MAX_LINES },
  { "Evaluation", offsetof (SkUgiSettings, evaluation), .choices = { "learned", "plain" } },
  { "Seed", offsetof (SkUgiSettings, seed), 0, G_MAXINT },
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
  return (SkUgiSettings){
    .size = rules->size == SK_MAX_SIZE,
    .steps = (int) rules->steps,
    .count_after = rules->count_after,
    .level = SK_MAX_LEVEL,
    .threads = 1,
    .hash_mib = SK_DEFAULT_HASH_MIB,
    .lines = 1,
  };
}

SkRules
sk_ugi_settings_rules (const SkUgiSettings *settings)
{
  return (SkRules){ settings->size ? SK_MAX_SIZE : 6, (SkSteps) settings->steps,
                    settings->count_after };
}

static gboolean
read_value (const Option *option, const char *text, int *value, SkLanguage language, GError **error)
{
  gint64 number;

  if (option->choices[0]) {
    number = g_ascii_strcasecmp (text, option->choices[0]) != 0;
    if (g_ascii_strcasecmp (text, option->choices[number]) != 0)
      return sk_ugi_refuse (error, sk_translate (language, "%s takes %s or %s, not “%.40s”"),
                            option->name, option->choices[0], option->choices[1], text);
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

    g_string_append_printf (text, "option name %s type ", option->name);
    if (option->choices[0])
      g_string_append_printf (text, "combo default %s var %s var %s\n", option->choices[value],
                              option->choices[0], option->choices[1]);
    else
      g_string_append_printf (text, "spin default %d min %d max %d\n", value,
                              option->optional ? 0 : option->least, option->most);
  }
  g_string_append (text, "option name " SK_UGI_WEIGHTS_OPTION " type string default <empty>");
  return g_string_free (text, FALSE);
}
