/* The next thing that the player is advised to do. The action "navigation.next-step" does it. */
#pragma once

#include "app/window/model/game-session.h"
#include "core/ratings/next-step.h"

SkNextStep sk_next_step (SkSession *session);

/* The game that SK_NEXT_MATCH starts. */
SkChoices sk_next_match_choices (SkSession *session);

/* A button's label, such as "Lesson: Escape a threat". */
char *sk_next_step_title (SkSession *session);

/* A sentence on why that step is advised. */
const char *sk_next_step_reason (SkSession *session);
