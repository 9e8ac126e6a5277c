/* Finds threats and giveaways for the beginner's help. It is all fast enough for the main
 * thread. */
#pragma once

#include "core/base/language.h"
#include "core/coach/move-reasons.h"

typedef struct {
  SkMove capture; /* It ends on the piece under attack */
  SkRoute route;
  gboolean guarded; /* The capture would be answered, and would win nothing */
} SkThreat;

/* Whether a piece of @side on @point is under attack, regardless of whose turn it is. If so,
 * @threat is set to the capture with the shortest route. */
gboolean sk_threat_find (const SkPosition *position, const SkRules *rules, SkSide side,
                         SkPoint point, SkThreat *threat);

/* "Your piece on d4 is under attack from b5, along the blue circuit." @reader is as in
 * reason-sentences.h. */
char *sk_threat_sentence (const SkThreat *threat, const SkPosition *position, SkSide reader,
                          SkLanguage language);

/* How the legal @move plainly gives a piece away. No reason if it does not, or if every move
 * does. */
SkReason sk_giveaway_find (const SkPosition *position, const SkRules *rules, SkMove move);
