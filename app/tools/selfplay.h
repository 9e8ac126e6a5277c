/* Varied games of the engine against itself, as training data. */
#pragma once

#include "core/engine/search.h"

/* One position to learn from, as the side to move sees it. */
typedef struct {
  guint64 own, enemy;
  float chance; /* Of winning */
  SkMove best;  /* A step */
  guint16 plies_left;
} SkSample;

/* A game from a position that is a few harmless steps away from the usual start. With @thinned,
 * pieces are first taken off at random, so that endings get their share. */
SkGame *sk_selfplay_start (const SkRules *rules, gboolean thinned, GRand *random);

/* Plays one game, and appends to @samples the positions in which a step was best. */
void sk_selfplay_sample (SkEngine *engine, const SkRules *rules, const SkSearch *search,
                         GRand *random, GArray *samples);
