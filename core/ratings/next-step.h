/* Chooses what to suggest that the player does next: a match, a lesson or puzzles. */
#pragma once

#include "core/ratings/progress.h"

typedef enum {
  SK_NEXT_MATCH,
  SK_NEXT_LESSON,
  SK_NEXT_PUZZLES,
} SkNextKind;

typedef struct {
  SkNextKind kind;
  SkReasonKind error; /* The kind that the lesson or the puzzles address */
  const char *lesson; /* Its id in the rulebook */
} SkNextStep;

SkNextStep sk_progress_next_step (const SkProgress *self, const char *const *lessons_done);

/* Whether the last game was lost to a far stronger level, or the reverse. */
gboolean sk_progress_is_mismatched (const SkProgress *self);
