/* The card of the Study view. It leads through the review: the story, each key moment, and a next
 * step. It explains the move in view on the board, and grades a second try at an error. */
#pragma once

#include <adwaita.h>

#include "app/window/board/board-view.h"
#include "app/window/model/study-state.h"

#define SK_TYPE_REVIEW_CARD (sk_review_card_get_type ())
G_DECLARE_FINAL_TYPE (SkReviewCard, sk_review_card, SK, REVIEW_CARD, AdwBin)

/* It adds its own to the "game" @actions. The arguments must outlive it. */
SkReviewCard *sk_review_card_new (SkStudy *study, SkBoardView *board, GActionGroup *actions);

/* Call it once the board shows the study's position. */
void sk_review_card_refresh (SkReviewCard *self);

/* Shows and announces why something was refused, until the next refresh. */
void sk_review_card_warn (SkReviewCard *self, const char *text);
