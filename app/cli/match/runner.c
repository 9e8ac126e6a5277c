#include "app/cli/match/runner.h"

#include <math.h>
#include <unistd.h>

#include "core/base/catalogue.h"
#include "core/base/durable-file.h"
#include "core/engine/openings.h"
#include "core/table/table.h"

/* Progress goes to a file or a pipe this often, and to a terminal after every game. */
#define LOG_INTERVAL (10 * G_USEC_PER_SEC)
#define ERASE_LINE "\r\033[K"

typedef struct {
  SkMatchRunner *series;
  gboolean on_terminal, stopped;
  int next_pair;
  gint64 last_logged;
} Run;

/* One of the places at which games are played side by side, with its own two processes. */
typedef struct {
  Run *run;
  SkDriver *drivers[2]; /* By program */
  int index;            /* Of its game, from 0. In an even one the first program is White. */
  int half_points;      /* The first program's, in this pair */
  gboolean seeking;     /* A thread is finding its opening */
  SkGame *opening;
  SkGame *first_game; /* Of this pair, once it is over */
  SkTable *table;
} Place;

char *
sk_match_runner_summary (const SkMatchRunner *series)
{
  const SkMatchScore *score = &series->score;
  SkElo elo = sk_match_elo (score);
  char percent[G_ASCII_DTOSTR_BUF_SIZE];
  char ratio[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text = g_string_new (NULL);

  g_string_printf (text, "+%d =%d -%d  %s%%  Elo %+.0f [%+.0f, %+.0f]", score->games[2],
                   score->games[1], score->games[0],
                   g_ascii_formatd (percent, sizeof percent, "%.1f", 100 * sk_match_share (score)),
                   elo.estimate, elo.low, elo.high);
  if (series->sprt)
    g_string_append_printf (
        text, "  LLR %s",
        g_ascii_formatd (ratio, sizeof ratio, "%+.2f",
                         sk_match_likelihood_ratio (score, series->elo0, series->elo1)));
  return g_string_free (text, FALSE);
}

static void
show_progress (Run *run)
{
  g_autofree char *summary = sk_match_runner_summary (run->series);
  int played = sk_match_games (&run->series->score);

  if (run->on_terminal) {
    fprintf (stderr, ERASE_LINE "%d/%d  %s", played, run->series->games, summary);
  } else if (g_get_monotonic_time () - run->last_logged >= LOG_INTERVAL) {
    fprintf (stderr, "%d/%d  %s\n", played, run->series->games, summary);
    run->last_logged = g_get_monotonic_time ();
  }
}

static void
write_record (Place *place, const char *offence)
{
  SkMatchRunner *series = place->run->series;
  g_autoptr (SkRecord) record = sk_table_to_record (place->table, series->language);
  g_autofree char *round = g_strdup_printf ("%d", place->index + 1);
  g_autoptr (GString) text = g_string_new (NULL);

  sk_record_add_tag (record, "Round", round);
  /* The record has the cause of any loss but that on the clock. */
  if (offence != NULL && sk_table_forfeit_cause (place->table) == NULL)
    sk_record_add_comment (record, sk_record_node_at (record, sk_game_ply (record->game)), offence);
  sk_record_write (record, text);
  if (!sk_file_append (series->records, g_string_append_c (text, '\n')->str, &series->write_error))
    place->run->stopped = TRUE;
}

/* Counts and tells a forfeit by the program @loser, if the game was one, and returns its words. */
static char *
note_offence (Place *place, int loser)
{
  SkMatchRunner *series = place->run->series;
  const char *why = sk_table_forfeit_cause (place->table);
  char *offence;

  if (sk_game_result (sk_table_game (place->table)).reason == SK_ENDING_TIMEOUT)
    why = sk_translate (series->language, "The engine did not answer in time");
  if (why == NULL)
    return NULL;
  series->forfeits[loser]++;
  offence = g_strdup_printf ("%s: %s", series->names[loser], why);
  fputs (place->run->on_terminal ? ERASE_LINE : "", stderr);
  fprintf (stderr, sk_translate (series->language, "Game %d is forfeited by %s\n"),
           place->index + 1, offence);
  return offence;
}

static gboolean
have_same_moves (const SkGame *a, const SkGame *b)
{
  for (int ply = 0; ply < MIN (sk_game_ply (a), sk_game_ply (b)); ply++)
    if (!sk_move_equal (sk_game_move_at (a, ply), sk_game_move_at (b, ply)))
      return FALSE;
  return sk_game_ply (a) == sk_game_ply (b);
}

static void
score_game (Place *place)
{
  SkMatchRunner *series = place->run->series;
  const SkGame *game = sk_table_game (place->table);
  SkSide winner = sk_game_result (game).winner;
  int half_points = winner == SK_NOBODY ? 1 : 2 * (winner == (SkSide) (place->index % 2));
  g_autofree char *offence = note_offence (place, half_points > 0);

  series->score.games[half_points]++;
  place->half_points += half_points;
  if (series->records >= 0)
    write_record (place, offence);
  if (place->index % 2 == 0) {
    sk_game_free (place->first_game);
    place->first_game = sk_game_copy (game);
  } else {
    series->twin_pairs += offence == NULL && have_same_moves (game, place->first_game);
    series->score.pairs[place->half_points]++;
    if (series->sprt && fabs (sk_match_likelihood_ratio (&series->score, series->elo0,
                                                         series->elo1)) >= SK_SPRT_BOUND)
      place->run->stopped = TRUE;
  }
  show_progress (place->run);
}

static void
start_game (Place *place)
{
  const SkMatchRunner *series = place->run->series;
  SkSetup setup = { series->rules, .time = series->time, .opening = place->opening,
                    .terms.starts_at_once = TRUE };

  for (int i = 0; i < 2; i++) {
    SkSide side = (SkSide) ((place->index + i) % 2);

    setup.seats[side] = (SkSeat){ SK_SEAT_PROGRAM, .name = series->names[i] };
    setup.drivers[side] = place->drivers[i];
    setup.time.favoured = side;
  }
  place->table = sk_table_new_unkept (&setup);
}

static void
find_opening (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Place *place = data;
  const SkMatchRunner *series = place->run->series;

  g_task_return_pointer (
      task, sk_opening_new (&series->rules, (guint32) series->seed, (guint32) place->index / 2),
      NULL);
}

static void
on_opening_found (GObject *source, GAsyncResult *result, gpointer data)
{
  Place *place = data;

  place->seeking = FALSE;
  place->opening = g_task_propagate_pointer (G_TASK (result), NULL);
  if (!place->run->stopped)
    start_game (place);
}

static void
start_pair (Place *place)
{
  g_autoptr (GTask) task = NULL;

  g_clear_pointer (&place->opening, sk_game_free);
  place->index = 2 * place->run->next_pair++;
  place->half_points = 0;
  place->seeking = place->index < place->run->series->games;
  if (!place->seeking)
    return;
  task = g_task_new (NULL, NULL, on_opening_found, place);
  g_task_set_task_data (task, place, NULL);
  g_task_run_in_thread (task, find_opening);
}

/* Moves on from a game that has ended, and returns whether anything is still going on here. A
 * verdict, once reached, is not to be undone by the games that were still being played. */
static gboolean
attend (Place *place)
{
  if (place->run->stopped) {
    g_clear_object (&place->table);
  } else if (place->table != NULL && sk_table_status (place->table) == SK_STATUS_OVER) {
    score_game (place);
    g_clear_object (&place->table);
    if (++place->index % 2 == 1 && place->index < place->run->series->games)
      start_game (place);
    else
      start_pair (place);
  }
  return place->seeking || place->table != NULL;
}

void
sk_match_runner_run (SkMatchRunner *series)
{
  int jobs = MIN (series->jobs, (series->games + 1) / 2), busy = jobs;
  g_autofree Place *places = g_new (Place, jobs);
  Run run = { series, isatty (STDERR_FILENO), .last_logged = g_get_monotonic_time () };

  for (int i = 0; i < jobs; i++) {
    places[i] = (Place){ &run,
                         { sk_program_driver_new (&series->programs[0]),
                           sk_program_driver_new (&series->programs[1]) } };
    start_pair (&places[i]);
  }
  while (busy > 0) {
    g_main_context_iteration (NULL, TRUE);
    run.stopped |= series->interrupted;
    busy = 0;
    for (int i = 0; i < jobs; i++)
      busy += attend (&places[i]);
  }
  for (int i = 0; i < jobs; i++) {
    sk_game_free (places[i].opening);
    sk_game_free (places[i].first_game);
    sk_driver_unref (places[i].drivers[0]);
    sk_driver_unref (places[i].drivers[1]);
  }
  fputs (run.on_terminal ? ERASE_LINE : "", stderr);
}
