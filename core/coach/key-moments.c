#include "core/coach/key-moments.h"

#include "core/coach/prover.h"

/* This is added to the chance that an error lost, so that one in a lost game still counts. */
#define LEAST_WEIGHT 0.06
#define PUNISHED_FACTOR 2
#define DECISIVE_FACTOR 3

/* An error gains this share of the weight of all errors of its kind, so habits rank first. */
#define HABIT_SHARE 0.5

/* An oversight that recurs within this many plies counts as the same error. */
#define REPEAT_PLIES 6

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

SkLeadHistory
sk_lead_history_of (const SkGame *game, SkSide side)
{
  int lead = sk_position_lead (sk_game_position_at (game, 0), side);
  SkLeadHistory history = { lead, -1, lead, lead, lead };

  for (int ply = 0, plies = sk_game_ply (game); ply < plies; ply++) {
    if (ply + 1 < plies && sk_game_position_at (game, ply + 2)->quiet_plies == 0)
      continue;
    lead = sk_position_lead (sk_game_position_at (game, ply + 1), side);
    if (sign (lead) != sign (history.lead)) {
      history.since = ply;
      history.lead_before = history.lead;
    }
    history.lead = lead;
    history.most = MAX (history.most, lead);
    history.least = MIN (history.least, lead);
  }
  return history;
}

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

int
sk_review_count_errors (const SkReview *review, SkSide side, SkReasonKind kind)
{
  int count = 0;

  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2) {
    int start = review->moves[ply].reason.kind == kind ? first_oversight (review, ply) : -1;
    int earlier = ply - 2;

    while (start >= 0 && earlier >= start && review->moves[earlier].reason.kind != kind)
      earlier -= 2;
    count += start >= 0 && earlier < start;
  }
  return count;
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

static double
weigh_error (const SkMoveReview *move, const SkGame *game, int ply, const SkLeadHistory *history)
{
  const SkReason *reason = &move->reason;
  double weight = LEAST_WEIGHT + move->best_chance - move->chance;

  if (reason->kind == SK_REASON_ENDING)
    return weight * PUNISHED_FACTOR * DECISIVE_FACTOR;
  if (sk_reason_is_loss (reason) && real_change (game, ply, reason) < 0) {
    weight *= PUNISHED_FACTOR;
    if (history->lead <= 0 && history->since > ply && history->since <= ply + reason->line.length)
      weight *= DECISIVE_FACTOR;
  }
  /* Failing to recapture is as decisive as the loss itself. */
  if (reason->takes_back && history->lead <= 0 && history->since == ply - 1)
    weight *= DECISIVE_FACTOR;
  /* A plain, short error teaches more than a deep or long one. */
  return weight / (1 + reason->foresight / 2.0 + MAX (reason->line.length - 2, 0) / 4.0);
}

/* Key moments differ in kind and in oversight. A player with two plain errors is not shown a
 * trap. */
static gboolean
adds_something_new (const SkReview *review, const SkSideReview *summary, int ply)
{
  int plain = 0;

  for (int i = 0; i < summary->n_key_moments; i++) {
    int chosen = summary->key_moments[i];

    if (review->moves[chosen].reason.kind == review->moves[ply].reason.kind ||
        first_oversight (review, chosen) == first_oversight (review, ply))
      return FALSE;
    plain += review->moves[chosen].reason.foresight == 0;
  }
  return plain < 2 || review->moves[ply].reason.foresight == 0;
}

static void
choose_key_moments (SkReview *review, const SkGame *game, SkSide side)
{
  SkSideReview *summary = &review->sides[side];
  SkLeadHistory history = sk_lead_history_of (game, side);
  g_autofree double *weights = g_new0 (double, review->n_moves + 1);
  double habits[SK_N_REASONS] = { 0 };

  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2)
    if (review->moves[ply].reason.kind != SK_REASON_NONE) {
      weights[ply] = weigh_error (&review->moves[ply], game, ply, &history);
      if (!sk_review_is_repeat (review, ply))
        habits[review->moves[ply].reason.kind] += HABIT_SHARE * weights[ply];
    }

  while (summary->n_key_moments < SK_MAX_KEY_MOMENTS) {
    double most = 0;

    for (int ply = 0; ply < review->n_moves; ply++) {
      double weight = weights[ply] + habits[review->moves[ply].reason.kind];

      if (weights[ply] > 0 && weight > most && adds_something_new (review, summary, ply)) {
        most = weight;
        summary->key_moments[summary->n_key_moments] = ply;
      }
    }
    if (most == 0)
      return;
    summary->n_key_moments++;
  }
}

/* A trap that was carried through ranks above an exchange, and that above a long route. */
static int
weigh_merit (const SkReason *merit, const SkGame *game, int ply)
{
  if (merit->kind == SK_REASON_NONE || real_change (game, ply, merit) <= 0)
    return 0;
  return SK_MAX_ROUTE * (merit->line.length + merit->foresight) +
         sk_reason_sketch (merit, sk_game_position_at (game, ply)).routes[0].length;
}

static void
sum_up_side (SkReview *review, const SkGame *game, SkSide side)
{
  SkSideReview *summary = &review->sides[side];
  int most = 0;

  *summary = (SkSideReview){ .best_move = -1 };
  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2) {
    int weight = weigh_merit (&review->moves[ply].merit, game, ply);

    if (weight > most) {
      most = weight;
      summary->best_move = ply;
    }
  }
  summary->accuracy = sk_review_accuracy (review, side);
  choose_key_moments (review, game, side);
}

void
sk_review_sum_up (SkReview *review, const SkGame *game)
{
  sum_up_side (review, game, SK_WHITE);
  sum_up_side (review, game, SK_BLACK);
}
