/* The title, the sentence and the advice for each reason. They call @reader "you", and the other
 * side by its colour; with SK_NOBODY both go by colour. @position is the one before the move. The
 * caller frees what is not const. */
#pragma once

#include "core/base/language.h"
#include "core/coach/review.h"

/* A heading, such as "Stepping into an attack". SK_REASON_NONE stands for a moment that only the
 * engine finds. */
const char *sk_reason_title (SkReasonKind kind, SkLanguage language);

/* What happens on the board, or NULL for no reason. It names only moves that the sketch draws,
 * so it reveals the better move only if missing that is the reason. */
char *sk_reason_sentence (const SkReason *reason, const SkPosition *position, SkSide reader,
                          SkLanguage language);

/* The habit that prevents an error of @kind, or NULL if @kind is not an error. */
const char *sk_reason_advice (SkReasonKind kind, SkLanguage language);

/* What is wrong with an error, or with a turning move that is graded good. */
char *sk_move_review_sentence (const SkMoveReview *review, const SkPosition *position,
                               SkSide reader, SkLanguage language);
