#include "config.h"

#include <errno.h>
#include <stdio.h>

#include "app/cli/command.h"
#include "app/settings/settings-file.h"

/* The build lists the commands, since some are optional. */
#define DECLARE(name) extern const SkCommand sk_command_##name;
#define REFER(name) &sk_command_##name,
SK_COMMANDS (DECLARE)
static const SkCommand *const commands[] = { SK_COMMANDS (REFER) };

static void
print_help (SkLanguage language)
{
  printf ("%s\n\n", sk_translate (language, "Usage: surakarta-cli COMMAND [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-10s %s\n", commands[i]->name, sk_translate (language, commands[i]->summary));
  printf ("\n%s\n",
          sk_translate (language, "Every command takes --help, and --lang id or --lang en."));
}

/* Returns how many words at @words make up a --lang option. */
static int
match_language_option (char **words, const char **name)
{
  if (g_str_has_prefix (words[0], "--lang=")) {
    *name = words[0] + strlen ("--lang=");
    return 1;
  }
  if (strcmp (words[0], "--lang") == 0 && words[1] != NULL) {
    *name = words[1];
    return 2;
  }
  return 0;
}

static SkExit
run_command (SkCall *call, char **words)
{
  g_autofree char *program = g_strconcat ("surakarta-cli ", words[0], NULL);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  SkExit status;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strcmp (commands[i]->name, words[0]) == 0)
      call->command = commands[i];
  if (call->command == NULL)
    return sk_call_misuse (call, sk_translate (call->language, "There is no command “%s”"),
                           words[0]);

  g_set_prgname (program);
  call->words = g_strdupv (words);
  call->texts = texts;
  status = call->command->run (call);
  g_strfreev (call->words);
  g_strfreev (call->arguments);
  return status;
}

static SkExit
run (SkCall *call, char **words)
{
  g_autofree char *codes = sk_translation_codes (", ", "");
  const char *language = NULL;
  gboolean known;

  for (char **word = words; *word && strcmp (*word, "--") != 0; word++)
    match_language_option (word, &language);
  known = language == NULL || sk_language_parse (language, &call->language);
  sk_language_apply (call->language);
  if (!known)
    return sk_call_refuse_choice (call, "--lang", language, codes, "en");

  if (words[0] != NULL)
    words += match_language_option (words, &language);
  if (words[0] == NULL)
    return sk_call_misuse (call, "%s", sk_translate (call->language, "A command is needed"));

  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, words[0]))
    print_help (call->language);
  else if (strcmp (words[0], "--version") == 0)
    puts ("surakarta-cli " SK_VERSION);
  else
    return run_command (call, words);
  return SK_EXIT_OK;
}

int
main (int argc, char **argv)
{
  SkCall call = { .language = sk_settings_language (), .rules = SK_RULES_DEFAULT };
  SkExit status = run (&call, argv + 1);

  /* A full disk must not pass for a finished export. */
  if (fflush (stdout) != 0 || ferror (stdout))
    return sk_call_fail (&call, sk_translate (call.language, "Could not write the output: %s"),
                         g_strerror (errno));
  return status;
}
