#include "core/engine/move-picker.h"

#define HISTORY_LIMIT (SK_MAX_HISTORY / 2)

#define RECAPTURE_BONUS 4000
#define POLICY_WEIGHT 4 /* Of the network against the history, in ordering steps */

/* The root has no last move and shares the row of the last point, which does no harm. */
static int
continuation_row (const SkSearchNode *node)
{
  return node->last_move.to % SK_MAX_POINTS;
}

int
sk_step_history (const SkSearchThread *thread, const SkSearchNode *node, SkMove step)
{
  SkSide side = node->position.turn;
  int code = sk_step_code (step);

  return thread->history.steps[side][code] +
         thread->history.continuations[side][continuation_row (node)][code];
}

static gint16 *
capture_history (const SkMovePicker *picker, SkMove capture)
{
  return &picker->thread->history.captures[picker->node->position.turn][capture.from][capture.to];
}

void
sk_picker_init (SkMovePicker *picker, SkSearchThread *thread, SkSearchNode *node, SkMove tt_move)
{
  picker->thread = thread;
  picker->node = node;
  picker->tt_move = tt_move;
  picker->stage = SK_PICK_TT_MOVE;
  picker->skip_steps = FALSE;
  picker->next = 0;
  sk_thread_list_captures (thread, node, &picker->list);
  picker->first_step = picker->list.length;
  for (int i = 0; i < picker->list.length; i++)
    picker->scores[i] = *capture_history (picker, picker->list.moves[i]) +
                        (picker->list.moves[i].to == node->last_move.to ? RECAPTURE_BONUS : 0);
}

static gboolean
is_legal (const SkMovePicker *picker, SkMove move)
{
  const SkPosition *position = &picker->node->position;

  if (move.from == SK_NO_POINT || !(position->pieces[position->turn] & sk_point_bit (move.from)))
    return FALSE;
  if (sk_position_is_capture (position, move))
    return sk_move_list_has (&picker->list, move);
  return !picker->skip_steps &&
         (sk_step_targets (position, picker->thread->shared->rules.steps, move.from) &
          sk_point_bit (move.to)) != 0;
}

static void
list_steps (SkMovePicker *picker)
{
  const SkSharedSearch *shared = picker->thread->shared;
  const SkNetwork *network = shared->network;
  const SkSearchNode *node = picker->node;
  const SkMove *steps = picker->list.moves + picker->first_step;
  int *scores = picker->scores + picker->first_step;
  int n_steps;

  sk_add_steps (&node->position, shared->rules.steps, &picker->list);
  n_steps = picker->list.length - picker->first_step;
  if (network)
    network->kernel.rank_steps (network, &node->position, &node->accumulator, steps, n_steps,
                                scores);
  else
    memset (scores, 0, n_steps * sizeof *scores);
  for (int i = 0; i < n_steps; i++)
    scores[i] = POLICY_WEIGHT * scores[i] + sk_step_history (picker->thread, node, steps[i]) / 4 +
                (sk_move_equal (steps[i], node->killer) ? SK_RANK_PER_LOGIT : 0);
}

/* Most nodes need only their first few moves, so sorting them all would be a waste. */
static SkMove
take_best (SkMovePicker *picker)
{
  int first = picker->next++;
  int top = G_MININT;
  int best;
  SkMove move;

  /* The index is packed into the low byte, so the loop needs no branch. */
  for (int i = first; i < picker->list.length; i++)
    top = MAX (top, picker->scores[i] * 256 + i);
  best = top & 0xff;
  move = picker->list.moves[best];
  picker->list.moves[best] = picker->list.moves[first];
  picker->scores[best] = picker->scores[first];
  picker->list.moves[first] = move;
  return move;
}

gboolean
sk_picker_next (SkMovePicker *picker, SkMove *move)
{
  if (picker->stage == SK_PICK_TT_MOVE) {
    picker->stage = SK_PICK_CAPTURES;
    *move = picker->tt_move;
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
  } while (sk_move_equal (*move, picker->tt_move));
  return TRUE;
}

/* History gravity: the nearer a value is to its limit, the less it moves that way. */
static void
add_bonus (gint16 *value, int bonus)
{
  *value = (gint16) (*value + bonus - *value * ABS (bonus) / HISTORY_LIMIT);
}

static void
update_step (SkMovePicker *picker, SkMove step, int bonus)
{
  SkMoveHistory *history = &picker->thread->history;
  SkSide side = picker->node->position.turn;

  add_bonus (&history->steps[side][sk_step_code (step)], bonus);
  add_bonus (&history->continuations[side][continuation_row (picker->node)][sk_step_code (step)],
             bonus);
}

static void
update_captures (SkMovePicker *picker, SkMove best, int bonus)
{
  for (int i = 0; i < MIN (picker->next, picker->first_step); i++) {
    SkMove capture = picker->list.moves[i];

    add_bonus (capture_history (picker, capture), sk_move_equal (capture, best) ? bonus : -bonus);
  }
}

void
sk_picker_update_history (SkMovePicker *picker, SkMove best, int depth)
{
  int bonus = MIN (150 * depth, 1200);

  if (sk_uses_network (picker->thread))
    update_captures (picker, best, MAX (bonus, 300));
  if (sk_position_is_capture (&picker->node->position, best))
    return;
  picker->node->killer = best;
  update_step (picker, best, bonus);
  for (int i = picker->first_step; i < picker->next - 1; i++)
    update_step (picker, picker->list.moves[i], -bonus);
}
