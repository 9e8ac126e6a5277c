/* Converts a review to and from its stored form. */
#pragma once

#include "core/coach/review.h"

/* The stored form: versioned ASCII text with no translated words, of about 150 bytes a ply. */
char *sk_review_to_text (const SkReview *review, const SkGame *game);

/* @text may be any bytes, or NULL. Returns NULL unless it is a valid review of @game in this
 * release's format. A stored review is only a cache, so review the game again in that case. */
SkReview *sk_review_from_text (const char *text, const SkGame *game);
