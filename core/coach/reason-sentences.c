#include "core/coach/reason-sentences.h"

#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/coach/sentence-builder.h"
#include "core/rules/notation/notation.h"

static const struct {
  const char *title, *advice;
} kinds[SK_N_REASONS] = {
  [SK_REASON_NONE] = { N_ ("The engine’s view") },
  [SK_REASON_HANGS_PIECE] = { N_ ("Stepping into an attack"),
                              N_ ("Before you step, follow the lines from the new point round the "
                                  "loops. Is an enemy waiting there?") },
  [SK_REASON_OPENS_ROUTE] = { N_ ("Opening a route"), N_ ("Before you move a piece, check whether "
                                                          "it shields another of yours.") },
  [SK_REASON_IGNORES_THREAT] = { N_ ("Overlooking a threat"),
                                 N_ ("After each enemy move, ask what it attacks. Then move that "
                                     "piece, guard it or block the route.") },
  [SK_REASON_BAD_EXCHANGE] = { N_ ("A losing exchange"), N_ ("Before you trade pieces, count the "
                                                             "attackers and the guards.") },
  [SK_REASON_ALLOWS_TRAP] = { N_ ("Walking into a trap"),
                              N_ ("Keep your pieces guarding each other, so that one enemy move "
                                  "cannot attack two.") },
  [SK_REASON_ENDING] = { N_ ("Losing on the count"),
                         N_ ("When you are behind, put off the count: make a capture, and leave "
                             "both sides room to move.") },
  [SK_REASON_MISSED_CAPTURE] = { N_ ("A missed capture"),
                                 N_ ("On every turn, look through each loop first. Is your piece "
                                     "nearest on one side, and an enemy on the other?") },
  [SK_REASON_MISSED_TRAP] = { N_ ("A missed trap"),
                              N_ ("Look for a move that attacks two pieces at once, or a piece "
                                  "that cannot get away.") },
  [SK_REASON_WINS_PIECE] = { N_ ("A piece won") },
};

typedef enum {
  HANGS,
  OPENS,
  IGNORES,
  UNGUARDS,
  OUTNUMBERED,
  POISONED,
  ALLOWS_DOUBLE,
  ALLOWS_HUNT,
  ALLOWS,
  COUNTED,
  MISSES,
  MISSES_BACK,
  MISSES_EXCHANGE,
  MISSES_MORE,
  MISSES_DOUBLE,
  MISSES_HUNT,
  MISSES_TRAP,
  WINS,
  TALLY_LOSS,
  TALLY_MISS,
  TALLY_COST,
} Sentence;

static const SkWording wordings[] = {
  [HANGS] = { N_ ("Your piece steps to {victim}, where {other} can take it from {attacker} along "
                  "{circuit}."),
              N_ ("{side}’s piece steps to {victim}, where {other} can take it from {attacker} "
                  "along {circuit}.") },
  [OPENS] = { N_ ("Leaving {from} opens {circuit}: {other}’s piece on {attacker} can take yours on "
                  "{victim}."),
              N_ ("Leaving {from} opens {circuit}: {other}’s piece on {attacker} can take {side}’s "
                  "on {victim}.") },
  [IGNORES] = { N_ ("Your piece on {victim} is still under attack from {attacker}, along "
                    "{circuit}."),
                N_ ("{side}’s piece on {victim} is still under attack from {attacker}, along "
                    "{circuit}.") },
  [UNGUARDS] = { N_ ("Your piece on {victim} loses its guard, and can be taken from {attacker}."),
                 N_ ("{side}’s piece on {victim} loses its guard, and can be taken from "
                     "{attacker}.") },
  [OUTNUMBERED] = { N_ ("Your piece on {victim} has too few guards: {other} takes it from "
                        "{attacker} and wins the exchange."),
                    N_ ("{side}’s piece on {victim} has too few guards: {other} takes it from "
                        "{attacker} and wins the exchange.") },
  [POISONED] = { N_ ("You capture on {victim}, but {other} takes back from {attacker} and wins "
                     "more."),
                 N_ ("{side} captures on {victim}, but {other} takes back from {attacker} and wins "
                     "more.") },
  [ALLOWS_DOUBLE] = { N_ ("Now {trap} attacks your pieces on {victim} and {second} at once. You "
                          "cannot save both."),
                      N_ ("Now {trap} attacks {side}’s pieces on {victim} and {second} at once. "
                          "{side} cannot save both.") },
  [ALLOWS_HUNT] = { N_ ("Now {trap} corners your piece on {victim}, and you must lose a piece."),
                    N_ ("Now {trap} corners {side}’s piece on {victim}, and {side} must lose a "
                        "piece.") },
  [ALLOWS] = { N_ ("If {other} answers {trap}, you must lose a piece."),
               N_ ("If {other} answers {trap}, {side} must lose a piece.") },
  [COUNTED] = { N_ ("Now {other} can force a count, with more pieces than you."),
                N_ ("Now {other} can force a count, with more pieces than {side}.") },
  [MISSES] = { N_ ("Your piece on {attacker} could have taken {other}’s on {victim} for nothing, "
                   "along {circuit}."),
               N_ ("{side}’s piece on {attacker} could have taken {other}’s on {victim} for "
                   "nothing, along {circuit}.") },
  [MISSES_BACK] = { N_ ("Your piece on {attacker} could have taken back on {victim}, along "
                        "{circuit}."),
                    N_ ("{side}’s piece on {attacker} could have taken back on {victim}, along "
                        "{circuit}.") },
  [MISSES_EXCHANGE] = { N_ ("Your piece on {attacker} could have taken {other}’s on {victim} and "
                            "won the exchange."),
                        N_ ("{side}’s piece on {attacker} could have taken {other}’s on {victim} "
                            "and won the exchange.") },
  [MISSES_MORE] = { N_ ("{better} would have left you {cost} better off."),
                    N_ ("{better} would have left {side} {cost} better off.") },
  [MISSES_DOUBLE] = { N_ ("With {trap} you could have attacked {victim} and {second} at once, and "
                          "won one of them."),
                      N_ ("With {trap} {side} could have attacked {victim} and {second} at once, "
                          "and won one of them.") },
  [MISSES_HUNT] = { N_ ("With {trap} you could have cornered {victim} and won a piece."),
                    N_ ("With {trap} {side} could have cornered {victim} and won a piece.") },
  [MISSES_TRAP] = { N_ ("With {trap} you were sure to win a piece."),
                    N_ ("With {trap} {side} was sure to win a piece.") },
  [WINS] = { N_ ("You saw the route from {attacker} along {circuit}, and won the piece on "
                 "{victim}."),
             N_ ("{side} saw the route from {attacker} along {circuit}, and won the piece on "
                 "{victim}.") },
  [TALLY_LOSS] = { N_ ("In all, you lose {lost} pieces for {won}."),
                   N_ ("In all, {side} loses {lost} pieces for {won}.") },
  [TALLY_MISS] = { N_ ("In all, you would have won {won} pieces for {lost}."),
                   N_ ("In all, {side} would have won {won} pieces for {lost}.") },
  [TALLY_COST] = { N_ ("The best move was worth {cost} more."),
                   N_ ("The best move was worth {cost} more.") },
};

const char *
sk_reason_title (SkReasonKind kind, SkLanguage language)
{
  return sk_translate (language, kinds[kind].title);
}

const char *
sk_reason_advice (SkReasonKind kind, SkLanguage language)
{
  return kinds[kind].advice ? sk_translate (language, kinds[kind].advice) : NULL;
}

static gboolean
removes_guard (const SkReason *reason, const SkPosition *position)
{
  SkRules rules = { .size = position->board->size };

  return !(sk_pieces_at_risk (position, &rules) & sk_point_bit (reason->line.moves[1].to));
}

static Sentence
choose_sentence (const SkReason *reason, const SkPosition *position, const SkSketch *sketch)
{
  gboolean is_double = sketch->n_routes > 1;
  gboolean is_hunt = sketch->n_routes > 0 && sketch->step.from != SK_NO_POINT;
  gboolean captures = sk_position_is_capture (position, reason->move);

  if (captures && sk_reason_is_miss (reason))
    return MISSES_MORE;
  switch (reason->kind) {
  case SK_REASON_HANGS_PIECE:
    return HANGS;
  case SK_REASON_OPENS_ROUTE:
    return OPENS;
  case SK_REASON_IGNORES_THREAT:
    return removes_guard (reason, position) ? UNGUARDS : IGNORES;
  case SK_REASON_BAD_EXCHANGE:
    return captures ? POISONED : OUTNUMBERED;
  case SK_REASON_ALLOWS_TRAP:
    return is_double ? ALLOWS_DOUBLE : is_hunt ? ALLOWS_HUNT : ALLOWS;
  case SK_REASON_ENDING:
    return COUNTED;
  case SK_REASON_MISSED_CAPTURE:
    return reason->takes_back ? MISSES_BACK : reason->line.length > 1 ? MISSES_EXCHANGE : MISSES;
  case SK_REASON_MISSED_TRAP:
    return is_double ? MISSES_DOUBLE : is_hunt ? MISSES_HUNT : MISSES_TRAP;
  default:
    return WINS;
  }
}

/* Adds the pieces won and lost in an exchange; in a trap they depend on the defence. The cost is
 * added if they do not account for it, as when a side loses one piece and could have won another.
 */
static void
add_tally (SkSentenceBuilder *builder, const SkReason *reason, const SkPosition *position,
           gboolean has_cost)
{
  SkPosition end = sk_line_position (&reason->line, position, reason->line.length);
  SkSide other = sk_side_other (position->turn);
  int lost =
      sk_position_count (position, position->turn) - sk_position_count (&end, position->turn);
  int won = sk_position_count (position, other) - sk_position_count (&end, other);
  gboolean is_exchange =
      lost > 0 && won > 0 && reason->kind != SK_REASON_ENDING && !sk_reason_is_trap (reason);

  if (is_exchange)
    sk_sentence_add (builder, wordings[sk_reason_is_loss (reason) ? TALLY_LOSS : TALLY_MISS]);
  if (!has_cost && reason->cost > 0 && reason->cost != (is_exchange ? ABS (lost - won) : 1))
    sk_sentence_add (builder, wordings[TALLY_COST]);
  sk_sentence_fill_count (builder, "{lost}", lost);
  sk_sentence_fill_count (builder, "{won}", won);
}

char *
sk_reason_sentence (const SkReason *reason, const SkPosition *position, SkSide reader,
                    SkLanguage language)
{
  SkSentenceBuilder builder;
  SkSketch sketch;
  Sentence sentence;

  if (reason->kind == SK_REASON_NONE)
    return NULL;
  sketch = sk_reason_sketch (reason, position);
  builder = sk_sentence_start (position->turn, reader, language);
  sentence = choose_sentence (reason, position, &sketch);
  sk_sentence_add (&builder, wordings[sentence]);
  add_tally (&builder, reason, position, sentence == MISSES_MORE);
  if (sk_reason_is_risk (reason))
    g_string_append_printf (builder.text, " %s",
                            sk_translate (language, "A few moves later, it may come to the same."));

  if (sk_reason_is_trap (reason))
    sk_sentence_fill (&builder, "{trap}",
                      sk_move_name (&sketch.position, reason->line.moves[sketch.plies]).text);
  sk_sentence_fill (&builder, "{from}", sk_point_name (reason->move.from).text);
  sk_sentence_fill (&builder, "{better}", sk_move_name (position, reason->better).text);
  sk_sentence_fill_pieces (&builder, "{cost}", MAX (reason->cost, 1));
  if (sketch.n_routes > 0)
    sk_sentence_fill_capture (&builder, &sketch.routes[0]);
  if (sketch.n_routes > 1)
    sk_sentence_fill (&builder, "{second}", sk_point_name (sketch.captures[1].to).text);
  return sk_sentence_finish (&builder);
}

char *
sk_move_review_sentence (const SkMoveReview *review, const SkPosition *position, SkSide reader,
                         SkLanguage language)
{
  if (review->grade != SK_GRADE_GOOD)
    return sk_reason_sentence (&review->reason, position, reader, language);
  return g_strdup (sk_translate (
      language,
      "No loss of a piece is proved here, but this is the move that the engine likes least."));
}
