/* A study's board, move list and step buttons. The panel for the study's kind does the rest, and
 * handles each change after the view has drawn it. */
#pragma once

#include <adwaita.h>

#include "app/window/model/study.h"

#define SK_TYPE_STUDY_VIEW (sk_study_view_get_type ())
G_DECLARE_FINAL_TYPE (SkStudyView, sk_study_view, SK, STUDY_VIEW, AdwBin)

SkStudyView *sk_study_view_new (SkStudy *study);

/* Insert these as an ancestor's "game" group, so that the main menu acts on the study. */
GActionGroup *sk_study_view_get_actions (SkStudyView *self);
