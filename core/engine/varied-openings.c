#include "core/engine/varied-openings.h"

#include "core/engine/search.h"

#define PLIES 4
#define LEVEL_SCORE 40

/* A short search first rejects most of the unbalanced openings cheaply. */
#define FILTER_NODES 1000
#define CHECK_NODES 20000

static gboolean
is_level (const SkGame *game, guint64 nodes)
{
  return ABS (sk_analyse (game, &(SkSearch){ .nodes = nodes }, NULL, NULL, NULL).lines[0].score) <=
         LEVEL_SCORE;
}

SkGame *
sk_opening_new (const SkRules *rules, guint32 seed, guint32 number)
{
  g_autoptr (GRand) random = g_rand_new_with_seed_array ((guint32[]){ seed, number }, 2);
  SkGame *game = sk_game_new (rules, NULL);
  /* Under a very short count, leave the engines at least one move. */
  int plies = rules->count_after > 0 ? MIN (PLIES, 2 * rules->count_after - 2) : PLIES;

  while (plies > 0) {
    sk_game_truncate (game, 0);
    while (sk_game_ply (game) < plies) {
      SkMoveList list;

      sk_game_legal_moves (game, &list);
      sk_game_play (game, list.moves[g_rand_int_range (random, 0, list.length)]);
    }
    if (is_level (game, FILTER_NODES) && is_level (game, CHECK_NODES))
      break;
  }
  return game;
}
