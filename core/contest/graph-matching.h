/* Perfect matchings in a general graph, by Edmonds' blossom algorithm. Given one, a caller can fix
 * pairs one at a time and know that the remaining vertices can still be paired. */
#pragma once

#include <stdbool.h>

#include "core/contest/contest.h"

#define SK_MAX_VERTICES SK_MAX_ENTRANTS
#define SK_UNMATCHED (-1)

typedef struct {
  int size;
  bool edges[SK_MAX_VERTICES][SK_MAX_VERTICES]; /* Symmetric */
  bool settled[SK_MAX_VERTICES];
  int mates[SK_MAX_VERTICES];
} SkMatching;

/* Pairs every vertex along @edges, with none settled, or returns FALSE if that cannot be done. */
gboolean sk_matching_find (SkMatching *self);

/* Fixes the pair of two unsettled vertices, if they share an edge and the rest can be paired. */
gboolean sk_matching_settle (SkMatching *self, int a, int b);
