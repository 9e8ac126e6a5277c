/* The entry point of surakarta-cli, which chooses the language and the command. */
#include "config.h"

#include <errno.h>
#include <stdio.h>

#include "app/cli/command-line.h"
#include "app/settings/settings-file.h"

/* The build lists the commands, since some are optional. */
#define DECLARE(name) extern const SkCommand sk_command_##name;
#define REFER(name) &sk_command_##name,
SK_COMMANDS (DECLARE)
static const SkCommand *const commands[] = { SK_COMMANDS (REFER) };

static void
print_help (void)
{
  printf ("%s\n\n", _ ("Usage: surakarta-cli COMMAND [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n", _ ("Every command takes --help, and --lang id or --lang en."));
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
run_command (char **words)
{
  g_autofree char *program = g_strconcat ("surakarta-cli ", words[0], NULL);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  SkCommandLine cmdline = { .strings = strings, .rules = SK_RULES_DEFAULT };
  SkExit status;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strcmp (commands[i]->name, words[0]) == 0)
      cmdline.command = commands[i];
  if (cmdline.command == NULL)
    sk_cli_usage_error (_ ("There is no command “%s”"), words[0]);

  g_set_prgname (program);
  cmdline.words = g_strdupv (words);
  status = cmdline.command->run (&cmdline);
  g_strfreev (cmdline.words);
  g_strfreev (cmdline.arguments);
  return status;
}

static SkExit
run (char **words)
{
  g_autofree char *codes = sk_translation_codes (", ", "");
  SkLanguage language = sk_settings_language ();
  const char *code = NULL;
  gboolean known;

  for (char **word = words; *word && strcmp (*word, "--") != 0; word++)
    match_language_option (word, &code);
  known = code == NULL || sk_language_parse (code, &language);
  sk_language_apply (language);
  if (!known)
    sk_cli_refuse_choice ("--lang", code, codes, "en");

  if (words[0] != NULL)
    words += match_language_option (words, &code);
  if (words[0] == NULL)
    sk_cli_usage_error ("%s", _ ("A command is needed"));

  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, words[0]))
    print_help ();
  else if (strcmp (words[0], "--version") == 0)
    puts ("surakarta-cli " SK_VERSION);
  else
    return run_command (words);
  return SK_EXIT_OK;
}

int
main (int argc, char **argv)
{
  SkExit status = run (argv + 1);

  /* An export that was cut short by a full disk must not exit with success. */
  if (fflush (stdout) != 0 || ferror (stdout))
    return sk_cli_error (_ ("Could not write the output: %s"), g_strerror (errno));
  return status;
}
