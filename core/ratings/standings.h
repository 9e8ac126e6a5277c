/* Scores and ratings, calculated from rated games in the order in which they ended. */
#pragma once

#include "core/ratings/rating.h"
#include "core/rules/rule-settings.h"

typedef struct {
  int wins, draws, losses;
} SkTally;

/* 1 for a win, 0.5 for a draw and 0 for a loss. */
static inline double
sk_score_for (SkSide side, SkSide winner)
{
  return winner == SK_NOBODY ? 0.5 : winner == side;
}

static inline void
sk_tally_add (SkTally *tally, double score)
{
  tally->wins += score > 0.5;
  tally->draws += score == 0.5;
  tally->losses += score < 0.5;
}

static inline int
sk_tally_games (const SkTally *tally)
{
  return tally->wins + tally->draws + tally->losses;
}

/* A win is 1 point and a draw a half. */
static inline double
sk_tally_points (const SkTally *tally)
{
  return tally->wins + tally->draws / 2.0;
}

typedef struct {
  char *name;
  SkTally tally;
  int piece_difference;
  SkRating rating;
  int rank; /* In a list, from 1; players who tie share one */
} SkStanding;

typedef struct {
  gint64 ended; /* In seconds since 1970 */
  double rating, deviation;
} SkRatingPoint;

typedef struct {
  SkStanding standing;
  GArray *ratings; /* SkRatingPoint, one after each game */
  GArray *rivals; /* SkStanding, with only a name and the tally against it; the most played first */
} SkCareer;

void sk_career_free (SkCareer *career);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkCareer, sk_career_free)

/* A rated game. */
typedef struct {
  const char *names[2];
  const char *keys[2]; /* From sk_name_key () */
  int strengths[2];    /* The rating at which the computer played; 0 for anybody else */
  int levels[2];       /* The rating of the level that names it */
  SkSide winner;
  int white_lead; /* In pieces */
  gint64 ended, end_order;
} SkOutcome;

typedef enum {
  SK_RANKING_RATING,
  SK_RANKING_POINTS, /* Then by piece difference, then by rating */
  SK_N_RANKINGS,
} SkRanking;

typedef struct {
  GHashTable *players;          /* By key */
  gint64 end_order;             /* Of the last game added */
  GArray *lists[SK_N_RANKINGS]; /* The lists made since then */
} SkStandings;

SkStandings *sk_standings_new (void);
void sk_standings_free (SkStandings *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkStandings, sk_standings_free)

void sk_standings_add (SkStandings *self, const SkOutcome *outcome);

/* A reference to an array of SkStanding, the best first. It is the same until a game is added. */
GArray *sk_standings_list (SkStandings *self, SkRanking ranking);

/* NULL if @name has played no rated game. */
SkCareer *sk_standings_career (const SkStandings *self, const char *name);

/* Appends @name as a CSV cell, escaped so that no spreadsheet treats it as a formula. */
void sk_csv_append_name (GString *csv, const char *name);

char *sk_standings_csv (const GArray *list);
