#include "app/cli/match/statistics.h"

#include <math.h>

#define STANDARD_ERRORS 1.96
#define BISECTIONS 30
#define UNSEEN 0.001 /* Added to each count, so that a result that has yet to occur is possible */

int
sk_match_games (const SkMatchScore *score)
{
  return score->games[0] + score->games[1] + score->games[2];
}

double
sk_match_share (const SkMatchScore *score)
{
  return (score->games[1] / 2.0 + score->games[2]) / sk_match_games (score);
}

/* The variance of the share. A prior of one pair, spread over every result, keeps it above zero
 * when a few games happen to agree. */
static double
share_variance (const SkMatchScore *score)
{
  double share = sk_match_share (score);
  double squares = 0;
  double pairs = 0;

  for (int half_points = 0; half_points <= 4; half_points++) {
    double count = score->pairs[half_points] + 0.2;

    squares += count * pow (half_points / 4.0 - share, 2);
    pairs += count;
  }
  return squares / pairs / pairs;
}

static double
elo_of (double share)
{
  if (share <= 0 || share >= 1)
    return share <= 0 ? -INFINITY : INFINITY;
  return 400 * log10 (share / (1 - share));
}

static double
score_of (double elo)
{
  return 1 / (1 + pow (10, -elo / 400));
}

SkElo
sk_match_elo (const SkMatchScore *score)
{
  double share = sk_match_share (score);
  double margin = STANDARD_ERRORS * sqrt (share_variance (score));

  return (SkElo){ elo_of (share), elo_of (share - margin), elo_of (share + margin) };
}

/* The log-likelihood of @counts under the likeliest distribution of a pair's results that has
 * the given @mean. Each result's chance is its frequency over 1 + t (result - mean), for the one t
 * at which those sum to 1. A term that is the same for every mean is left out. */
static double
log_likelihood (const double counts[5], double mean)
{
  double low = -1 / (1 - mean), high = 1 / mean, t = 0, sum = 0;

  for (int step = 0; step < BISECTIONS; step++) {
    double slope = 0;

    t = (low + high) / 2;
    for (int i = 0; i < 5; i++)
      slope += counts[i] * (i / 4.0 - mean) / (1 + t * (i / 4.0 - mean));
    *(slope > 0 ? &low : &high) = t;
  }
  for (int i = 0; i < 5; i++)
    sum -= counts[i] * log1p (t * (i / 4.0 - mean));
  return sum;
}

/* A generalised SPRT. The usual normal approximation to it errs twice as often with wide bounds. */
double
sk_match_likelihood_ratio (const SkMatchScore *score, double elo0, double elo1)
{
  double counts[5];

  for (int i = 0; i < 5; i++)
    counts[i] = score->pairs[i] + UNSEEN;
  return log_likelihood (counts, score_of (elo1)) - log_likelihood (counts, score_of (elo0));
}
