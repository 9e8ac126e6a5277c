#include "core/table/drivers/computer-driver.h"

#include "core/base/job.h"
#include "core/engine/computer.h"

#define MAX_QUICK_NODES 20000    /* Up to here a move takes a few milliseconds */
#define LEAST_MS_FOR_OFFERS 2000 /* Judging a game takes time from its clock */

typedef struct {
  SkDriver driver;
  const SkGameState *state;
  SkJob *job;
} Computer;

/* The job's data: copies of what the search needs, and its answer. */
typedef struct {
  SkAsk ask;
  SkSide side;
  int rating;
  gboolean faces_person; /* Only a person gets offers */
  gboolean played_out;   /* Its resignation has been turned down */
  int last_offer;
  guint32 seed; /* One for a whole game */
  SkGame *game;
  SkTimeLeft time; /* Zero with no clock */
  SkAnswer answer;
} Search;

static void
search_free (gpointer search)
{
  sk_game_free (((Search *) search)->game);
  g_free (search);
}

/* The time is read only now, since the clock stands while the job waits. */
static void
begin (gpointer computer, gpointer data)
{
  const SkClock *clock = &((Computer *) computer)->state->clock;
  Search *search = data;

  if (sk_clock_is_used (clock))
    search->time = (SkTimeLeft){ MAX (1, sk_clock_allowance_ms (clock, search->side)),
                                 sk_clock_increment_ms (clock, search->side) };
  sk_driver_begin (computer);
}

static SkOffer
choose_offer (const Search *search, GCancellable *cancellable)
{
  /* Giving up before both sides have moved would call the game off. */
  if (!search->played_out && sk_game_ply (search->game) >= 2 &&
      sk_computer_offers_resignation (search->game, search->side, search->rating, cancellable))
    return SK_OFFER_RESIGNATION;
  if (sk_computer_offers_count (search->game, search->last_offer, cancellable))
    return SK_OFFER_COUNT;
  return SK_OFFER_NOTHING;
}

static void
move_against_person (Search *search, const SkTimeLeft *time, GCancellable *cancellable)
{
  search->answer.move = sk_computer_move_against_person (search->game, search->rating, search->seed,
                                                         time, cancellable);
  if (time != NULL && time->left_ms < LEAST_MS_FOR_OFFERS)
    return;
  sk_game_play (search->game, search->answer.move);
  search->answer.offer = choose_offer (search, cancellable);
}

static void
think (gpointer data, SkJob *job)
{
  GCancellable *cancellable = sk_job_cancellable (job);
  Search *search = data;
  const SkTimeLeft *time = search->time.left_ms > 0 ? &search->time : NULL;

  if (search->ask == SK_ASK_COUNT)
    search->answer.accept =
        sk_computer_accepts_count (search->game, search->side, search->rating, cancellable);
  else if (search->faces_person)
    move_against_person (search, time, cancellable);
  else
    search->answer.move =
        sk_computer_rated_move (search->game, search->rating, search->seed, time, cancellable);
}

static void
answer (gpointer driver, gpointer search)
{
  sk_driver_answer (driver, ((Search *) search)->answer);
}

/* Three queues, so that neither a person nor a quick level waits behind a long search. A thread
 * gets one job for each turn of the main loop, so quick moves need many, although each is seldom
 * busy. */
static SkJobQueue *
queue_for (const SkGameState *state, SkSide side)
{
  static SkJobQueue against_people = { 1 }, quick = { 16 };
  static SkJobQueue slow = { SK_THREAD_PER_PROCESSOR, .low_priority = TRUE };

  if (sk_game_state_has_seat (state, SK_SEAT_PERSON))
    return &against_people;
  return sk_game_state_search_nodes (state, side) <= MAX_QUICK_NODES ? &quick : &slow;
}

static void
ask (SkDriver *driver)
{
  static const SkJobFuncs funcs = { think, answer, search_free, begin };
  Computer *self = (Computer *) driver;
  const SkGameState *state = self->state;
  SkSide side = driver->question.side;
  Search search = {
    .ask = driver->question.ask,
    .side = side,
    .rating = sk_seat_rating (&state->seats[side], sk_game_rules (state->game)),
    .faces_person = sk_game_state_has_seat (state, SK_SEAT_PERSON),
    .played_out = state->resignation != SK_RESIGNATION_UNOFFERED,
    .last_offer = state->computer_offer_ply ? state->computer_offer_ply : SK_NEVER_OFFERED,
    .seed = g_str_hash (state->id.text),
    .game = sk_game_copy (state->game),
  };
  /* A guest can take any number of names. */
  const char *client = state->terms.guest ? sk_quota_client (state->terms.quota)
                                          : state->seats[sk_side_other (side)].name;

  sk_job_enqueue (queue_for (state, side), client, &self->job, &funcs,
                  g_memdup2 (&search, sizeof search), self);
}

static void
withdraw (SkDriver *driver)
{
  sk_job_cancel (&((Computer *) driver)->job);
}

SkDriver *
sk_computer_driver_new (const SkGameState *state)
{
  static const SkDriverFuncs funcs = { ask, withdraw };
  Computer *self = sk_driver_new (&funcs, sizeof *self);

  self->state = state;
  return &self->driver;
}

gboolean
sk_computer_is_overloaded (const SkGameState *state, SkSide side)
{
  return queue_for (state, side)->waiting.length >= SK_MAX_WAITING_MOVES;
}
