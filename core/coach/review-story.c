/* Sums up a reviewed game in a sentence or two. */
#include "core/coach/key-moments.h"
#include "core/coach/sentence-builder.h"
#include "core/rules/notation/notation.h"

static const SkWording habits[SK_N_REASONS] = {
  [SK_REASON_NONE] = { N_ ("You gave nothing away."), N_ ("{side} gave nothing away.") },
  [SK_REASON_HANGS_PIECE] = { N_ ("You stepped into an attack {times}."),
                              N_ ("{side} stepped into an attack {times}.") },
  [SK_REASON_OPENS_ROUTE] = { N_ ("You opened a route to a piece of your own {times}."),
                              N_ ("{side} opened a route to a piece of its own {times}.") },
  [SK_REASON_IGNORES_THREAT] = { N_ ("You left a piece under attack {times}."),
                                 N_ ("{side} left a piece under attack {times}.") },
  [SK_REASON_BAD_EXCHANGE] = { N_ ("You miscounted an exchange {times}."),
                               N_ ("{side} miscounted an exchange {times}.") },
  [SK_REASON_ALLOWS_TRAP] = { N_ ("You walked into a trap {times}."),
                              N_ ("{side} walked into a trap {times}.") },
  [SK_REASON_ENDING] = { N_ ("You let the count come while behind on pieces."),
                         N_ ("{side} let the count come while behind on pieces.") },
  [SK_REASON_MISSED_CAPTURE] = { N_ ("You missed a capture {times}."),
                                 N_ ("{side} missed a capture {times}.") },
  [SK_REASON_MISSED_TRAP] = { N_ ("You missed a trap {times}."),
                              N_ ("{side} missed a trap {times}.") },
};

SkSide
sk_review_subject (const SkReview *review, const SkGame *game, SkSide reader)
{
  SkSide winner = sk_game_result (game).winner;

  if (reader != SK_NOBODY)
    return reader;
  if (winner != SK_NOBODY)
    return sk_side_other (winner);
  return review->sides[SK_BLACK].accuracy < review->sides[SK_WHITE].accuracy ? SK_BLACK : SK_WHITE;
}

static SkWording
describe_deficit (const SkLeadHistory *history)
{
  if (history->since < 0)
    return (SkWording){ N_ ("You were behind from the start."),
                        N_ ("{side} was behind from the start.") };
  if (history->most > 0)
    return (
        SkWording){ N_ ("You were {margin} ahead, but fell behind for good at move {move}."),
                    N_ ("{side} was {margin} ahead, but fell behind for good at move {move}.") };
  return (SkWording){ N_ ("You fell behind at move {move} and never caught up."),
                      N_ ("{side} fell behind at move {move} and never caught up.") };
}

static SkWording
describe_lead (const SkLeadHistory *history)
{
  if (history->since < 0)
    return (SkWording){ N_ ("You were ahead from the start."),
                        N_ ("{side} was ahead from the start.") };
  if (history->least < 0)
    return (
        SkWording){ N_ ("You were {margin} behind, but took the lead for good at move {move}."),
                    N_ ("{side} was {margin} behind, but took the lead for good at move {move}.") };
  return (SkWording){ N_ ("You took the lead at move {move} and kept it."),
                      N_ ("{side} took the lead at move {move} and kept it.") };
}

static SkWording
describe_history (const SkLeadHistory *history, SkSide side, SkSide winner)
{
  if (winner == sk_side_other (side) && history->lead >= 0)
    return (SkWording){ N_ ("You lost without being behind on pieces."),
                        N_ ("{side} lost without being behind on pieces.") };
  if (winner == side && history->lead <= 0)
    return (SkWording){ N_ ("You won without being ahead on pieces."),
                        N_ ("{side} won without being ahead on pieces.") };
  if (history->lead != 0)
    return history->lead < 0 ? describe_deficit (history) : describe_lead (history);
  if (history->since < 0)
    return (SkWording){ N_ ("Neither you nor {other} got ahead."),
                        N_ ("Neither {side} nor {other} got ahead.") };
  if (history->lead_before > 0)
    return (SkWording){ N_ ("You were ahead until {other} drew level at move {move}."),
                        N_ ("{side} was ahead until {other} drew level at move {move}.") };
  return (SkWording){ N_ ("You were behind, and drew level at move {move}."),
                      N_ ("{side} was behind, and drew level at move {move}.") };
}

static void
add_habit (SkSentenceBuilder *builder, const SkReview *review)
{
  const SkSideReview *summary = &review->sides[builder->side];
  SkReasonKind kind;
  int count;

  if (summary->n_key_moments == 0) {
    sk_sentence_add (builder, habits[SK_REASON_NONE]);
    return;
  }
  kind = review->moves[summary->key_moments[0]].reason.kind;
  count = sk_review_count_errors (review, builder->side, kind);
  sk_sentence_add (builder, habits[kind]);
  sk_sentence_fill (builder, "{times}",
                    sk_translate (builder->language, count == 1   ? N_ ("once")
                                                     : count == 2 ? N_ ("twice")
                                                                  : N_ ("{count} times")));
  sk_sentence_fill_count (builder, "{count}", count);
}

/* The turning point of a side that fell behind is its move before the captures, or its failure to
 * recapture. */
static int
find_turning_point (const SkReview *review, const SkGame *game, const SkLeadHistory *history,
                    SkSide side)
{
  int ply = MAX (history->since, 0);

  if (history->lead >= 0)
    return ply;
  if (ply + 1 < review->n_moves && review->moves[ply + 1].reason.takes_back &&
      sk_game_position_at (game, ply + 1)->turn == side)
    return ply + 1;
  while (ply > 0 && sk_game_position_at (game, ply)->quiet_plies == 0)
    ply--;
  return MAX (ply - (sk_game_position_at (game, ply)->turn != side), 0);
}

char *
sk_review_story (const SkReview *review, const SkGame *game, SkSide reader, SkLanguage language)
{
  SkSide side = sk_review_subject (review, game, reader);
  SkLeadHistory history = sk_lead_history_of (game, side);
  SkSentenceBuilder builder = sk_sentence_start (side, reader, language);

  sk_sentence_add (&builder, describe_history (&history, side, sk_game_result (game).winner));
  sk_sentence_fill_number (
      &builder, "{move}", sk_move_number (game, find_turning_point (review, game, &history, side)));
  sk_sentence_fill_pieces (&builder, "{margin}", history.lead < 0 ? history.most : -history.least);
  if (review->n_moves > 0)
    add_habit (&builder, review);
  return sk_sentence_finish (&builder);
}
