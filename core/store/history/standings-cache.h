/* The standings under one filter, kept up with the games as they end. Private to the history. */
#pragma once

#include "core/store/archive/database.h"
#include "core/store/history/history.h"

typedef struct {
  SkStandings *standings;
  gint64 end_order;             /* Of the last game entered */
  GArray *lists[SK_N_RANKINGS]; /* Those made since */
  guint serves;                 /* The last question for which it is new enough */
} SkStandingsCache;

SkStandingsCache *sk_standings_cache_new (void);
void sk_standings_cache_free (SkStandingsCache *self);

/* Enters the games that have ended since, and that match the rules in @query. */
gboolean sk_standings_cache_update (SkStandingsCache *self, sqlite3 *database, const SkQuery *query,
                                    GError **error);

/* A reference to an array of SkStanding, the same one until a game is entered. */
GArray *sk_standings_cache_list (SkStandingsCache *self, SkRanking ranking);
