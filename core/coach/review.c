#include "core/coach/review.h"

#include "core/coach/engine-lines.h"
#include "core/coach/key-moments.h"
#include "core/coach/prover.h"

/* The nodes for each position: the most in a game of ordinary length, and fewer in a long one. */
#define MOST_NODES 20000
#define LEAST_NODES 2000
#define GAME_NODES 4000000

/* A loss that takes no more foresight than this is one that a player can learn to see. */
#define FAIR_FORESIGHT 2

/* A fall of this much in the engine's view is worth a search for a deep reason. */
#define SUSPICIOUS_FALL 0.07

/* Deep traps in the first moves are a matter of opening theory, and are not faulted. */
#define OPENING_PLIES 4

/* Within this score the game is undecided, so a piece that the engine gives up too is a
 * sacrifice. */
#define OPEN_GAME 400

typedef void (*Task) (SkReviewer *self, int ply);

struct SkReviewer {
  const SkGame *game;
  GCancellable *cancellable;
  SkReview *review;
  Task task;
  int next, done; /* Atomic */
};

SkReview *
sk_review_new (const SkGame *game)
{
  SkReview *review = g_malloc0 (sizeof *review + sk_game_ply (game) * sizeof (SkMoveReview));

  review->first_mover = sk_game_position_at (game, 0)->turn;
  review->n_moves = sk_game_ply (game);
  for (int ply = 0; ply < review->n_moves; ply++)
    review->moves[ply].move = sk_game_move_at (game, ply);
  return review;
}

SkReview *
sk_review_copy (const SkReview *review)
{
  return g_memdup2 (review, sizeof *review + review->n_moves * sizeof (SkMoveReview));
}

void
sk_review_free (SkReview *review)
{
  g_free (review);
}

int
sk_review_lead (const SkReview *review, int ply)
{
  return ply == 0 ? review->first_lead : review->moves[ply - 1].lead;
}

int
sk_review_white_score (const SkReview *review, int ply)
{
  if (ply == 0)
    return review->first_score;
  return (review->first_mover + ply - 1) % 2 == SK_WHITE ? review->moves[ply - 1].score
                                                         : -review->moves[ply - 1].score;
}

static guint64
nodes_for (const SkGame *game)
{
  return CLAMP (GAME_NODES / MAX (sk_game_ply (game), 1), LEAST_NODES, MOST_NODES);
}

static SkLine
prepend_move (SkMove move, const SkLine *reply)
{
  SkLine line = {
    -reply->score, reply->depth + 1, MIN (reply->length + 1, SK_MAX_LINE_MOVES), { move }
  };

  if (sk_score_is_decided (line.score))
    line.score += line.score > 0 ? -1 : 1;
  memcpy (line.moves + 1, reply->moves, (line.length - 1) * sizeof (SkMove));
  return line;
}

static SkLine
reply_to (const SkReviewer *self, int ply, SkMove move)
{
  return sk_line_after (sk_game_position_at (self->game, ply), sk_game_rules (self->game), move,
                        nodes_for (self->game), self->cancellable);
}

static void
search_start (SkReviewer *self)
{
  const SkGame *game = self->game;
  SkReview *review = self->review;
  g_autoptr (SkGame) start = sk_game_new (sk_game_rules (game), sk_game_position_at (game, 0));
  SkLine best =
      sk_analyse (start, &(SkSearch){ .nodes = nodes_for (game) }, NULL, NULL, self->cancellable)
          .lines[0];

  review->first_score = review->first_mover == SK_WHITE ? best.score : -best.score;
  if (review->n_moves > 0)
    review->moves[0].best = best;
}

/* Each position is searched once: that gives the reply to one move, and the best for the next. */
static void
search_ply (SkReviewer *self, int ply)
{
  SkMoveReview *moves = self->review->moves;

  moves[ply].reply = reply_to (self, ply, moves[ply].move);
  if (ply + 1 < self->review->n_moves)
    moves[ply + 1].best = moves[ply].reply;
}

/* Takes the score from the reply, and makes the move the best one if nothing beats it. */
static void
take_score (SkMoveReview *review)
{
  SkLine played = prepend_move (review->move, &review->reply);

  review->score = played.score;
  if (sk_move_equal (review->move, review->best.moves[0]) || played.score > review->best.score)
    review->best = played;
}

/* Counting pieces cannot distinguish a loss from a sacrifice, or from a loss that was unavoidable.
 * So the less plain a loss is, the more the engine must agree. */
static SkReason
find_lost_piece (const SkMoveReview *review, const SkPosition *position, const SkRules *rules,
                 gboolean is_plain)
{
  gboolean is_favourite = sk_move_equal (review->move, review->best.moves[0]);
  gboolean is_suspect = sk_move_review_fall (review) >= SUSPICIOUS_FALL;
  SkReason reason;

  if (!is_plain && (is_favourite || (!is_suspect && !sk_prove_slip (position, rules, review->move,
                                                                    FAIR_FORESIGHT))))
    return (SkReason){ 0 };
  reason = sk_reason_find (position, rules, review->move, review->best.moves[0], SK_REASON_HORIZON);
  if (reason.kind == SK_REASON_NONE || reason.foresight > FAIR_FORESIGHT)
    return is_plain || is_suspect ? reason : (SkReason){ 0 };
  if (sk_prove_as_good (position, rules, review->move, reason.better, SK_REASON_HORIZON))
    return (SkReason){ 0 };
  return reason;
}

static SkReason
find_reason (const SkMoveReview *review, const SkGame *game, int ply)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  const SkRules *rules = sk_game_rules (game);
  gboolean is_plain = sk_prove_slip (position, rules, review->move, 0);
  SkReason reason = find_lost_piece (review, position, rules, is_plain);

  if (!sk_reason_is_loss (&reason) && review->score <= -SK_SCORE_DECIDED &&
      review->best.score > -SK_SCORE_DECIDED) {
    SkReason ending = sk_reason_find_ending (position, rules, review->move, review->best.moves[0]);

    if (ending.kind != SK_REASON_NONE)
      return ending;
  }
  if (ply < OPENING_PLIES && sk_game_has_usual_start (game) && reason.foresight > FAIR_FORESIGHT)
    return (SkReason){ 0 };
  if (is_plain && reason.kind == SK_REASON_NONE)
    reason = sk_reason_find_risk (position, rules, review->move, review->best.moves[0]);
  reason.takes_back = reason.kind == SK_REASON_MISSED_CAPTURE && ply > 0 &&
                      position->quiet_plies == 0 &&
                      sk_game_move_at (game, ply - 1).to == reason.better.to;
  return reason;
}

static SkGrade
grade_reason (const SkReason *reason, const SkPosition *position)
{
  int lead = sk_position_lead (position, position->turn);

  if (reason->kind == SK_REASON_NONE)
    return SK_GRADE_GOOD;
  if (reason->kind == SK_REASON_ENDING)
    return lead >= -1 ? SK_GRADE_BLUNDER : SK_GRADE_INACCURACY;
  if (sk_reason_is_risk (reason))
    return SK_GRADE_INACCURACY;
  if (reason->foresight > 0)
    return reason->foresight > FAIR_FORESIGHT ? SK_GRADE_INACCURACY : SK_GRADE_MISTAKE;
  /* With a lead of none or one, a piece decides who would win a count. */
  if (reason->cost > 1 || (sk_reason_is_loss (reason) && (lead == 0 || lead == 1)))
    return SK_GRADE_BLUNDER;
  return SK_GRADE_MISTAKE;
}

/* Fills in the rest of @review from its move, its reply and the best line. */
static void
grade (const SkReviewer *self, int ply, SkMoveReview *review)
{
  const SkPosition *position = sk_game_position_at (self->game, ply);
  const SkReason *reason = &review->reason;

  take_score (review);
  review->reason = find_reason (review, self->game, ply);
  review->grade = grade_reason (reason, position);
  if (sk_move_equal (review->move, review->best.moves[0]) && ABS (review->score) < OPEN_GAME)
    review->grade = MIN (review->grade, SK_GRADE_INACCURACY);
  if (reason->kind != SK_REASON_NONE && !sk_move_equal (reason->better, review->best.moves[0])) {
    SkLine reply = reply_to (self, ply, reason->better);

    review->best = prepend_move (reason->better, &reply);
  }
}

static void
grade_ply (SkReviewer *self, int ply)
{
  const SkPosition *position = sk_game_position_at (self->game, ply);
  const SkRules *rules = sk_game_rules (self->game);
  SkMoveReview *review = &self->review->moves[ply];

  grade (self, ply, review);
  review->has_stake = sk_pieces_at_risk (position, rules) ||
                      sk_prove_lead (position, rules, position->turn,
                                     sk_position_lead (position, position->turn) + 1, 0);
}

/* A trap that is overlooked for ten moves is one mistake, not ten. */
static void
soften_repeats (SkReview *review)
{
  for (int ply = 0; ply < review->n_moves; ply++) {
    SkMoveReview *move = &review->moves[ply];

    if (move->grade == SK_GRADE_MISTAKE && move->reason.foresight > 0 &&
        sk_review_is_repeat (review, ply))
      move->grade = SK_GRADE_INACCURACY;
  }
}

static gboolean
do_next_task (SkReviewer *self)
{
  int ply = g_atomic_int_add (&self->next, 1);

  if (ply >= self->review->n_moves || g_cancellable_is_cancelled (self->cancellable))
    return FALSE;
  self->task (self, ply);
  g_atomic_int_inc (&self->done);
  return TRUE;
}

/* The first pass searches every ply, and the second grades them. Returns FALSE after the last. */
static gboolean
begin_next_pass (SkReviewer *self)
{
  if (g_cancellable_is_cancelled (self->cancellable))
    return FALSE;
  if (self->task == grade_ply) {
    soften_repeats (self->review);
    sk_review_sum_up (self->review, self->game);
    return FALSE;
  }
  if (self->task == NULL)
    search_start (self);
  self->task = self->task ? grade_ply : search_ply;
  self->next = 0;
  return TRUE;
}

static gpointer
run_helper (gpointer self)
{
  while (do_next_task (self))
    continue;
  return NULL;
}

static void
do_pass (SkReviewer *self, int threads, SkReviewFunc progress, gpointer data)
{
  GThread *helpers[SK_MAX_THREADS] = { NULL };

  for (int i = 1; i < threads; i++)
    helpers[i] = g_thread_try_new ("review", run_helper, self, NULL);
  while (do_next_task (self))
    if (progress)
      progress (sk_reviewer_progress (self), self->review->n_moves, data);
  for (int i = 1; i < threads; i++)
    if (helpers[i])
      g_thread_join (helpers[i]);
}

SkReviewer *
sk_reviewer_new (const SkGame *game, GCancellable *cancellable)
{
  SkReviewer *self = g_new (SkReviewer, 1);

  *self = (SkReviewer){ game, cancellable, sk_review_new (game) };
  return self;
}

gboolean
sk_reviewer_step (SkReviewer *self)
{
  if (self->task != NULL && do_next_task (self))
    return TRUE;
  return begin_next_pass (self);
}

int
sk_reviewer_progress (SkReviewer *self)
{
  return g_atomic_int_get (&self->done) / 2;
}

SkReview *
sk_reviewer_finish (SkReviewer *self)
{
  g_autofree SkReviewer *finished = self;
  g_autoptr (SkReview) review = finished->review;

  return g_cancellable_is_cancelled (finished->cancellable) ? NULL : g_steal_pointer (&review);
}

SkReview *
sk_review_game (const SkGame *game, int threads, SkReviewFunc progress, gpointer data,
                GCancellable *cancellable)
{
  SkReviewer *self = sk_reviewer_new (game, cancellable);
  int most = MIN ((int) g_get_num_processors (), SK_MAX_THREADS);
  SkReview *review;

  while (begin_next_pass (self))
    do_pass (self, threads > 0 ? MIN (threads, most) : most, progress, data);
  review = sk_reviewer_finish (self);
  if (review != NULL && progress && review->n_moves > 0)
    progress (review->n_moves, review->n_moves, data);
  return review;
}

SkMoveReview
sk_review_try (const SkReview *review, const SkGame *game, int ply, SkMove move,
               GCancellable *cancellable)
{
  const SkMoveReview *played = &review->moves[ply];
  SkReviewer reviewer = { game, cancellable, (SkReview *) review }; /* It is only read */
  SkMoveReview attempt = { move, .best = played->best };

  if (sk_move_equal (move, played->move))
    return *played;
  attempt.reply = reply_to (&reviewer, ply, move);
  grade (&reviewer, ply, &attempt);
  /* The advised move always passes. */
  if (sk_move_equal (move, played->best.moves[0])) {
    attempt.grade = SK_GRADE_GOOD;
    attempt.reason = (SkReason){ 0 };
  }
  return attempt;
}
