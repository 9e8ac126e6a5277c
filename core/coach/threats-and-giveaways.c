#include "core/coach/threats-and-giveaways.h"

#include "core/coach/prover.h"
#include "core/coach/sentence-builder.h"

/* This is enough to distinguish a giveaway from a sacrifice that is soon won back. */
#define GIVEAWAY_HORIZON 4

gboolean
sk_threat_find (const SkPosition *position, const SkRules *rules, SkSide side, SkPoint point,
                SkThreat *threat)
{
  SkPosition waiting = *position;
  gboolean found = FALSE;
  SkMoveList captures;

  sk_list_captures (position, sk_side_other (side), &captures);
  for (int i = 0; i < captures.length; i++) {
    SkRoute route = sk_route_find (position, captures.moves[i]);

    if (captures.moves[i].to == point && (!found || route.length < threat->route.length)) {
      *threat = (SkThreat){ captures.moves[i], route };
      found = TRUE;
    }
  }
  waiting.turn = side;
  threat->guarded = found && !(sk_pieces_at_risk (&waiting, rules) & sk_point_bit (point));
  return found;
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
  sk_sentence_fill_capture (&builder, &threat->route);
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
