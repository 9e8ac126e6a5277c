#include "core/coach/move-reasons.h"

#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

/* The move that is being explained, and its reason so far. */
typedef struct {
  SkProver *prover;
  const SkPosition *position;
  SkSide side;
  int lead; /* Before the move */
  int horizon;
  SkReason reason;
} MoveCheck;

const char *const sk_reason_codes[SK_N_REASONS] = {
  NULL,          "hangs-piece", "opens-route",    "ignores-threat", "bad-exchange",
  "allows-trap", "ending",      "missed-capture", "missed-trap",    "wins-piece",
};

static int
lead_after (MoveCheck *self, SkMove move, int plies)
{
  SkPosition after = sk_position_after (self->position, move);

  return sk_prover_lead (self->prover, &after, self->side, plies);
}

static gboolean
keeps (MoveCheck *self, SkMove move, int lead, int plies)
{
  SkPosition after = sk_position_after (self->position, move);

  return sk_prover_holds (self->prover, &after, self->side, lead, plies);
}

/* Sets the better move and the cost. A free piece is the simplest thing to point out, so it is
 * chosen even if something deeper wins more. */
static void
find_better (MoveCheck *self, SkSteps steps, SkMove favourite)
{
  SkReason *reason = &self->reason;
  int played = lead_after (self, reason->move, self->horizon);
  int free_piece = MAX (self->lead, played) + 1;
  SkMoveList list;

  reason->better =
      sk_prover_find_move (self->prover, self->position, free_piece, 0, self->horizon + 1);
  if (reason->better.from != SK_NO_POINT) {
    reason->cost = lead_after (self, reason->better, self->horizon) - played;
    return;
  }
  sk_list_moves (self->position, steps, &list);
  for (int i = sk_move_list_has (&list, favourite) ? -1 : 0; i < list.length; i++) {
    SkMove move = i < 0 ? favourite : list.moves[i];

    while (keeps (self, move, played + reason->cost + 1, self->horizon)) {
      reason->cost++;
      reason->better = move;
    }
  }
}

static SkReasonKind
classify_loss (const SkReason *reason, const SkPosition *position)
{
  const SkLine *line = &reason->line;
  SkPoint victim = line->moves[1].to;
  SkRoute earlier = sk_route_find (position, line->moves[1]);

  if (victim == reason->move.to && (sk_position_is_capture (position, reason->move) ||
                                    (line->length > 2 && line->moves[2].to == victim)))
    return SK_REASON_BAD_EXCHANGE;
  if (reason->foresight > 0)
    return SK_REASON_ALLOWS_TRAP;
  if (victim == reason->move.to)
    return SK_REASON_HANGS_PIECE;
  return sk_route_is_open (&earlier) ? SK_REASON_IGNORES_THREAT : SK_REASON_OPENS_ROUTE;
}

/* Finds the line in which the move loses a piece that the better move keeps. It fails unless the
 * loss lasts to the horizon. */
static gboolean
explain_loss (MoveCheck *self)
{
  SkReason *reason = &self->reason;
  int lead_if_better = lead_after (self, reason->better, reason->foresight);
  int lead = MIN (self->lead, lead_if_better) - 1;
  SkPosition after = sk_position_after (self->position, reason->move);
  SkMove answer =
      sk_prover_find_move (self->prover, &after, -lead, reason->foresight, self->horizon);

  if (answer.from == SK_NO_POINT)
    return FALSE;
  reason->line = (SkLine){ .length = 2, .moves = { reason->move, answer } };
  if (!sk_prover_extend (self->prover, self->position, after.turn, -lead, reason->foresight - 1,
                         &reason->line))
    return FALSE;
  reason->kind = classify_loss (reason, self->position);
  return TRUE;
}

/* Finds the line in which the better move raises the lead to @lead, up to the horizon. */
static gboolean
explain_miss (MoveCheck *self, int lead)
{
  SkReason *reason = &self->reason;

  if (!keeps (self, reason->better, lead, reason->foresight) ||
      !keeps (self, reason->better, lead, self->horizon))
    return FALSE;
  reason->line = (SkLine){ .length = 1, .moves = { reason->better } };
  if (!sk_prover_extend (self->prover, self->position, self->side, lead, reason->foresight + 1,
                         &reason->line))
    return FALSE;
  reason->kind = reason->foresight == 0 ? SK_REASON_MISSED_CAPTURE : SK_REASON_MISSED_TRAP;
  return TRUE;
}

/* Explains how the move is worse than the better one, if the reason's foresight shows that. */
static gboolean
explain (MoveCheck *self)
{
  SkReason *reason = &self->reason;
  int played = lead_after (self, reason->move, reason->foresight);
  gboolean loses = played < self->lead && explain_loss (self);
  SkReason loss = *reason;

  /* Two losses are better explained as a missed capture. If each side had a piece under attack, the
   * point is to capture first; and a free piece is easier to see than a bad exchange. */
  if (loses && reason->kind != SK_REASON_IGNORES_THREAT && reason->kind != SK_REASON_BAD_EXCHANGE)
    return TRUE;
  if (explain_miss (self, MAX (played, self->lead) + 1))
    return TRUE;
  *reason = loss;
  return loses;
}

static MoveCheck
start_check (SkProver *prover, const SkPosition *position, SkMove move, int horizon)
{
  return (MoveCheck){ prover,         position,
                      position->turn, sk_position_lead (position, position->turn),
                      horizon,        { .move = move, .better = move } };
}

SkReason
sk_reason_find (const SkPosition *position, const SkRules *rules, SkMove move, SkMove favourite,
                int horizon)
{
  g_autoptr (SkProver) prover =
      horizon > 0 ? sk_prover_new (rules) : sk_prover_new_thorough (rules);
  MoveCheck self = start_check (prover, position, move, horizon);

  find_better (&self, rules->steps, favourite);
  for (; self.reason.cost > 0 && self.reason.foresight <= horizon; self.reason.foresight += 2)
    if (explain (&self) && !sk_prover_gave_up (prover))
      return self.reason;
  if (sk_prover_gave_up (prover) && horizon > 0)
    return sk_reason_find (position, rules, move, favourite, horizon - 2);
  return (SkReason){ 0 };
}

SkReason
sk_reason_find_risk (const SkPosition *position, const SkRules *rules, SkMove move,
                     SkMove favourite)
{
  SkReason reason = sk_reason_find (position, rules, move, favourite, 0);
  g_autoptr (SkProver) prover = sk_prover_new (rules);
  MoveCheck self = start_check (prover, position, move, SK_REASON_HORIZON);

  if (reason.kind != SK_REASON_NONE &&
      keeps (&self, move, lead_after (&self, reason.better, self.horizon) + 1, self.horizon))
    return (SkReason){ 0 };
  reason.cost = 0;
  return reason;
}

SkReason
sk_reason_find_loss (const SkPosition *position, const SkRules *rules, SkMove move, int foresight,
                     int horizon)
{
  g_autoptr (SkProver) prover = sk_prover_new (rules);
  MoveCheck self = start_check (prover, position, move, horizon);

  find_better (&self, rules->steps, SK_NO_MOVE);
  for (; self.reason.cost > 0 && self.reason.foresight <= foresight; self.reason.foresight += 2)
    if (explain_loss (&self) && !sk_prover_gave_up (prover))
      return self.reason;
  return (SkReason){ 0 };
}

/* A move after which @winner still wins within @plies. It prefers steps: captures delay a count. */
static SkMove
next_towards_end (const SkPosition *position, const SkRules *rules, SkSide winner, int plies)
{
  SkMoveList list;

  sk_list_moves (position, rules->steps, &list);
  for (int i = list.length - 1; i > 0; i--) {
    SkPosition next = sk_position_after (position, list.moves[i]);

    if (sk_prove_win (&next, rules, winner, plies))
      return list.moves[i];
  }
  return list.moves[0];
}

SkReason
sk_reason_find_ending (const SkPosition *position, const SkRules *rules, SkMove move, SkMove better)
{
  SkReason reason = { SK_REASON_ENDING, .move = move, .better = better,
                      .line = { .length = 1, .moves = { move } } };
  SkPosition now = sk_position_after (position, move);
  SkPosition otherwise = sk_position_after (position, better);
  SkSide winner = now.turn;

  while (!sk_prove_win (&now, rules, winner, reason.foresight))
    if (++reason.foresight > SK_REASON_HORIZON)
      return (SkReason){ 0 };
  if (sk_prove_win (&otherwise, rules, winner, SK_REASON_HORIZON))
    return (SkReason){ 0 };

  for (int left = reason.foresight; left > 0 && !sk_prove_win (&now, rules, winner, 0); left--) {
    SkMove next = next_towards_end (&now, rules, winner, left - 1);

    reason.line.moves[reason.line.length++] = next;
    sk_position_play (&now, next);
  }
  return now.pieces[position->turn] != 0 ? reason : (SkReason){ 0 };
}

static void
add_route (SkSketch *sketch, const SkPosition *position, SkMove capture)
{
  sketch->captures[sketch->n_routes] = capture;
  sketch->routes[sketch->n_routes++] = sk_route_find (position, capture);
  sketch->points |= sk_point_bit (capture.to);
}

SkPoint
sk_reason_target (const SkReason *reason)
{
  const SkMove *moves = reason->line.moves + sk_reason_is_loss (reason);

  if (reason->foresight == 0 || moves + 2 >= reason->line.moves + reason->line.length)
    return moves[0].to;
  return moves[1].to == moves[2].to ? moves[1].from : moves[2].to;
}

/* Sketches the threats that a trap's first step makes, if the side's next move carries one out. */
static void
sketch_threats (SkSketch *sketch, const SkReason *reason)
{
  SkPosition after = sk_position_after (&sketch->position, sketch->step);
  guint64 at_risk = sk_pieces_at_risk (&after, &(SkRules){ .size = after.board->size });
  guint64 target = sk_point_bit (sk_reason_target (reason));
  guint64 targets[] = { target, at_risk & ~target };
  SkMoveList captures;

  if (reason->foresight > 2 || !(at_risk & target))
    return;
  sk_list_captures (&after, sketch->position.turn, &captures);
  for (int route = 0; route < 2; route++)
    for (int i = 0; i < captures.length && sketch->n_routes == route; i++)
      if (targets[route] & sk_point_bit (captures.moves[i].to))
        add_route (sketch, &after, captures.moves[i]);
}

SkSketch
sk_reason_sketch (const SkReason *reason, const SkPosition *position)
{
  int plies = sk_reason_is_loss (reason) || reason->kind == SK_REASON_ENDING;
  SkSketch sketch = { plies, sk_line_position (&reason->line, position, plies), SK_NO_MOVE };
  SkMove first = reason->line.moves[plies]; /* The first move of the side that gains */

  if (reason->kind == SK_REASON_ENDING) {
    sketch.points = sk_point_bit (reason->move.to);
  } else if (sk_position_is_capture (&sketch.position, first)) {
    add_route (&sketch, &sketch.position, first);
  } else {
    sketch.step = first;
    sketch_threats (&sketch, reason);
  }
  if (reason->kind == SK_REASON_OPENS_ROUTE)
    sketch.points |= sk_point_bit (reason->move.from);
  return sketch;
}

enum {
  KIND,
  COST,
  FORESIGHT,
  TAKES_BACK,
  MOVE,
  BETTER,
  LINE,
  N_FIELDS
};

char *
sk_reason_to_text (const SkReason *reason, const SkPosition *position)
{
  g_autofree char *line = sk_line_text (&reason->line, position, SK_MAX_LINE_MOVES);

  if (reason->kind == SK_REASON_NONE)
    return g_strdup ("");
  return g_strdup_printf ("%s %d %d %d %s %s %s", sk_reason_codes[reason->kind], reason->cost,
                          reason->foresight, reason->takes_back,
                          sk_move_name (position, reason->move).text,
                          sk_move_name (position, reason->better).text, line);
}

static gboolean
read_move (const char *text, const SkPosition *position, SkSteps steps, SkMove *move)
{
  SkVerdict verdict = sk_judge_text (position, steps, text);

  *move = verdict.move;
  return verdict.refusal == SK_REFUSAL_NONE;
}

gboolean
sk_reason_parse (const char *text, const SkPosition *position, SkSteps steps, SkReason *reason)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", N_FIELDS);

  *reason = (SkReason){ 0 };
  if (g_strv_length (fields) != N_FIELDS)
    return *text == '\0';
  for (SkReasonKind kind = SK_REASON_NONE + 1; kind < SK_N_REASONS; kind++)
    if (g_str_equal (fields[KIND], sk_reason_codes[kind]))
      reason->kind = kind;
  if (reason->kind == SK_REASON_NONE ||
      !sk_number_parse (fields[COST], 0, SK_MAX_POINTS, &reason->cost) ||
      !sk_number_parse (fields[FORESIGHT], 0, SK_REASON_HORIZON, &reason->foresight) ||
      !sk_number_parse (fields[TAKES_BACK], 0, 1, &reason->takes_back) ||
      !read_move (fields[MOVE], position, steps, &reason->move) ||
      !read_move (fields[BETTER], position, steps, &reason->better) ||
      !sk_line_parse (fields[LINE], position, steps, &reason->line))
    return FALSE;
  return reason->line.length > sk_reason_is_loss (reason) &&
         sk_move_equal (reason->line.moves[0],
                        sk_reason_is_miss (reason) ? reason->better : reason->move);
}
