/* Converts a review to comments, and to and from its stored form. */
#pragma once

#include "core/coach/review.h"
#include "core/record/record.h"

/* "good", "inaccuracy", "mistake" or "blunder". */
const char *sk_grade_code (SkGrade grade);

/* "Good move", "Inaccuracy" and so on. */
const char *sk_grade_name (SkGrade grade, SkLanguage language);

/* "", "?!", "?" or "??". */
const char *sk_grade_mark (SkGrade grade);

/* An error's grade, its reason and the better move; NULL for a good move. The arguments are as in
 * reason-sentences.h. */
char *sk_move_review_comment (const SkMoveReview *review, const SkPosition *position, SkSide reader,
                              SkLanguage language);

/* Adds a comment on each error to @record, which holds the reviewed game, unless it is there. */
void sk_review_annotate (const SkReview *review, SkRecord *record, SkLanguage language);

/* Annotates @record with the review whose text is @stored, if sk_review_from_text () accepts it. */
void sk_review_annotate_stored (const char *stored, SkRecord *record, SkLanguage language);

/* The stored form: versioned ASCII text with no translated words, of about 150 bytes a ply. */
char *sk_review_to_text (const SkReview *review, const SkGame *game);

/* @text may be any bytes, or NULL. Returns NULL unless it is a valid review of @game in this
 * release's format. A stored review is only a cache, so review the game again in that case. */
SkReview *sk_review_from_text (const char *text, const SkGame *game);
