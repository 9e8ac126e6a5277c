#include "app/cli/match/runner.h"

#include <math.h>
#include <unistd.h>

#include "core/base/durable-file.h"
#include "core/base/job.h"
#include "core/base/translate.h"
#include "core/contest/director/openings.h"
#include "core/engine/levels.h"
#include "core/engine/transposition.h"
#include "core/table/table.h"

/* Progress goes to a file or a pipe this often, and to a terminal after every game. */
#define LOG_INTERVAL (10 * G_USEC_PER_SEC)
#define ERASE_LINE "\r\033[K"

/* A slot plays one pair of games at a time, and has its own process for each program. */
typedef struct {
  SkMatchRunner *match;
  SkDriver *drivers[2]; /* By program */
  int index;            /* The game's, from 0. The first program is White if it is even. */
  int half_points;      /* The first program's, in this pair */
  SkJob *opening_job;
  SkGame *opening;
  SkGame *first_game; /* Of this pair, once it is over */
  SkTable *table;
} Slot;

char *
sk_match_runner_summary (const SkMatchRunner *match)
{
  const SkMatchScore *score = &match->score;
  SkElo elo = sk_match_elo (score);
  char percent[G_ASCII_DTOSTR_BUF_SIZE];
  char ratio[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text = g_string_new (NULL);

  g_string_printf (text, "+%d =%d -%d  %s%%  Elo %+.0f [%+.0f, %+.0f]", score->games[2],
                   score->games[1], score->games[0],
                   g_ascii_formatd (percent, sizeof percent, "%.1f", 100 * sk_match_share (score)),
                   elo.estimate, elo.low, elo.high);
  if (match->sprt)
    g_string_append_printf (
        text, "  LLR %s",
        g_ascii_formatd (ratio, sizeof ratio, "%+.2f",
                         sk_match_likelihood_ratio (score, match->elo[0], match->elo[1])));
  return g_string_free (text, FALSE);
}

static void
show_progress (SkMatchRunner *match)
{
  g_autofree char *summary = sk_match_runner_summary (match);
  int played = sk_match_games (&match->score);

  if (match->on_terminal) {
    fprintf (stderr, ERASE_LINE "%d/%d  %s", played, match->games, summary);
  } else if (g_get_monotonic_time () - match->last_logged >= LOG_INTERVAL) {
    fprintf (stderr, "%d/%d  %s\n", played, match->games, summary);
    match->last_logged = g_get_monotonic_time ();
  }
}

static void
write_record (Slot *slot, const char *forfeit)
{
  SkMatchRunner *match = slot->match;
  g_autoptr (SkRecord) record = sk_table_to_record (slot->table, sk_language_current ());
  g_autofree char *round = g_strdup_printf ("%d", slot->index + 1);
  g_autoptr (GString) text = g_string_new (NULL);

  sk_record_add_tag (record, "Round", round);
  /* The record already has the cause of every forfeit, except a loss on time. */
  if (forfeit != NULL && sk_table_forfeit_cause (slot->table) == NULL)
    sk_record_add_comment (record, sk_record_node_at (record, sk_game_ply (record->game)), forfeit);
  sk_record_write (record, text);
  if (!sk_file_append (match->records, g_string_append_c (text, '\n')->str, &match->write_error))
    match->stopped = TRUE;
}

/* If the program @loser forfeited the game, counts and prints that, and returns the cause. */
static char *
report_forfeit (Slot *slot, int loser)
{
  SkMatchRunner *match = slot->match;
  const char *why = sk_table_forfeit_cause (slot->table);
  char *forfeit;

  if (sk_game_result (sk_table_game (slot->table)).reason == SK_ENDING_TIMEOUT)
    why = sk_translate (sk_language_current (), "The engine did not answer in time");
  if (why == NULL)
    return NULL;
  match->forfeits[loser]++;
  forfeit = g_strdup_printf ("%s: %s", match->names[loser], why);
  fputs (match->on_terminal ? ERASE_LINE : "", stderr);
  fprintf (stderr, sk_translate (sk_language_current (), "Game %d is forfeited by %s\n"),
           slot->index + 1, forfeit);
  return forfeit;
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
score_game (Slot *slot)
{
  SkMatchRunner *match = slot->match;
  const SkGame *game = sk_table_game (slot->table);
  SkSide side = (SkSide) (slot->index % 2), winner = sk_game_result (game).winner;
  int half_points = winner == SK_NOBODY ? 1 : 2 * (winner == side);
  g_autofree char *forfeit = report_forfeit (slot, half_points > 0);

  match->score.games[half_points]++;
  slot->half_points += half_points;
  if (match->records >= 0)
    write_record (slot, forfeit);
  if (slot->index % 2 == 0) {
    sk_game_free (slot->first_game);
    slot->first_game = sk_game_copy (game);
  } else {
    match->twin_pairs += forfeit == NULL && have_same_moves (game, slot->first_game);
    match->score.pairs[slot->half_points]++;
    if (match->sprt && fabs (sk_match_likelihood_ratio (&match->score, match->elo[0],
                                                        match->elo[1])) >= SK_SPRT_BOUND)
      match->stopped = TRUE;
  }
  if (match->on_game_over != NULL)
    match->on_game_over (match, side, sk_table_seat (slot->table, sk_side_other (side))->rating,
                         half_points);
  else
    show_progress (match);
}

static void
start_game (Slot *slot)
{
  const SkMatchRunner *match = slot->match;
  SkSetup setup = { match->rules, .time = match->time, .opening = slot->opening,
                    .terms.starts_at_once = TRUE };

  for (int i = 0; i < 2; i++) {
    SkSide side = (SkSide) ((slot->index + i) % 2);

    setup.seats[side] = (SkSeat){ SK_SEAT_PROGRAM, .name = match->names[i] };
    setup.drivers[side] = slot->drivers[i];
    setup.time.favoured = side;
  }
  if (match->computer_rating != 0)
    setup.seats[setup.time.favoured] =
        (SkSeat){ SK_SEAT_COMPUTER, sk_level_nearest (&match->rules, match->computer_rating),
                  .rating = match->computer_rating };
  /* The computer takes its seed from the id. */
  g_snprintf (setup.id.text, sizeof setup.id.text, "%08x",
              (guint32) sk_mix ((guint64) match->seed << 32 | (guint32) slot->index));
  slot->table = sk_table_new_unkept (&setup);
}

static void
on_opening_found (gpointer owner, SkGame *opening)
{
  Slot *slot = owner;

  slot->opening = opening;
  if (!slot->match->stopped)
    start_game (slot);
}

static void
start_pair (Slot *slot)
{
  SkMatchRunner *match = slot->match;
  int pair = match->next_pair++;

  g_clear_pointer (&slot->opening, sk_game_free);
  slot->index = 2 * pair;
  slot->half_points = 0;
  sk_opening_start_search (&slot->opening_job, &match->rules, (guint32) match->seed, (guint32) pair,
                           on_opening_found, slot);
}

/* Starts the next game if one has ended, and returns whether the slot is still busy. Games that
 * are running when the match stops are dropped, so that they cannot undo the test's verdict. */
static gboolean
advance (Slot *slot, gboolean may_start)
{
  SkMatchRunner *match = slot->match;

  if (!match->stopped && slot->table != NULL && sk_table_status (slot->table) == SK_STATUS_OVER) {
    score_game (slot);
    g_clear_object (&slot->table);
    if (++slot->index % 2 == 1 && slot->index < match->games)
      start_game (slot);
  }
  if (match->stopped)
    g_clear_object (&slot->table);
  else if (may_start && !slot->opening_job && !slot->table && 2 * match->next_pair < match->games)
    start_pair (slot);
  return slot->opening_job != NULL || slot->table != NULL;
}

void
sk_match_runner_run (SkMatchRunner *match)
{
  int jobs = MIN (match->jobs, (match->games + 1) / 2), busy = jobs;
  g_autofree Slot *slots = g_new (Slot, jobs);

  match->on_terminal = isatty (STDERR_FILENO);
  match->last_logged = g_get_monotonic_time ();
  for (int i = 0; i < jobs; i++) {
    slots[i] = (Slot){ match };
    for (int program = 0; program < 2 && match->programs[program].command; program++)
      slots[i].drivers[program] = sk_program_driver_new (&match->programs[program]);
    advance (&slots[i], i < match->job_limit);
  }
  while (busy > 0) {
    g_main_context_iteration (NULL, TRUE);
    match->stopped |= match->interrupted;
    busy = 0;
    for (int i = 0; i < jobs; i++)
      busy += advance (&slots[i], i < match->job_limit);
  }
  for (int i = 0; i < jobs; i++) {
    sk_game_free (slots[i].opening);
    sk_game_free (slots[i].first_game);
    sk_driver_unref (slots[i].drivers[0]);
    g_clear_pointer (&slots[i].drivers[1], sk_driver_unref);
  }
  fputs (match->on_terminal ? ERASE_LINE : "", stderr);
}
