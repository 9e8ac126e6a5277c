#include "core/base/job.h"

/* Each job has a letter, and the owner is a log of what it has heard. */
typedef struct {
  char letter;
  int turns;
  gboolean until_cancelled;
} Work;

static int unfreed;
static gboolean is_spinning; /* Atomic */

static void
run (gpointer data, SkJob *job)
{
  Work *work = data;

  if (--work->turns > 0)
    sk_job_yield (job);
  g_atomic_int_set (&is_spinning, work->until_cancelled);
  while (work->until_cancelled && !g_cancellable_is_cancelled (sk_job_cancellable (job)))
    sk_job_report (job, "?", 1);
}

static void
log_begin (gpointer log, gpointer work)
{
  g_string_append_c (log, ((Work *) work)->letter);
}

static void
log_done (gpointer log, gpointer work)
{
  g_string_append_c (log, g_ascii_toupper (((Work *) work)->letter));
}

static void
log_progress (gpointer log, gconstpointer letter)
{
  g_string_append_c (log, *(const char *) letter);
}

static void
work_free (gpointer work)
{
  unfreed--;
  g_free (work);
}

static const SkJobFuncs logs_results = { run, log_done, work_free, .progress = log_progress };
static const SkJobFuncs logs_turns = { run, .free = work_free, .begin = log_begin };

static Work *
work_new (Work work)
{
  unfreed++;
  return g_memdup2 (&work, sizeof work);
}

static void
finish_all (void)
{
  while (unfreed > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_slot_holds_the_latest_job (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  SkJob *job = NULL;

  sk_job_start (&job, &logs_results, work_new ((Work){ 'a' }), log);
  sk_job_start (&job, &logs_results, work_new ((Work){ 'b' }), log);
  g_assert_nonnull (job);
  finish_all ();
  g_assert_null (job);
  g_assert_cmpstr (log->str, ==, "B");
}

static void
test_a_cancelled_job_is_not_heard (void)
{
  static SkJobQueue queue = { 1 };
  g_autoptr (GString) log = g_string_new (NULL);
  SkJob *running = NULL, *waiting = NULL;

  sk_job_enqueue (&queue, NULL, &running, &logs_results, work_new ((Work){ 'a', 9, TRUE }), log);
  sk_job_enqueue (&queue, NULL, &waiting, &logs_results, work_new ((Work){ 'b' }), log);
  sk_job_enqueue (&queue, NULL, NULL, &logs_results, work_new ((Work){ 'c' }), log);
  while (!g_atomic_int_get (&is_spinning))
    g_thread_yield ();
  sk_job_cancel (&waiting);
  g_assert_cmpuint (queue.waiting.length, ==, 1);
  sk_job_cancel (&running);
  finish_all ();
  g_assert_cmpstr (log->str, ==, "C");
}

static void
test_clients_take_turns (void)
{
  static SkJobQueue queue = { 1, .low_priority = TRUE };
  g_autoptr (GString) log = g_string_new (NULL);

  for (const char *letter = "abcdxy"; *letter; letter++)
    sk_job_enqueue (&queue, *letter < 'x' ? "greedy" : "modest", NULL, &logs_turns,
                    work_new ((Work){ *letter }), log);
  finish_all ();
  g_assert_cmpstr (log->str, ==, "abxcyd");
}

static void
test_a_long_job_yields (void)
{
  static SkJobQueue queue = { 1 };
  g_autoptr (GString) log = g_string_new (NULL);

  sk_job_enqueue (&queue, NULL, NULL, &logs_turns, work_new ((Work){ 'a', 4 }), log);
  sk_job_enqueue (&queue, NULL, NULL, &logs_turns, work_new ((Work){ 'b', 2 }), log);
  finish_all ();
  g_assert_cmpstr (log->str, ==, "ababaa");
}

static void
count_up (gpointer unused, SkJob *job)
{
  for (const char *digit = "123456789"; *digit; digit++)
    sk_job_report (job, digit, 1);
}

static void
test_the_last_progress_comes_before_the_result (void)
{
  static const SkJobFuncs funcs = { count_up, log_done, work_free, .progress = log_progress };
  g_autoptr (GString) log = g_string_new (NULL);

  sk_job_start (NULL, &funcs, work_new ((Work){ 'a' }), log);
  finish_all ();
  g_assert_true (g_str_has_suffix (log->str, "9A"));
}

static void
test_waiting_gives_the_result_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  SkJob *job = NULL;

  sk_job_start (&job, &logs_results, work_new ((Work){ 'a' }), log);
  sk_job_wait (&job);
  g_assert_null (job);
  g_assert_cmpstr (log->str, ==, "A");
  finish_all ();
  g_assert_cmpstr (log->str, ==, "A");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/slot", test_a_slot_holds_the_latest_job);
  g_test_add_func ("/job/cancel", test_a_cancelled_job_is_not_heard);
  g_test_add_func ("/job/turns", test_clients_take_turns);
  g_test_add_func ("/job/yield", test_a_long_job_yields);
  g_test_add_func ("/job/progress", test_the_last_progress_comes_before_the_result);
  g_test_add_func ("/job/wait", test_waiting_gives_the_result_once);
  return g_test_run ();
}
