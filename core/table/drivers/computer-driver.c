#include "core/table/drivers/computer-driver.h"

#include "core/engine/offers.h"

#define MAX_QUICK_LEVEL 7        /* Up to here a move takes milliseconds */
#define LEAST_MS_FOR_OFFERS 2000 /* Judging a game takes time from its clock */

typedef struct {
  SkDriver driver;
  const SkGameState *state;
  GCancellable *cancellable;
} Computer;

/* A question, with copies for the thread. */
typedef struct {
  Computer *computer; /* Not the thread's to use */
  SkAsk ask;
  SkSide side;
  int level, rating;
  gboolean faces_person; /* Programs written for release 1.0 expect no offers */
  gboolean played_out;   /* Its resignation has been turned down */
  int last_offer;
  guint32 seed; /* One for a whole game */
  SkGame *game;
  SkTimeLeft time; /* Zero with no clock */
  SkAnswer answer;
} Thought;

static void
thought_free (gpointer thought)
{
  sk_game_free (((Thought *) thought)->game);
  g_free (thought);
}

static void
begin (gpointer data)
{
  Thought *thought = data;
  const SkClock *clock = &thought->computer->state->clock;

  if (sk_clock_is_used (clock))
    thought->time = (SkTimeLeft){ MAX (1, sk_clock_allowance_ms (clock, thought->side)),
                                  sk_clock_increment_ms (clock, thought->side) };
  sk_driver_begin (&thought->computer->driver);
}

static SkOffer
choose_offer (const Thought *thought, GCancellable *cancellable)
{
  /* Giving up before both sides have moved would call the game off. */
  if (!thought->played_out && sk_game_ply (thought->game) >= 2 &&
      sk_computer_offers_resignation (thought->game, thought->side, thought->level, cancellable))
    return SK_OFFER_RESIGNATION;
  if (sk_computer_offers_count (thought->game, thought->last_offer, cancellable))
    return SK_OFFER_COUNT;
  return SK_OFFER_NOTHING;
}

static void
move_with_manners (Thought *thought, const SkTimeLeft *time, GCancellable *cancellable)
{
  thought->answer.move = sk_computer_move_against_person (thought->game, thought->rating,
                                                          thought->seed, time, cancellable);
  if (time != NULL && time->left_ms < LEAST_MS_FOR_OFFERS)
    return;
  sk_game_play (thought->game, thought->answer.move);
  thought->answer.offer = choose_offer (thought, cancellable);
}

static void
think (gpointer data, GCancellable *cancellable)
{
  Thought *thought = data;
  const SkTimeLeft *time = thought->time.left_ms > 0 ? &thought->time : NULL;

  if (thought->ask == SK_ASK_COUNT)
    thought->answer.accept =
        sk_computer_accepts_count (thought->game, thought->side, thought->level, cancellable);
  else if (thought->faces_person)
    move_with_manners (thought, time, cancellable);
  else
    thought->answer.move =
        sk_computer_rated_move (thought->game, thought->rating, thought->seed, time, cancellable);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer driver)
{
  const Thought *thought = sk_thinker_finish (result);

  if (thought == NULL)
    return;
  g_clear_object (&((Computer *) driver)->cancellable);
  sk_driver_answer (driver, thought->answer);
}

static void
ask (SkDriver *driver)
{
  static const SkWorkFuncs funcs = { think, begin, thought_free };
  Computer *self = (Computer *) driver;
  const SkGameState *state = self->state;
  SkSide side = driver->question.side;
  const SkSeat *seat = &state->seats[side];
  Thought thought = {
    .computer = self,
    .ask = driver->question.ask,
    .side = side,
    .level = seat->level,
    .rating =
        seat->rating ? seat->rating : sk_level_rating (sk_game_rules (state->game), seat->level),
    .faces_person = sk_game_state_has_seat (state, SK_SEAT_PERSON),
    .played_out = state->resignation != SK_RESIGNATION_UNOFFERED,
    .last_offer = state->computer_offer_ply ? state->computer_offer_ply : SK_NEVER_OFFERED,
    .seed = g_str_hash (state->id.text),
    .game = sk_game_copy (state->game),
  };

  self->cancellable = g_cancellable_new ();
  sk_thinker_run_async (sk_computer_lane (state, side), state->seats[sk_side_other (side)].name,
                        &funcs, g_memdup2 (&thought, sizeof thought), self->cancellable, on_thought,
                        self);
}

static void
withdraw (SkDriver *driver)
{
  Computer *self = (Computer *) driver;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

SkDriver *
sk_computer_driver_new (const SkGameState *state)
{
  static const SkDriverFuncs funcs = { ask, withdraw };
  Computer *self = sk_driver_new (&funcs, sizeof *self);

  self->state = state;
  return &self->driver;
}

SkLane
sk_computer_lane (const SkGameState *state, SkSide side)
{
  if (sk_game_state_has_seat (state, SK_SEAT_PERSON))
    return SK_LANE_PERSON;
  return state->seats[side].level <= MAX_QUICK_LEVEL ? SK_LANE_QUICK : SK_LANE_SLOW;
}
