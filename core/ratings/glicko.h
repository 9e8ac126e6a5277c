/* The Glicko-2 rating system, as in Mark Glickman's "Example of the Glicko-2 system", with τ =
 * 0.5. */
#pragma once

typedef struct {
  double rating, deviation, volatility;
} SkRating;

#define SK_RATING_NEW ((SkRating){ 1500, 350, 0.06 })

typedef struct {
  SkRating opponent;
  double score; /* 1, 0.5 or 0 */
} SkRatedGame;

/* The rating of @player after a period of @count games, at least one. */
SkRating sk_rating_update (SkRating player, const SkRatedGame *games, int count);
