/* A contest's rules again, written plainly from the manual, on nothing but what is stored. */
#pragma once

#include "core/contest/contest.h"

/* @called_off is the round that a stop cut short, or 0. Points and tie-breaks must be the table's.
 */
void check_table_by_hand (const SkContest *contest, int called_off);

/* What followed the end of @round, for a field of up to ten, against a search of all pairings.
 * Returns whether the colour or the bye rule ruled out any of them. */
gboolean check_pairing_by_hand (const SkContest *contest, int round);
