#include <stdio.h>
#include <stdlib.h>

#include "app/cli/command.h"
#include "core/rules/ending.h"
#include "core/rules/notation/notation.h"

static gboolean
print_moves (const SkCall *call, const char *text, GError **error)
{
  SkPosition position;
  SkMoveList list = { 0 };

  if (!sk_call_read_position (call, text, &position, error))
    return FALSE;
  if (sk_position_result (&position, &call->rules, 0).reason == SK_ENDING_NONE)
    sk_list_moves (&position, call->rules.steps, &list);

  sk_move_list_sort (&list, &position);
  for (int i = 0; i < list.length; i++)
    printf ("%s%s", i > 0 ? " " : "", sk_move_name (&position, list.moves[i]).text);
  putchar ('\n');
  return TRUE;
}

/* Every line gets a line, an empty one if it is blank or bad, so that a program at the other end
 * of a pipe stays in step. */
static SkExit
answer_lines (const SkCall *call)
{
  SkExit status = SK_EXIT_OK;
  char *line = NULL;
  gsize capacity = 0;

  for (int number = 1; getline (&line, &capacity, stdin) >= 0; number++) {
    g_autoptr (GError) error = NULL;

    if (*g_strstrip (line) == '\0' || !print_moves (call, line, &error))
      putchar ('\n');
    if (error)
      status =
          sk_call_fail (call, sk_translate (call->language, "Line %d: %s"), number, error->message);
    fflush (stdout);
  }
  free (line);
  return status;
}

static SkExit
run (SkCall *call)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  if (!sk_call_parse (call, NULL))
    return SK_EXIT_USAGE;
  if (call->arguments[0] == NULL)
    return answer_lines (call);

  /* A position typed without quotes arrives as up to three arguments. */
  text = g_strjoinv (" ", call->arguments);
  return print_moves (call, text, &error) ? SK_EXIT_OK : sk_call_fail (call, "%s", error->message);
}

const SkCommand sk_command_moves = {
  .name = "moves",
  .parameters = N_ ("[POSITION]"),
  .summary = N_ ("Print the legal moves of a position, or of each line of input"),
  .max_arguments = 3,
  .takes_rules = TRUE,
  .run = run,
};
