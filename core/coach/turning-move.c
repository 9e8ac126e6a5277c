#include "core/coach/turning-move.h"

#include "core/coach/prover.h"

/* A lead of this many pieces decides a game, unless it is lost again. */
#define DECISIVE_LEAD 3

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

static int
lead_of (const SkReview *review, SkSide side, int ply)
{
  return side == SK_WHITE ? sk_review_lead (review, ply) : -sk_review_lead (review, ply);
}

SkLeadHistory
sk_lead_history_of (const SkReview *review, SkSide side)
{
  int lead = lead_of (review, side, 0);
  SkLeadHistory history = { lead, lead, lead, -1 };

  for (int ply = 0; ply < review->n_moves; ply++) {
    lead = lead_of (review, side, ply + 1);
    if (sign (lead) != sign (history.last))
      history.since = ply;
    history.last = lead;
    history.most = MAX (history.most, lead);
    history.least = MIN (history.least, lead);
  }
  return history;
}

gboolean
sk_review_is_decided (const SkReview *review, const SkLeadHistory *history, int ply)
{
  const SkMoveReview *move = &review->moves[ply];

  return move->best.score <= -SK_SCORE_DECIDED || move->score >= SK_SCORE_DECIDED ||
         (ply > history->since && ABS (sk_review_lead (review, ply)) >= DECISIVE_LEAD);
}

/* Whether the error at @ply led to the run of captures from @first to @last. */
static gboolean
leads_to_captures (const SkReason *reason, int ply, int first, int last)
{
  if (!sk_reason_is_loss (reason) && !sk_reason_is_miss (reason))
    return FALSE;
  if (ply > last)
    return reason->takes_back;
  if (sk_reason_is_loss (reason) && reason->foresight > 0)
    return ply + MAX (reason->line.length, reason->foresight + 1) >= first;
  return ply + 1 >= first;
}

/* The last error of @side that led to the fall in its lead at @step, and whose better move would
 * have avoided that; or -1. */
static int
find_cause (const SkReview *review, const SkGame *game, SkSide side, int step)
{
  int enough = sign (lead_of (review, side, step + 1)) + 1;
  int first = step;

  while (first > 0 && sk_game_position_at (game, first)->quiet_plies == 0)
    first--;
  for (int ply = MIN (step + 1, review->n_moves - 1); ply >= 0; ply--) {
    const SkReason *reason = &review->moves[ply].reason;
    const SkPosition *position = sk_game_position_at (game, ply);

    if (position->turn == side && leads_to_captures (reason, ply, first, step)) {
      SkPosition better = sk_position_after (position, reason->better);

      if (sk_prove_lead (&better, sk_game_rules (game), side, enough, 0))
        return ply;
    }
  }
  return -1;
}

/* The move of @side that falls furthest short of the engine's choice, or -1 if it made none. The
 * engine dislikes half of all first moves, so a sound one is chosen only if there is no other. */
static int
find_largest_fall (const SkReview *review, SkSide side, const SkLeadHistory *history)
{
  int worst = side != review->first_mover;
  double largest = -G_MAXDOUBLE;

  for (int ply = worst; ply < review->n_moves; ply += 2) {
    const SkMoveReview *move = &review->moves[ply];
    double fall = sk_move_review_fall (move) - sk_review_is_decided (review, history, ply);

    if (fall > largest && (ply >= 2 || move->grade != SK_GRADE_GOOD)) {
      largest = fall;
      worst = ply;
    }
  }
  return worst < review->n_moves ? worst : -1;
}

void
sk_review_find_turning_move (SkReview *review, const SkGame *game)
{
  SkSide winner = sk_game_result (game).winner;
  SkLeadHistory history = sk_lead_history_of (review, SK_WHITE);
  int step = history.since;
  int cause = -1;

  if (step >= 0) {
    gboolean white_fell = sk_review_lead (review, step + 1) < sk_review_lead (review, step);
    SkSide faller = white_fell ? SK_WHITE : SK_BLACK;

    /* A side that won on time did not turn the game by losing pieces. */
    if (winner == SK_NOBODY || (winner != faller && history.last != 0))
      cause = find_cause (review, game, faller, step);
  }
  review->turn_is_proved = cause >= 0;
  review->turning_move = cause >= 0 || winner == SK_NOBODY
                             ? cause
                             : find_largest_fall (review, sk_side_other (winner), &history);
}
