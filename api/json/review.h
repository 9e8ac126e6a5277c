/* Writes a game's review as JSON. */
#pragma once

#include "api/json/object.h"
#include "core/coach/review.h"

/* The sentences address @reader as "you", unless that is SK_NOBODY. */
json_object *sk_json_review (const SkReview *review, const SkGame *game, SkSide reader,
                             SkLanguage language);
