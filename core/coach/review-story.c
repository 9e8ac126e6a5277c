/* Sums up a reviewed game in a few sentences. */
#include "core/coach/sentence-builder.h"
#include "core/coach/turning-move.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

static const SkWording habits[SK_N_REASONS] = {
  [SK_REASON_HANGS_PIECE] = { N_ ("You stepped into an attack {times}."),
                              N_ ("{side} stepped into an attack {times}.") },
  [SK_REASON_OPENS_ROUTE] = { N_ ("You opened a route for {other} {times}."),
                              N_ ("{side} opened a route for {other} {times}.") },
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

static const SkWording proved_turn = { N_ ("The game turned at your move {move}."),
                                       N_ ("The game turned at {side}’s move {move}.") };
static const SkWording engines_turn = {
  N_ ("No clear error decided the game; the engine likes your move {move} least."),
  N_ ("No clear error decided the game; the engine likes {side}’s move {move} least.")
};

SkSide
sk_review_subject (const SkReview *review, const SkGame *game, SkSide reader)
{
  SkSide winner = sk_game_result (game).winner;

  if (reader != SK_NOBODY)
    return reader;
  if (winner != SK_NOBODY)
    return sk_side_other (winner);
  if (review->turning_move >= 0)
    return sk_game_position_at (game, review->turning_move)->turn;
  return review->sides[SK_BLACK].n_key_moments > review->sides[SK_WHITE].n_key_moments ? SK_BLACK
                                                                                       : SK_WHITE;
}

static SkWording
describe_lead (const SkLeadHistory *history)
{
  if (history->last < 0 && history->most > 0)
    return (SkWording){ N_ ("You were {most} ahead, but ended {last} behind."),
                        N_ ("{side} was {most} ahead, but ended {last} behind.") };
  if (history->last < 0)
    return (SkWording){ N_ ("You were never ahead, and ended {last} behind."),
                        N_ ("{side} was never ahead, and ended {last} behind.") };
  if (history->last > 0 && history->least < 0)
    return (SkWording){ N_ ("You were {least} behind, but ended {last} ahead."),
                        N_ ("{side} was {least} behind, but ended {last} ahead.") };
  if (history->last > 0)
    return (SkWording){ N_ ("You were never behind, and ended {last} ahead."),
                        N_ ("{side} was never behind, and ended {last} ahead.") };
  if (history->most > 0 && history->least < 0)
    return (SkWording){ N_ ("The lead changed hands, and you ended level."),
                        N_ ("The lead changed hands, and the sides ended level.") };
  if (history->most > 0)
    return (SkWording){ N_ ("You were {most} ahead, but ended level."),
                        N_ ("{side} was {most} ahead, but ended level.") };
  if (history->least < 0)
    return (SkWording){ N_ ("You were {least} behind, but ended level."),
                        N_ ("{side} was {least} behind, but ended level.") };
  return (SkWording){ N_ ("Neither you nor {other} got ahead."),
                      N_ ("Neither {side} nor {other} got ahead.") };
}

/* The main kind of error is the one whose grades add up to the most, with traps at half weight. */
static void
add_habit (SkSentenceBuilder *builder, const SkReview *review)
{
  int weights[SK_N_REASONS] = { 0 };
  SkReasonKind habit = SK_REASON_NONE;
  gsize start = builder->text->len + 1;
  int count;

  for (int ply = builder->side != review->first_mover; ply < review->n_moves; ply += 2) {
    SkReasonKind kind = review->moves[ply].reason.kind;

    weights[kind] +=
        (int) review->moves[ply].grade * (sk_reason_is_trap (&review->moves[ply].reason) ? 1 : 2);
    if (weights[kind] > weights[habit])
      habit = kind;
  }
  if (habit == SK_REASON_NONE)
    return;
  count = review->sides[builder->side].errors[habit];
  sk_sentence_add (builder, habits[habit]);
  sk_sentence_fill (builder, "{times}",
                    sk_translate (builder->language, count == 1   ? N_ ("once")
                                                     : count == 2 ? N_ ("twice")
                                                                  : N_ ("{count} times")));
  sk_sentence_fill_count (builder, "{count}", count);
  /* In Indonesian the sentence begins with the number of times. */
  builder->text->str[start] = g_ascii_toupper (builder->text->str[start]);
}

char *
sk_review_story (const SkReview *review, const SkGame *game, SkSide reader, SkLanguage language)
{
  SkSide side = sk_review_subject (review, game, reader);
  SkResult result = sk_game_result (game);
  SkLeadHistory history = sk_lead_history_of (review, side);
  SkSentenceBuilder builder = sk_sentence_start (side, reader, language);

  if (!sk_game_is_over (game))
    g_string_append (builder.text, sk_translate (language, "This game is unfinished."));
  sk_sentence_add (&builder, describe_lead (&history));
  sk_sentence_fill_pieces (&builder, "{most}", history.most);
  sk_sentence_fill_pieces (&builder, "{least}", -history.least);
  sk_sentence_fill_pieces (&builder, "{last}", ABS (history.last));
  if (result.winner != SK_NOBODY && result.winner != sk_count_winner (sk_game_position (game))) {
    g_autofree char *ending = sk_result_sentence (result, language);
    gboolean resigned =
        result.reason == SK_ENDING_RESIGNED && reader == sk_side_other (result.winner);

    g_string_append_printf (builder.text, " %s",
                            resigned ? sk_translate (language, "You resigned.") : ending);
  }
  if (review->turning_move >= 0) {
    builder.side = sk_game_position_at (game, review->turning_move)->turn;
    sk_sentence_add (&builder, review->turn_is_proved ? proved_turn : engines_turn);
    sk_sentence_fill_number (&builder, "{move}", sk_move_number (game, review->turning_move));
    builder.side = side;
  }
  add_habit (&builder, review);
  return sk_sentence_finish (&builder);
}
