/* Finds threats and giveaways for the beginner's help. It is all fast enough for the main
 * thread. */
#pragma once

#include "core/base/language.h"
#include "core/coach/reason.h"

#define SK_MAX_THREATS (2 * SK_RING_LINES * SK_MAX_CIRCUITS)

typedef struct {
  SkMove capture; /* It ends on the piece under attack */
  SkRoute route;
  gboolean guarded; /* The capture would be answered, and would win nothing */
} SkThreat;

typedef struct {
  guint64 unguarded; /* The attacked pieces that would be lost for nothing */
  int length;
  SkThreat threats[SK_MAX_THREATS]; /* The shortest route first */
} SkThreats;

/* The possible captures of @side's pieces, regardless of whose turn it is. */
SkThreats sk_threats_find (const SkPosition *position, const SkRules *rules, SkSide side);

/* The threat to show for the piece on @point, or NULL if it is not under attack. */
const SkThreat *sk_threats_on (const SkThreats *threats, SkPoint point);

/* "Your piece on d4 is under attack from b5, along the inner circuit." @reader is as in
 * sentences.h. */
char *sk_threat_sentence (const SkThreat *threat, const SkPosition *position, SkSide reader,
                          SkLanguage language);

/* How the legal @move plainly gives a piece away. No reason if it does not, or if every move
 * does. */
SkReason sk_giveaway_find (const SkPosition *position, const SkRules *rules, SkMove move);
