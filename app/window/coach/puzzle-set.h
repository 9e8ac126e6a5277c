/* The player's way through the puzzles. A set is all of them, one grade's or one theme's. */
#pragma once

#include "core/engine/coach/puzzles.h"

enum {
  SK_SET_ALL,
  SK_SET_FIRST_GRADE,
  SK_SET_FIRST_THEME = SK_SET_FIRST_GRADE + SK_N_PUZZLE_GRADES,
  SK_N_SETS = SK_SET_FIRST_THEME + SK_N_THEMES,
};

const char *sk_puzzle_set_name (int set);
gboolean sk_puzzle_set_has (int set, int index);

/* The puzzle of @set that comes after @index in @direction, going round; @index if there is none.
 */
int sk_puzzle_set_step (int set, int index, int direction);

/* The first unsolved one after @index, going round; the very next if all are solved. */
int sk_puzzle_set_next_unsolved (int set, int index, GSettings *settings);

/* "3 of 240 solved" */
char *sk_puzzle_set_progress (int set, GSettings *settings);

gboolean sk_puzzle_is_solved (int index, GSettings *settings);
void sk_puzzle_mark_solved (int index, GSettings *settings);
