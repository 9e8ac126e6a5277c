#include "core/ugi/program-options.h"

#include "core/base/translate.h"
#include "core/rules/notation/enum-strings.h"
#include "core/ugi/command-parser.h"

#define MAX_OPTIONS 1000

SkUgiProfile
sk_ugi_profile_new (void)
{
  return (SkUgiProfile){ .options =
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
}

void
sk_ugi_profile_clear (SkUgiProfile *self)
{
  g_free (self->name);
  g_hash_table_unref (self->options);
  g_free (self->first_error);
}

static void
parse_declaration (SkUgiProfile *self, const char *line)
{
  g_auto (GStrv) words = sk_ugi_split (line);
  g_autofree char *rest = NULL;
  char *type;

  if (g_strv_length (words) < 3 || strcmp (words[1], "name") != 0)
    return;
  rest = g_strjoinv (" ", words + 2);
  type = strstr (rest, " type ");
  if (strcmp (words[0], "id") == 0 && self->name == NULL)
    self->name = g_steal_pointer (&rest);
  else if (strcmp (words[0], "option") == 0 && type &&
           g_hash_table_size (self->options) < MAX_OPTIONS)
    g_hash_table_insert (self->options, g_ascii_strdown (rest, type - rest),
                         g_strdup (type + strlen (" type ")));
}

void
sk_ugi_profile_parse_line (SkUgiProfile *self, const char *line)
{
  if (!g_str_has_prefix (line, "info "))
    parse_declaration (self, line);
  else if (self->first_error == NULL &&
           g_ascii_strncasecmp (line, SK_UGI_INFO "error", strlen (SK_UGI_INFO "error")) == 0)
    self->first_error = g_utf8_make_valid (line + strlen (SK_UGI_INFO), -1);
}

/* The declaration of the option that @setting, NAME or NAME=VALUE, names; or NULL. */
static const char *
declaration_of (const SkUgiProfile *self, const char *setting)
{
  g_autofree char *lower = g_ascii_strdown (setting, (gssize) strcspn (setting, "="));

  return g_hash_table_lookup (self->options, lower);
}

GStrv
sk_ugi_profile_settings (const SkUgiProfile *self, const SkRules *rules, char **options)
{
  const SkRules usual = SK_RULES_DEFAULT;
  g_autoptr (GPtrArray) settings = g_ptr_array_new_null_terminated (4, NULL, TRUE);

  if (rules->size != usual.size || declaration_of (self, "Size"))
    g_ptr_array_add (settings, g_strdup_printf ("Size=%d", rules->size));
  if (rules->steps != usual.steps || declaration_of (self, "Steps"))
    g_ptr_array_add (settings, g_strdup_printf ("Steps=%s", sk_steps_code (rules->steps)));
  if (rules->count_after != usual.count_after || declaration_of (self, "CountAfter"))
    g_ptr_array_add (settings, g_strdup_printf ("CountAfter=%d", rules->count_after));
  for (char **option = options; option && *option; option++)
    g_ptr_array_add (settings, g_strdup (*option));
  return (GStrv) g_ptr_array_free (g_steal_pointer (&settings), FALSE);
}

/* An example of @declaration is "spin default 8 min 1 max 8". */
static gboolean
allows (const char *declaration, const char *value)
{
  g_auto (GStrv) words = sk_ugi_split (declaration);
  gint64 least = G_MININT64, most = G_MAXINT64;
  g_autofree char *lower = g_ascii_strdown (declaration, -1);
  g_autofree char *wanted = g_ascii_strdown (value, -1);
  g_auto (GStrv) choices = g_strsplit (lower, " var ", -1);

  if (g_strcmp0 (words[0], "combo") == 0)
    return g_strv_contains ((const char *const *) choices + 1, wanted);
  if (g_strcmp0 (words[0], "check") == 0)
    return strcmp (wanted, "true") == 0 || strcmp (wanted, "false") == 0;
  if (g_strcmp0 (words[0], "spin") != 0)
    return TRUE;
  for (char **word = words; word[1] != NULL; word++) {
    if (strcmp (*word, "min") == 0)
      least = g_ascii_strtoll (word[1], NULL, 10);
    else if (strcmp (*word, "max") == 0)
      most = g_ascii_strtoll (word[1], NULL, 10);
  }
  return least <= most && g_ascii_string_to_signed (value, 10, least, most, NULL, NULL);
}

gboolean
sk_ugi_profile_check (const SkUgiProfile *self, char **settings, const char *file,
                      SkLanguage language, GError **error)
{
  for (char **setting = settings; *setting; setting++) {
    g_autofree char *key = g_strndup (*setting, strcspn (*setting, "="));

    if (declaration_of (self, key) == NULL)
      return sk_ugi_refuse (error, sk_translate (language, "%s has no option “%s”"), file, key);
  }
  if (self->first_error != NULL)
    return sk_ugi_refuse (error, "%s: %s", file, self->first_error);
  for (char **setting = settings; *setting; setting++)
    if (!allows (declaration_of (self, *setting), strchr (*setting, '=') + 1))
      return sk_ugi_refuse (error, sk_translate (language, "%s does not take “%s”. It says: %s"),
                            file, *setting, declaration_of (self, *setting));
  return TRUE;
}
