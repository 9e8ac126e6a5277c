/* A second, plain implementation of a contest's rules, written from the manual. It reads only the
 * data that is stored. */
#pragma once

#include "core/contest/contest.h"

/* Checks the points and tie-breaks. @called_off is the round that a stop cut short, or 0. */
void check_table_by_hand (const SkContest *contest, int called_off);

/* Checks the pairing that followed @round against a search of all pairings, for a field of up to
 * ten. Returns whether the colour rule or the bye rule excluded any of them. */
gboolean check_pairing_by_hand (const SkContest *contest, int round);
