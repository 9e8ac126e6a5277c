/* What the coach says, in either language. It speaks to @reader as "you", and of the other side by
 * its colour; SK_NOBODY has both by colour. A position is the one before the move. Free what is not
 * const. */
#pragma once

#include "core/base/language.h"
#include "core/coach/review.h"

/* "Stepping into an attack" and so on: a heading. @kind is not none. */
const char *sk_reason_title (SkReasonKind kind, SkLanguage language);

/* What happens on the board. It keeps back the better move, unless missing that is the reason.
 * NULL for none. */
char *sk_reason_sentence (const SkReason *reason, const SkPosition *position, SkSide reader,
                          SkLanguage language);

/* The habit that prevents an error of @kind; NULL for the kinds that are no error. */
const char *sk_reason_advice (SkReasonKind kind, SkLanguage language);

/* The reason for an error, or failing that what the engine prefers; NULL for a good move. */
char *sk_move_review_sentence (const SkMoveReview *review, const SkPosition *position,
                               SkSide reader, SkLanguage language);

/* One line: where the game turned, and what went wrong most. With no reader it follows the side
 * that sk_review_subject () gives. */
char *sk_review_story (const SkReview *review, const SkGame *game, SkSide reader,
                       SkLanguage language);

/* The side whose first key moment a review opens on: @reader, or else who has most to learn. */
SkSide sk_review_subject (const SkReview *review, const SkGame *game, SkSide reader);
