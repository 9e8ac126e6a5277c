/* The standings under one filter, updated as games end. Private to the history. */
#pragma once

#include "core/store/history/query.h"

typedef struct {
  SkStandings *standings;
  gint64 end_order;             /* Of the last game added */
  GArray *lists[SK_N_RANKINGS]; /* The lists made since then */
} SkStandingsCache;

SkStandingsCache *sk_standings_cache_new (void);
void sk_standings_cache_free (SkStandingsCache *self);

/* Adds the games that have ended since the last update, and that pass the filter in @query. */
void sk_standings_cache_update (SkStandingsCache *self, SkReader *reader, const SkQuery *query);

/* A reference to an array of SkStanding. It is the same array until a game is added. */
GArray *sk_standings_cache_list (SkStandingsCache *self, SkRanking ranking);
