/* The base class of a study's views: the board, the move list and the step buttons. The subclass
 * for the study's kind fills the panel, and connects to the board. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/study-state.h"
#include "app/window/widgets/move-list.h"
#include "core/base/job.h"

typedef struct {
  AdwBin parent_instance;
  SkStudy *study;
  GActionGroup *actions; /* An ancestor holds them as "game", so that the main menu reaches them */
  SkJob *job;            /* Cancelled when the view is hidden */
  guint enter_source;

  SkBoardView *board;
  GtkWidget *layout, *panel, *steps;
  GtkBox *sidebar, *column;
  SkMoveListView *moves;
  GtkScrolledWindow *scroller;
  GtkLabel *warning;
} SkStudyView;

typedef struct {
  AdwBinClass parent_class;

  /* Called when the view is shown, and then after the board has drawn each change to the study. */
  void (*refresh) (SkStudyView *self);

  /* If this is set, Ctrl+V and the action "study.paste" read a position from the clipboard. */
  void (*position_pasted) (SkStudyView *self, const SkPosition *position);
} SkStudyViewClass;

#define SK_TYPE_STUDY_VIEW (sk_study_view_get_type ())
GType sk_study_view_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkStudyView, g_object_unref)

SkStudyView *sk_study_view_new (SkStudy *study);

/* Shows and announces why something was refused. NULL hides the warning. */
void sk_study_view_warn (SkStudyView *self, const char *text);

/* Starts a game against the computer from the position in view, or else says why not. */
void sk_study_view_play_on (SkStudyView *self);

#define SK_TYPE_ANALYSIS_VIEW (sk_analysis_view_get_type ())
G_DECLARE_FINAL_TYPE (SkAnalysisView, sk_analysis_view, SK, ANALYSIS_VIEW, SkStudyView)

void sk_analysis_view_type_move (SkAnalysisView *self, const char *text);

#define SK_TYPE_REVIEW_VIEW (sk_review_view_get_type ())
G_DECLARE_FINAL_TYPE (SkReviewView, sk_review_view, SK, REVIEW_VIEW, SkStudyView)

#define SK_TYPE_SETUP_VIEW (sk_setup_view_get_type ())
G_DECLARE_FINAL_TYPE (SkSetupView, sk_setup_view, SK, SETUP_VIEW, SkStudyView)
