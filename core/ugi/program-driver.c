#include "core/ugi/program-driver.h"

#include "core/base/alarm.h"
#include "core/base/printable.h"
#include "core/base/translate.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"
#include "core/ugi/command-parser.h"
#include "core/ugi/process.h"
#include "core/ugi/program-options.h"

#define MAX_NAME 40
#define MAX_QUOTED 20
#define QUIT_MS 500

/* A search that is limited only by nodes or depth is allowed this many times patience_ms. */
#define UNTIMED_PATIENCE 12

typedef struct Driver Driver;

/* @word is the one that follows the awaited word in the reply. */
typedef void (*ReplyFunc) (Driver *self, const char *word);

struct Driver {
  SkDriver driver;
  SkProgram program;
  SkProcess *process;
  GString *output;
  gboolean configured, knows_game;

  const char *awaited; /* The first word of the expected reply, or NULL */
  ReplyFunc on_reply;
  SkAlarm alarm;

  gboolean introduced;
  SkUgiProfile profile;
};

static void ask (SkDriver *driver);

static void
stop (Driver *self, int grace_ms)
{
  if (self->process != NULL)
    sk_process_free (g_steal_pointer (&self->process), grace_ms);
  sk_alarm_set (&self->alarm, SK_NEVER);
  self->awaited = NULL;
  self->configured = self->knows_game = FALSE;
}

static void
forfeit (Driver *self, SkEnding ending, const char *why)
{
  stop (self, 0);
  if (self->driver.state != SK_DRIVER_IDLE)
    sk_driver_answer (&self->driver, (SkAnswer){ .forfeit = ending, .why = why });
}

static void
forfeit_as_exited (Driver *self)
{
  forfeit (self, SK_ENDING_FORFEIT,
           sk_translate (self->program.language, "The engine stopped running"));
}

/* Handles a timeout. It also gives the answers that need no program, because a driver must not
 * answer from within ask (). */
static void
on_alarm (gpointer driver)
{
  Driver *self = driver;

  if (self->awaited != NULL)
    forfeit (self, self->program.attended ? SK_ENDING_FORFEIT : SK_ENDING_TIMEOUT,
             sk_translate (self->program.language, "The engine did not answer in time"));
  else if (self->driver.question.ask == SK_ASK_COUNT) /* UGI cannot offer a count */
    sk_driver_answer (&self->driver, (SkAnswer){ .accept = FALSE });
  else
    forfeit_as_exited (self);
}

static char *
truncate_text (const char *text, int characters)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), characters));

  return sk_printable (start);
}

static void
handle_reply (Driver *self, const char *line)
{
  g_auto (GStrv) words = sk_ugi_split (line);

  if (words[0] == NULL || g_strcmp0 (words[0], self->awaited) != 0)
    return;
  self->awaited = NULL;
  sk_alarm_set (&self->alarm, SK_NEVER);
  if (self->on_reply != NULL)
    self->on_reply (self, words[1] ? words[1] : "");
}

static void
set_comment (Driver *self, const char *text)
{
  g_free (self->driver.comment);
  self->driver.comment = g_strdup (text);
}

static void
on_line (gpointer driver, const char *line)
{
  g_autoptr (SkDriver) held = sk_driver_ref (driver);
  Driver *self = (Driver *) held;

  if (line == NULL) {
    forfeit_as_exited (self);
    return;
  }
  sk_ugi_profile_parse_line (&self->profile, line);
  if (!g_str_has_prefix (line, "info "))
    handle_reply (self, line);
  else if (g_str_has_prefix (line, SK_UGI_INFO) && g_strcmp0 (self->awaited, "bestmove") == 0)
    set_comment (self, line + strlen (SK_UGI_INFO));
}

static void
send_request (Driver *self, const char *lines, const char *awaited, gint64 allowed_ms,
              ReplyFunc on_reply)
{
  self->awaited = awaited;
  self->on_reply = on_reply;
  sk_alarm_set (&self->alarm, g_get_monotonic_time () + allowed_ms * G_TIME_SPAN_MILLISECOND);
  sk_process_send (self->process, lines);
}

static void
on_ugi_ok (Driver *self, const char *word)
{
  self->introduced = TRUE;
  if (self->driver.state != SK_DRIVER_IDLE)
    ask (&self->driver);
}

static gboolean
start (Driver *self, GError **error)
{
  self->process =
      sk_process_new (self->program.command, self->program.folder,
                      self->program.attended ? self->output : NULL, on_line, self, error);
  if (self->process != NULL)
    send_request (self, "ugi\n", "ugiok", self->program.patience_ms, on_ugi_ok);
  return self->process != NULL;
}

/* Sends the options, and then "isready". */
static void
configure (Driver *self, char **settings, ReplyFunc on_reply)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (char **setting = settings; *setting; setting++) {
    int key = (int) strcspn (*setting, "=");

    g_string_append_printf (lines, "setoption name %.*s value %s\n", key, *setting,
                            *setting + key + 1);
  }
  g_string_append (lines, "isready\n");
  send_request (self, lines->str, "readyok", self->program.patience_ms, on_reply);
}

static void
on_ready (Driver *self, const char *word)
{
  self->knows_game = self->configured;
  self->configured = TRUE;
  ask (&self->driver);
}

/* An engine may set itself up only at the first "isready", so no game is begun before that. */
static void
prepare (Driver *self)
{
  const SkRules *rules = sk_game_rules (self->driver.question.game);
  g_auto (GStrv) settings = sk_ugi_profile_settings (&self->profile, rules, self->program.options);

  if (self->configured)
    send_request (self, "uginewgame\nisready\n", "readyok", self->program.patience_ms, on_ready);
  else
    configure (self, settings, on_ready);
}

static void
on_best_move (Driver *self, const char *word)
{
  const SkGame *game = self->driver.question.game;
  SkVerdict verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps, word);

  if (verdict.refusal == SK_REFUSAL_NONE) {
    sk_driver_answer (&self->driver, (SkAnswer){ verdict.move });
  } else if (g_str_equal (word, "0000")) {
    forfeit (self, SK_ENDING_FORFEIT,
             sk_translate (self->program.language, "The engine gave no move"));
  } else {
    g_autofree char *reason = sk_verdict_sentence (&verdict, self->program.language);
    g_autofree char *move = truncate_text (word, MAX_QUOTED);
    g_autofree char *why = g_strdup_printf (
        sk_translate (self->program.language, "Illegal move “%s”. %s"), move, reason);

    forfeit (self, SK_ENDING_FORFEIT, why);
  }
}

static void
add_position (const SkGame *game, GString *lines)
{
  if (sk_game_has_usual_start (game))
    g_string_append (lines, "position startpos");
  else
    g_string_append_printf (lines, "position fen %s",
                            sk_position_text (sk_game_position_at (game, 0)).text);
  for (int ply = 0; ply < sk_game_ply (game); ply++) {
    g_string_append (lines, ply == 0 ? " moves " : " ");
    g_string_append (
        lines, sk_move_name (sk_game_position_at (game, ply), sk_game_move_at (game, ply)).text);
  }
}

static void
add_limit (GString *lines, const char *name, gint64 value)
{
  g_string_append_printf (lines, " %s %" G_GINT64_FORMAT, name, value);
}

static void
go (Driver *self)
{
  const SkProgram *program = &self->program;
  const SkClock *clock = self->driver.question.clock;
  gint64 allowed_ms =
      program->time_ms + (gint64) program->patience_ms * (program->time_ms ? 1 : UNTIMED_PATIENCE);
  g_autoptr (GString) lines = g_string_sized_new (1024);

  add_position (self->driver.question.game, lines);
  g_string_append (lines, "\ngo");
  if (program->nodes)
    add_limit (lines, "nodes", program->nodes);
  if (program->depth)
    add_limit (lines, "depth", program->depth);
  if (program->time_ms)
    add_limit (lines, "movetime", program->time_ms);
  if (sk_clock_is_used (clock)) {
    /* If the clock is running, the table's own timeout comes first. */
    allowed_ms = clock->left_us[self->driver.question.side] / 1000 + program->patience_ms;
    add_limit (lines, "p1time", sk_clock_allowance_ms (clock, SK_WHITE));
    add_limit (lines, "p2time", sk_clock_allowance_ms (clock, SK_BLACK));
    add_limit (lines, "p1inc", sk_clock_increment_ms (clock, SK_WHITE));
    add_limit (lines, "p2inc", sk_clock_increment_ms (clock, SK_BLACK));
  }
  g_string_append_c (lines, '\n');
  set_comment (self, NULL);
  send_request (self, lines->str, "bestmove", allowed_ms, on_best_move);
  sk_driver_begin (&self->driver);
}

/* Takes the next step towards an answer. Each reply before the move calls this again. */
static void
ask (SkDriver *driver)
{
  Driver *self = (Driver *) driver;
  gboolean running = self->process != NULL;

  if (driver->question.ask == SK_ASK_COUNT || (!running && !start (self, NULL)))
    sk_alarm_set (&self->alarm, 0);
  else if (running && !self->knows_game)
    prepare (self);
  else if (running)
    go (self);
}

/* An interrupted program may be hanging, so it is killed without a wait. */
static void
withdraw (SkDriver *driver)
{
  stop ((Driver *) driver, 0);
}

static void
new_game (SkDriver *driver)
{
  ((Driver *) driver)->knows_game = FALSE;
}

static void
clear (SkDriver *driver)
{
  Driver *self = (Driver *) driver;

  if (self->process != NULL)
    sk_process_send (self->process, "quit\n");
  stop (self, QUIT_MS);
  set_comment (self, NULL);
  sk_program_clear (&self->program);
  g_string_free (self->output, TRUE);
  sk_ugi_profile_clear (&self->profile);
}

void
sk_program_clear (SkProgram *program)
{
  g_strfreev (program->command);
  g_strfreev (program->options);
  g_free (program->folder);
}

SkDriver *
sk_program_driver_new (const SkProgram *program)
{
  static const SkDriverFuncs funcs = { ask, withdraw, new_game, clear };
  Driver *self = sk_driver_new (&funcs, sizeof *self);

  self->program = *program;
  self->program.command = g_strdupv (program->command);
  self->program.options = g_strdupv (program->options);
  self->program.folder = g_strdup (program->folder);
  self->output = g_string_new (NULL);
  self->alarm = (SkAlarm){ on_alarm, self };
  self->profile = sk_ugi_profile_new ();
  return &self->driver;
}

char *
sk_program_driver_output (SkDriver *driver)
{
  const GString *output = ((Driver *) driver)->output;

  return g_strchomp (g_utf8_make_valid (output->str, (gssize) output->len));
}

static void
wait_for_reply (Driver *self)
{
  while (self->awaited != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
check_settings (Driver *self, const char *file, const SkRules *rules, GError **error)
{
  g_auto (GStrv) settings = sk_ugi_profile_settings (&self->profile, rules, self->program.options);

  configure (self, settings, NULL);
  wait_for_reply (self);
  return sk_ugi_profile_check (&self->profile, settings, file, self->program.language, error);
}

char *
sk_program_check (const SkProgram *program, const SkRules *rules, GError **error)
{
  g_autoptr (SkDriver) driver = sk_program_driver_new (program);
  g_autofree char *file = g_filename_display_basename (program->command[0]);
  g_autofree char *own_name = NULL;
  g_autoptr (GString) name = NULL;
  Driver *self = (Driver *) driver;

  if (!start (self, error)) {
    g_prefix_error (error, "%s ",
                    sk_translate (program->language, "The program could not be started."));
    return NULL;
  }
  wait_for_reply (self);
  if (program->attended && self->process == NULL) {
    g_autofree char *output = sk_program_driver_output (driver);

    sk_ugi_refuse (error, "%s\n%s",
                   sk_translate (program->language, "It stopped at once, or does not speak UGI."),
                   output);
    return NULL;
  }
  if (self->introduced && self->process != NULL && !check_settings (self, file, rules, error))
    return NULL;

  own_name = self->profile.name ? truncate_text (self->profile.name, MAX_NAME) : NULL;
  name = g_string_new (own_name ? own_name : file);
  for (char **option = program->options; option && *option; option++)
    g_string_append_printf (name, " %s", *option);
  return g_utf8_make_valid (name->str, -1);
}
