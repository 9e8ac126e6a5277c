/* The moves command, which lists the legal moves of positions. */
#include <stdio.h>
#include <stdlib.h>

#include "app/cli/command-line.h"
#include "core/rules/ending.h"
#include "core/rules/notation/notation.h"

static gboolean
print_moves (const SkCommandLine *cmdline, const char *text, GError **error)
{
  SkPosition position;
  SkMoveList list = { 0 };

  if (!sk_command_line_parse_position (cmdline, text, &position, error))
    return FALSE;
  if (sk_position_result (&position, &cmdline->rules, 0).reason == SK_ENDING_NONE)
    sk_list_moves (&position, cmdline->rules.steps, &list);

  sk_move_list_sort (&list, &position);
  for (int i = 0; i < list.length; i++)
    printf ("%s%s", i > 0 ? " " : "", sk_move_name (&position, list.moves[i]).text);
  putchar ('\n');
  return TRUE;
}

/* Prints one line for each line of input, even a blank or bad one, so that a program at the other
 * end of a pipe stays in step. */
static SkExit
answer_lines (const SkCommandLine *cmdline)
{
  SkExit status = SK_EXIT_OK;
  char *line = NULL;
  gsize capacity = 0;

  for (int number = 1; getline (&line, &capacity, stdin) >= 0; number++) {
    g_autoptr (GError) error = NULL;

    if (*g_strstrip (line) == '\0' || !print_moves (cmdline, line, &error))
      putchar ('\n');
    if (error)
      status = sk_cli_error (_ ("Line %d: %s"), number, error->message);
    fflush (stdout);
  }
  free (line);
  return status;
}

static SkExit
run (SkCommandLine *cmdline)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  sk_command_line_parse (cmdline, NULL);
  if (cmdline->arguments[0] == NULL)
    return answer_lines (cmdline);

  /* A position typed without quotes arrives as up to three arguments. */
  text = g_strjoinv (" ", cmdline->arguments);
  return print_moves (cmdline, text, &error) ? SK_EXIT_OK : sk_cli_error ("%s", error->message);
}

const SkCommand sk_command_moves = {
  .name = "moves",
  .parameters = N_ ("[POSITION]"),
  .summary = N_ ("Print the legal moves of a position, or of each line of input"),
  .max_arguments = 3,
  .takes_rules = TRUE,
  .run = run,
};
