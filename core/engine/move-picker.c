#include "core/engine/move-picker.h"

#define HISTORY_LIMIT (SK_MAX_MERIT / 2)

#define RECAPTURE_RANK 4000
#define NETWORK_SAY 4 /* Beside the cut-offs', in the order of steps */

/* The root shares the row of the last point, which does no harm. */
static int
reply_row (const SkSearchNode *node)
{
  return node->arrival.to % SK_MAX_POINTS;
}

int
sk_step_merit (const SkWorker *worker, const SkSearchNode *node, SkMove step)
{
  SkSide side = node->position.turn;
  int code = sk_step_code (step);

  return worker->history.steps[side][code] + worker->history.replies[side][reply_row (node)][code];
}

static gint16 *
capture_merit (const SkPicker *picker, SkMove capture)
{
  return &picker->worker->history.captures[picker->node->position.turn][capture.from][capture.to];
}

void
sk_picker_init (SkPicker *picker, SkWorker *worker, SkSearchNode *node, SkMove hashed)
{
  picker->worker = worker;
  picker->node = node;
  picker->hashed = hashed;
  picker->stage = SK_PICK_HASHED;
  picker->skip_steps = FALSE;
  picker->next = 0;
  sk_worker_list_captures (worker, node, &picker->list);
  picker->first_step = picker->list.length;
  for (int i = 0; i < picker->list.length; i++)
    picker->ranks[i] = *capture_merit (picker, picker->list.moves[i]) +
                       (picker->list.moves[i].to == node->arrival.to ? RECAPTURE_RANK : 0);
}

void
sk_picker_init_captures (SkPicker *picker, SkWorker *worker, SkSearchNode *node, SkMove hashed)
{
  sk_picker_init (picker, worker, node, hashed);
  picker->skip_steps = TRUE;
  if (!sk_move_list_has (&picker->list, hashed))
    picker->hashed = SK_NO_MOVE;
}

static gboolean
is_legal (const SkPicker *picker, SkMove move)
{
  const SkPosition *position = &picker->node->position;

  if (move.from == SK_NO_POINT || !(position->pieces[position->turn] & sk_point_bit (move.from)))
    return FALSE;
  if (sk_position_is_capture (position, move))
    return sk_move_list_has (&picker->list, move);
  return (sk_step_targets (position, picker->worker->job->rules.steps, move.from) &
          sk_point_bit (move.to)) != 0;
}

static void
list_steps (SkPicker *picker)
{
  const SkAssignment *job = picker->worker->job;
  const SkSearchNode *node = picker->node;
  const SkMove *steps = picker->list.moves + picker->first_step;
  int *ranks = picker->ranks + picker->first_step;
  int n_steps;

  sk_add_steps (&node->position, job->rules.steps, &picker->list);
  n_steps = picker->list.length - picker->first_step;
  if (job->network)
    sk_network_rank_steps (job->network, &node->position, &node->activity, steps, n_steps, ranks);
  else
    memset (ranks, 0, n_steps * sizeof *ranks);
  for (int i = 0; i < n_steps; i++)
    ranks[i] = NETWORK_SAY * ranks[i] + sk_step_merit (picker->worker, node, steps[i]) / 4 +
               (sk_move_equal (steps[i], node->killer) ? SK_RANK_PER_LOGIT : 0);
}

/* Most nodes need only their first few moves, so sorting them all would be a waste. */
static SkMove
take_best (SkPicker *picker)
{
  int first = picker->next++;
  int top = G_MININT;
  int best;
  SkMove move;

  /* The index rides in the low byte, which leaves the loop without a branch. */
  for (int i = first; i < picker->list.length; i++)
    top = MAX (top, picker->ranks[i] * 256 + i);
  best = top & 0xff;
  move = picker->list.moves[best];
  picker->list.moves[best] = picker->list.moves[first];
  picker->ranks[best] = picker->ranks[first];
  picker->list.moves[first] = move;
  return move;
}

gboolean
sk_picker_next (SkPicker *picker, SkMove *move)
{
  if (picker->stage == SK_PICK_HASHED) {
    picker->stage = SK_PICK_CAPTURES;
    *move = picker->hashed;
    if (is_legal (picker, *move))
      return TRUE;
  }
  do {
    if (picker->next >= picker->first_step && picker->skip_steps)
      return FALSE;
    if (picker->next == picker->first_step && picker->stage == SK_PICK_CAPTURES) {
      picker->stage = SK_PICK_STEPS;
      list_steps (picker);
    }
    if (picker->next == picker->list.length)
      return FALSE;
    *move = take_best (picker);
  } while (sk_move_equal (*move, picker->hashed));
  return TRUE;
}

/* The nearer a value is to its limit, the less it moves that way. */
static void
nudge (gint16 *value, int bonus)
{
  *value = (gint16) (*value + bonus - *value * ABS (bonus) / HISTORY_LIMIT);
}

static void
credit_step (SkPicker *picker, SkMove step, int bonus)
{
  SkCutoffs *history = &picker->worker->history;
  SkSide side = picker->node->position.turn;

  nudge (&history->steps[side][sk_step_code (step)], bonus);
  nudge (&history->replies[side][reply_row (picker->node)][sk_step_code (step)], bonus);
}

static void
credit_captures (SkPicker *picker, SkMove best, int bonus)
{
  for (int i = 0; i < MIN (picker->next, picker->first_step); i++) {
    SkMove capture = picker->list.moves[i];

    nudge (capture_merit (picker, capture), sk_move_equal (capture, best) ? bonus : -bonus);
  }
}

void
sk_picker_reward (SkPicker *picker, SkMove best, int depth)
{
  int bonus = MIN (150 * depth, 1200);

  if (sk_is_guided (picker->worker))
    credit_captures (picker, best, MAX (bonus, 300));
  if (sk_position_is_capture (&picker->node->position, best))
    return;
  picker->node->killer = best;
  credit_step (picker, best, bonus);
  for (int i = picker->first_step; i < picker->next - 1; i++)
    credit_step (picker, picker->list.moves[i], -bonus);
}
