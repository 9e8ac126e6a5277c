/* The Study view: one board for a game's review, its variations and notes, and the engine. It takes
 * moves for both sides. It owns the other parts in this folder, which never call it. */
#pragma once

#include <adwaita.h>

#include "app/window/model/study-state.h"

#define SK_TYPE_STUDY_VIEW (sk_study_view_get_type ())
G_DECLARE_FINAL_TYPE (SkStudyView, sk_study_view, SK, STUDY_VIEW, AdwBin)

SkStudyView *sk_study_view_new (SkStudy *study);

/* The view's buttons expect an ancestor to hold these as "game". */
GActionGroup *sk_study_view_get_actions (SkStudyView *self);
