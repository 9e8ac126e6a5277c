/* Whole UGI sessions, read from memory and written to memory. */
#include "core/ugi/engine-session.h"

#include <stdlib.h>

#define ONE_CAPTURE_WINS "position fen 6/6/6/6/w5/1b4 w\n"

/* Checks the output of a session against @pattern, in which * matches anything. */
static void
assert_session (const char *commands, const char *pattern)
{
  FILE *input = fmemopen ((char *) commands, strlen (commands), "r");
  char *text = NULL;
  size_t size;
  FILE *output = open_memstream (&text, &size);

  sk_ugi_serve (input, output, &SK_RULES_DEFAULT, SK_ENGLISH);
  fclose (input);
  fclose (output);
  if (!g_pattern_match_simple (pattern, text))
    g_error ("The output does not match “%s”:\n%s", pattern, text);
  free (text);
}

static void
test_handshake (void)
{
  assert_session ("ugi\n\nisready", "id name Surakarta *\noption name Size *\nugiok\nreadyok\n");
  assert_session ("quit\nisready\n", "");
}

static void
test_searches_finish_in_order (void)
{
  assert_session ("go depth 3\n" ONE_CAPTURE_WINS "go depth 1\n",
                  "info depth 1 *\ninfo depth 3 *\nbestmove ?????\n"
                  "info depth 1 * pv a2xb1\nbestmove a2xb1\n");
}

static void
test_an_unlimited_search_answers_only_when_stopped (void)
{
  assert_session (ONE_CAPTURE_WINS "go infinite\nisready\nstop\nstop\nquery p1turn\n",
                  "*readyok\n*bestmove ?????\nresponse true\n");
  assert_session ("go\n", "*bestmove ?????\n");
}

static void
test_stop_and_quit_cut_a_search_short (void)
{
  assert_session ("go depth 100\nstop\nisready\n", "*bestmove ?????\nreadyok\n");
  assert_session ("go depth 100\nquit\n", "*bestmove ?????\n");
}

static void
test_an_option_waits_for_the_search (void)
{
  assert_session ("go depth 4\nsetoption name Hash value 1\nisready\n",
                  "*info depth 4 *\nbestmove ?????\nreadyok\n");
}

static void
test_only_a_new_size_resets_the_position (void)
{
  assert_session ("position startpos moves a2-a3\n"
                  "setoption name Steps value forward\nquery p1turn\n"
                  "setoption name Size value 8\nquery p1turn\n",
                  "response false\nresponse true\n");
}

static void
test_errors (void)
{
  assert_session ("position startpos moves a2-a3\nposition fen x\nquery p1turn\n",
                  "info string error: *\nresponse false\n");
  assert_session ("position startpos moves a2-a4\nquery result\ngo\n",
                  "info string error: a2-a4: *\nresponse p2win\n"
                  "info string The game is over\nbestmove 0000\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/handshake", test_handshake);
  g_test_add_func ("/session/searches-in-order", test_searches_finish_in_order);
  g_test_add_func ("/session/unlimited", test_an_unlimited_search_answers_only_when_stopped);
  g_test_add_func ("/session/stop-and-quit", test_stop_and_quit_cut_a_search_short);
  g_test_add_func ("/session/option-waits", test_an_option_waits_for_the_search);
  g_test_add_func ("/session/rules", test_only_a_new_size_resets_the_position);
  g_test_add_func ("/session/errors", test_errors);
  return g_test_run ();
}
