/* Writes a review into a record as comments. */
#pragma once

#include "core/coach/review.h"
#include "core/record/record.h"

/* The grade, reason and better move of an error or a turning move. The arguments are as in
 * reason-sentences.h. */
char *sk_move_review_comment (const SkMoveReview *review, const SkPosition *position, SkSide reader,
                              SkLanguage language);

/* Adds a comment on each error to @record, which holds the reviewed game, unless it is there. */
void sk_review_annotate (const SkReview *review, SkRecord *record, SkLanguage language);

/* Annotates @record with the review whose text is @stored, if sk_review_from_text () accepts it. */
void sk_review_annotate_stored (const char *stored, SkRecord *record, SkLanguage language);
