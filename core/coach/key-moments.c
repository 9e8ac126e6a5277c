#include "core/coach/key-moments.h"

#include "core/coach/turning-move.h"

/* A lost ending weighs as much as this many pieces. */
#define ENDING_COST 3

/* With fewer moves, one error would decide a side's accuracy. */
#define FEWEST_MOVES 5

/* An oversight that recurs within this many plies counts as the same error. */
#define REPEAT_PLIES 6

static gboolean
is_same_oversight (const SkReason *a, const SkReason *b)
{
  return a->kind != SK_REASON_NONE && sk_reason_is_loss (a) == sk_reason_is_loss (b) &&
         sk_reason_target (a) == sk_reason_target (b);
}

/* The first ply with the same oversight as @ply, even if its reason there is of another kind. */
static int
first_oversight (const SkReview *review, int ply)
{
  int start = ply;

  for (int earlier = ply - 2; earlier >= MAX (start - REPEAT_PLIES, 0); earlier -= 2)
    if (is_same_oversight (&review->moves[earlier].reason, &review->moves[ply].reason))
      start = earlier;
  return start;
}

gboolean
sk_review_is_repeat (const SkReview *review, int ply)
{
  return first_oversight (review, ply) < ply;
}

/* How the mover's lead changed in the game, over the plies that the reason at @ply covers. */
static int
real_change (const SkGame *game, int ply, const SkReason *reason)
{
  const SkPosition *before = sk_game_position_at (game, ply);
  int end = MIN (ply + (reason->line.length + 1) / 2 * 2, sk_game_ply (game));

  return sk_position_lead (sk_game_position_at (game, end), before->turn) -
         sk_position_lead (before, before->turn);
}

/* An error teaches more if it was punished, if the game was close, and if it is plain and short. */
double
sk_review_weigh_error (const SkReview *review, const SkGame *game, int ply)
{
  const SkReason *reason = &review->moves[ply].reason;
  double weight = reason->kind == SK_REASON_ENDING ? ENDING_COST : reason->cost;

  if (sk_reason_is_loss (reason) && real_change (game, ply, reason) < 0)
    weight *= 2;
  weight /= 1 + ABS (sk_review_lead (review, ply));
  return weight / (1 + reason->foresight / 2.0 + MAX (reason->line.length - 2, 0) / 4.0);
}

/* An oversight is one moment however long it lasts, and a new kind of error is preferred. A player
 * with two plain errors is not shown a trap. */
static double
weigh_novelty (const SkReview *review, const SkSideReview *summary, int ply)
{
  double novelty = 1;
  int plain = 0;

  for (int i = 0; i < summary->n_key_moments; i++) {
    int chosen = summary->key_moments[i];

    if (first_oversight (review, chosen) == first_oversight (review, ply))
      return 0;
    if (review->moves[chosen].reason.kind == review->moves[ply].reason.kind)
      novelty /= 2;
    plain += review->moves[chosen].reason.foresight == 0;
  }
  return plain < 2 || review->moves[ply].reason.foresight == 0 ? novelty : 0;
}

static void
add_key_moment (SkSideReview *summary, int ply)
{
  int index = summary->n_key_moments++;

  for (; index > 0 && summary->key_moments[index - 1] > ply; index--)
    summary->key_moments[index] = summary->key_moments[index - 1];
  summary->key_moments[index] = ply;
}

static void
choose_key_moments (SkReview *review, const SkGame *game, SkSide side)
{
  SkSideReview *summary = &review->sides[side];
  SkLeadHistory history = sk_lead_history_of (review, side);

  if (review->turning_move >= 0 && sk_game_position_at (game, review->turning_move)->turn == side)
    add_key_moment (summary, review->turning_move);
  while (summary->n_key_moments < SK_MAX_KEY_MOMENTS) {
    double most = 0;
    int next = -1;

    for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2) {
      double weight = sk_review_weigh_error (review, game, ply);

      if (weight <= most || sk_review_is_decided (review, &history, ply))
        continue;
      weight *= weigh_novelty (review, summary, ply);
      if (weight > most) {
        most = weight;
        next = ply;
      }
    }
    if (next < 0)
      return;
    add_key_moment (summary, next);
  }
}

/* Most moves are quiet, and even a beginner gets those right, so they hardly count. */
static int
weigh_move (const SkMoveReview *move)
{
  switch (move->grade) {
  case SK_GRADE_GOOD:
    return move->has_stake ? 20 : 1;
  case SK_GRADE_MISTAKE:
    return move->reason.foresight > 0 ? 10 : 20;
  case SK_GRADE_BLUNDER:
    return 40;
  default:
    return 0;
  }
}

static void
sum_up_side (SkReview *review, const SkGame *game, SkSide side)
{
  SkSideReview *summary = &review->sides[side];
  int moves = 0, right = 0, all = 0;

  *summary = (SkSideReview){ .accuracy = SK_NO_ACCURACY };
  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2) {
    const SkMoveReview *move = &review->moves[ply];

    moves++;
    all += weigh_move (move);
    if (move->grade == SK_GRADE_GOOD)
      right += weigh_move (move);
    else
      summary->errors[move->reason.kind]++;
  }
  if (moves >= FEWEST_MOVES)
    summary->accuracy = all > 0 ? 100 * right / all : 100;
  choose_key_moments (review, game, side);
}

/* The lead stands still until a run of captures ends, so that an exchange is one step. */
static void
follow_lead (SkReview *review, const SkGame *game)
{
  int lead = review->first_lead = sk_position_lead (sk_game_position_at (game, 0), SK_WHITE);

  for (int ply = 0; ply < review->n_moves; ply++) {
    if (ply + 1 == review->n_moves || sk_game_position_at (game, ply + 2)->quiet_plies != 0)
      lead = sk_position_lead (sk_game_position_at (game, ply + 1), SK_WHITE);
    review->moves[ply].lead = lead;
  }
}

void
sk_review_sum_up (SkReview *review, const SkGame *game)
{
  follow_lead (review, game);
  sk_review_find_turning_move (review, game);
  sum_up_side (review, game, SK_WHITE);
  sum_up_side (review, game, SK_BLACK);
}
