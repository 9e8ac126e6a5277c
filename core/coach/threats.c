#include "core/coach/threats.h"

#include "core/coach/prover.h"
#include "core/coach/sentence-builder.h"

/* This is enough to distinguish a giveaway from a sacrifice that is soon won back. */
#define GIVEAWAY_HORIZON 4

static int
compare_routes (const void *a, const void *b)
{
  return ((const SkThreat *) a)->route.length - ((const SkThreat *) b)->route.length;
}

SkThreats
sk_threats_find (const SkPosition *position, const SkRules *rules, SkSide side)
{
  SkPosition waiting = *position;
  SkThreats found = { 0 };
  SkMoveList captures;

  waiting.turn = side;
  found.unguarded = sk_pieces_at_risk (&waiting, rules);
  sk_list_captures (position, sk_side_other (side), &captures);
  for (int i = 0; i < captures.length; i++) {
    SkMove capture = captures.moves[i];

    found.threats[found.length++] = (SkThreat){ capture, sk_route_find (position, capture),
                                                !(found.unguarded & sk_point_bit (capture.to)) };
  }
  qsort (found.threats, found.length, sizeof (SkThreat), compare_routes);
  return found;
}

const SkThreat *
sk_threats_on (const SkThreats *threats, SkPoint point)
{
  for (int i = 0; i < threats->length; i++)
    if (threats->threats[i].capture.to == point)
      return &threats->threats[i];
  return NULL;
}

char *
sk_threat_sentence (const SkThreat *threat, const SkPosition *position, SkSide reader,
                    SkLanguage language)
{
  SkSentenceBuilder builder =
      sk_sentence_start (sk_position_side_at (position, threat->capture.to), reader, language);

  sk_sentence_add (
      &builder,
      (SkWording){
          N_ ("Your piece on {victim} is under attack from {attacker}, along {circuit}."),
          N_ ("{side}’s piece on {victim} is under attack from {attacker}, along {circuit}.") });
  if (threat->guarded)
    sk_sentence_add (&builder, (SkWording){ N_ ("You could take a piece back."),
                                            N_ ("{side} could take a piece back.") });
  sk_sentence_fill_capture (&builder, position, threat->capture);
  return sk_sentence_finish (&builder);
}

SkReason
sk_giveaway_find (const SkPosition *position, const SkRules *rules, SkMove move)
{
  SkPosition after = sk_position_after (position, move);

  if (sk_prove_lead (&after, rules, position->turn, sk_position_lead (position, position->turn), 0))
    return (SkReason){ 0 };
  return sk_reason_find_loss (position, rules, move, 0, GIVEAWAY_HORIZON);
}
