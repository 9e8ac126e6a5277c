#include "core/engine/levels.h"

#include <glib/gi18n.h>

typedef struct {
  int rating;
  const char *name, *description;
} Level;

static const Level levels[SK_MAX_LEVEL] = {
  { SK_MIN_RATING, N_ ("Beginner"), N_ ("Misses many captures, and never thinks of your reply") },
  { 600, N_ ("Novice"), N_ ("Sees short routes, but overlooks the long ones") },
  { 850, N_ ("Easy"), N_ ("Guards its pieces, but can be surprised from afar") },
  { 1200, N_ ("Medium"), N_ ("Works out exchanges, and seldom misses a route") },
  { 1600, N_ ("Hard"), N_ ("Thinks beyond your reply, and sets simple traps") },
  { 2050, N_ ("Expert"), N_ ("Plans several moves ahead") },
  { 2550, N_ ("Master"), N_ ("Punishes the smallest slip") },
  { SK_MAX_RATING, N_ ("Champion"), N_ ("Full strength, at about two seconds a move") },
};

static const Level *
find_level (int level)
{
  g_assert (level >= SK_MIN_LEVEL && level <= SK_MAX_LEVEL);
  return &levels[level - SK_MIN_LEVEL];
}

const char *
sk_level_name (int level)
{
  return find_level (level)->name;
}

const char *
sk_level_description (int level)
{
  return find_level (level)->description;
}

int
sk_level_rating (const SkRules *rules, int level)
{
  return MIN (find_level (level)->rating, sk_top_rating (rules));
}

int
sk_level_nearest (const SkRules *rules, int rating)
{
  int level = SK_MIN_LEVEL;

  while (level < SK_MAX_LEVEL &&
         rating > (sk_level_rating (rules, level) + sk_level_rating (rules, level + 1)) / 2)
    level++;
  return level;
}
