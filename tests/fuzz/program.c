/* Fuzzes the driver of UGI programs with a program's output. This file replaces process.c. */
#include "core/ugi/process.h"
#include "core/ugi/program-driver.h"
#include "tests/fuzz/fuzz.h"

struct SkProcess {
  SkLineFunc on_line;
  gpointer data;
  guint printing;
};

static char **unprinted;

static gboolean
print_line (gpointer process)
{
  SkProcess *self = process;

  self->on_line (self->data, *unprinted ? *unprinted++ : NULL);
  return G_SOURCE_CONTINUE;
}

SkProcess *
sk_process_new (char **command, const char *folder, GString *output, SkLineFunc on_line,
                gpointer data, GError **error)
{
  SkProcess *self = g_new (SkProcess, 1);

  *self = (SkProcess){ on_line, data, g_idle_add (print_line, self) };
  return self;
}

void
sk_process_send (SkProcess *self, const char *lines)
{
}

void
sk_process_free (SkProcess *self, int grace_ms)
{
  g_source_remove (self->printing);
  g_free (self);
}

static void
check_answer (gpointer game, const SkAnswer *answer)
{
  if (answer == NULL)
    return;
  if (answer->forfeit != SK_ENDING_NONE)
    g_assert_true (g_utf8_validate (answer->why, -1, NULL));
  else
    g_assert_cmpint (sk_game_judge (game, answer->move).refusal, ==, SK_REFUSAL_NONE);
}

/* The program is tried out, and then asked for a move. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  SkProgram program = { (char *[]){ "engine", NULL }, (char *[]){ "Level=3", "Style=calm", NULL },
                        .patience_ms = 60000 };
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);
  g_autoptr (SkDriver) driver = sk_program_driver_new (&program);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  SkClock clock = { 0 };

  unprinted = lines;
  name = sk_program_check (&program, &SK_RULES_DEFAULT, &error);
  g_assert_true (g_utf8_validate (name ? name : error->message, -1, NULL));

  unprinted = lines;
  sk_driver_ask (driver, (SkQuestion){ SK_ASK_MOVE, game, SK_WHITE, &clock }, check_answer, game);
  while (driver->state != SK_DRIVER_IDLE)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
