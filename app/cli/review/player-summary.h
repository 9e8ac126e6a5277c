/* Sums up one player's reviewed games: results, errors by kind, and the positions most worth a
 * look. */
#pragma once

#include "core/coach/review.h"

typedef struct SkPlayerSummary SkPlayerSummary;

SkPlayerSummary *sk_player_summary_new (void);
void sk_player_summary_free (SkPlayerSummary *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkPlayerSummary, sk_player_summary_free)

/* Adds the game in which the player had @side. @title says where to find it. */
void sk_player_summary_add (SkPlayerSummary *self, const SkReview *review, const SkGame *game,
                            SkSide side, const char *title);

void sk_player_summary_print (SkPlayerSummary *self);
