#include "core/contest/round-robin-pairing.h"

/* Berger's tables: one slot is fixed and the rest rotate round a circle. In an odd field the fixed
 * slot is empty. */
void
sk_round_robin_pair_cycle (SkContest *contest, int cycle)
{
  int size = (int) contest->entrants->len;
  int circle = size - 1 + size % 2;
  int pair = 0;

  for (int turn = 0; turn < circle; turn++) {
    for (int board = size % 2; board <= circle / 2; board++) {
      SkEntrant *one = contest->entrants->pdata[(turn + board) % circle];
      SkEntrant *other =
          contest->entrants->pdata[board == 0 ? circle : (turn - board + circle) % circle];
      gboolean swapped = (board == 0 ? turn : board) % 2;
      SkEntrant *sides[] = { swapped ? other : one, swapped ? one : other };

      sk_contest_add_game (contest, cycle * circle + turn + 1, sides, pair++, cycle);
    }
  }
}

void
sk_round_robin_pair_latecomer (SkContest *contest, SkEntrant *entrant)
{
  for (int number = 0; number < contest->terms.games_per_pair; number++) {
    for (int i = 0; i < entrant->index; i++) {
      SkEntrant *other = contest->entrants->pdata[i];
      gboolean swapped = (i + entrant->index) % 2;
      SkEntrant *sides[] = { swapped ? other : entrant, swapped ? entrant : other };

      if (!other->withdrawn)
        sk_contest_add_game (contest, contest->round + 1, sides, i, number);
    }
  }
}
