/* Builds the sentences of the Play view's status. */
#pragma once

#include "core/ratings/progress.h"
#include "core/table/table.h"

typedef struct {
  char *headline;
  GString *detail;      /* This and the next may be empty */
  const char *footnote; /* Why the game is unrated */
} SkStatusText;

/* The status for the position after @ply plies. @notice may be NULL. @reachable is whether the
 * holder of a remote seat can connect. A @newcomer is told the goal. */
SkStatusText sk_status_text (SkTable *table, int ply, const char *notice, gboolean reachable,
                             gboolean newcomer);
void sk_status_text_clear (SkStatusText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkStatusText, sk_status_text_clear)

/* The @moves left until the automatic count and who would win it, or NULL while it is far off. */
char *sk_countdown_text (SkTable *table, int *moves);

/* What the game did to the player's rating, or NULL if it did not count. */
char *sk_rating_change_text (SkTable *table, const SkProgress *progress);

/* A warning of how long the side to move has for its first move, or NULL if there is no limit. The
 * text is correct for @good_for_ms, which is 0 once the time is up. */
char *sk_first_move_warning (SkTable *table, guint *good_for_ms);

/* What the piece on @point can capture, or that it cannot move; else NULL. */
char *sk_selection_text (const SkPosition *position, SkSteps steps, SkPoint point);
