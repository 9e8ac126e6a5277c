/* The computer's driver, asked directly with no table. */
#include "core/table/drivers/computer-driver.h"
#include "tests/support/support.h"

#define WHITE_LEADS "bbbbbb/bbbbb./....../....../wwwwww/wwwwww w 0"

/* A game against a remote seat. All of these share a queue with one thread. */
typedef struct {
  SkGameState *state;
  SkDriver *driver;
  int starts, answers; /* How many of each the callback has had */
  SkAnswer answer;
} Seat;

static void
seat_clear (Seat *seat)
{
  sk_driver_unref (seat->driver);
  sk_game_state_free (seat->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Seat, seat_clear)

static Seat
seat_computer (SkSide side, const char *position)
{
  SkSeat seats[2] = { { SK_SEAT_REMOTE, 0, "Ani" }, { SK_SEAT_REMOTE, 0, "Ani" } };
  Seat seat = { 0 };

  seats[side] = (SkSeat){ SK_SEAT_COMPUTER, 3 };
  seat.state = sk_game_state_new (sk_test_game (SK_RULES_DEFAULT, position, ""), seats,
                                  (SkTimeControl){ 60000 });
  seat.driver = sk_computer_driver_new (seat.state);
  return seat;
}

/* Moves against a person are made one at a time. */
static Seat
seat_in_line (void)
{
  Seat seat = seat_computer (SK_WHITE, NULL);

  seat.state->seats[SK_BLACK].kind = SK_SEAT_PERSON;
  return seat;
}

static void
on_answer (gpointer data, const SkAnswer *answer)
{
  Seat *seat = data;

  if (answer == NULL) {
    g_assert_cmpint (seat->driver->state, ==, SK_DRIVER_THINKING);
    seat->starts++;
  } else {
    seat->answer = *answer;
    seat->answers++;
  }
}

static void
ask (Seat *seat, SkAsk ask)
{
  SkSide side = seat->state->seats[SK_WHITE].kind == SK_SEAT_COMPUTER ? SK_WHITE : SK_BLACK;

  sk_driver_ask (seat->driver, (SkQuestion){ ask, seat->state->game, side, &seat->state->clock },
                 on_answer, seat);
}

static void
await_answer (Seat *seat)
{
  while (seat->driver->state != SK_DRIVER_IDLE)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_answers_with_a_move (void)
{
  g_auto (Seat) seat = seat_computer (SK_WHITE, NULL);

  ask (&seat, SK_ASK_MOVE);
  g_assert_cmpint (seat.driver->state, ==, SK_DRIVER_THINKING);
  g_assert_cmpint (seat.answers, ==, 0);
  await_answer (&seat);
  g_assert_cmpint (seat.answers, ==, 1);
  g_assert_cmpint (seat.answer.forfeit, ==, SK_ENDING_NONE);
  g_assert_cmpint (sk_game_judge (seat.state->game, seat.answer.move).refusal, ==, SK_REFUSAL_NONE);
  g_assert_cmpint (sk_game_ply (seat.state->game), ==, 0);
}

static void
test_answers_an_offer_of_a_count (void)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    g_auto (Seat) seat = seat_computer (side, WHITE_LEADS);

    ask (&seat, SK_ASK_COUNT);
    await_answer (&seat);
    g_assert_cmpint (seat.answer.accept, ==, side == SK_WHITE);
  }
}

/* The queue runs in order, so the last answer comes after any that the others would have had. */
static void
test_a_withdrawn_question_is_never_answered (void)
{
  g_auto (Seat) running = seat_in_line ();
  g_auto (Seat) waiting = seat_in_line ();
  g_auto (Seat) last = seat_in_line ();

  ask (&running, SK_ASK_MOVE);
  ask (&waiting, SK_ASK_MOVE);
  ask (&last, SK_ASK_MOVE);
  sk_driver_withdraw (running.driver);
  sk_driver_withdraw (waiting.driver);
  await_answer (&last);
  g_assert_cmpint (running.answers + waiting.answers + waiting.starts, ==, 0);

  ask (&running, SK_ASK_MOVE);
  await_answer (&running);
  g_assert_cmpint (running.answers, ==, 1);
}

/* A table runs the clock only while the driver's state is SK_DRIVER_THINKING. */
static void
test_is_not_thinking_while_it_waits_in_the_queue (void)
{
  g_auto (Seat) first = seat_in_line ();
  g_auto (Seat) second = seat_in_line ();

  ask (&first, SK_ASK_MOVE);
  ask (&second, SK_ASK_MOVE);
  while (first.answers == 0) {
    g_assert_cmpint (second.driver->state, ==, SK_DRIVER_DELAYED);
    g_main_context_iteration (NULL, TRUE);
  }
  await_answer (&second);
  g_assert_cmpint (second.starts, ==, 1);
  g_assert_cmpint (second.answers, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/computer-driver/move", test_answers_with_a_move);
  g_test_add_func ("/computer-driver/count", test_answers_an_offer_of_a_count);
  g_test_add_func ("/computer-driver/withdrawn", test_a_withdrawn_question_is_never_answered);
  g_test_add_func ("/computer-driver/queue", test_is_not_thinking_while_it_waits_in_the_queue);
  return g_test_run ();
}
