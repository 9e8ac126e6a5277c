/* The base class of the panels beside a study's board. A panel is active only while it is shown. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/study.h"
#include "app/window/widgets/move-list.h"
#include "core/base/job.h"

#define SK_TYPE_STUDY_PANEL (sk_study_panel_get_type ())
#define SK_STUDY_PANEL_CLASS(klass)                                                                \
  (G_TYPE_CHECK_CLASS_CAST ((klass), SK_TYPE_STUDY_PANEL, SkStudyPanelClass))

typedef struct {
  AdwBin parent_instance;
  SkStudy *study;
  SkBoardView *board;
  SkMoveListView *moves;
  GtkLabel *warning;
  SkJob *job; /* Cancelled when the panel is hidden */
  guint enter_source;
} SkStudyPanel;

typedef struct {
  AdwBinClass parent_class;

  /* Called when the panel is shown, and when the study changes. */
  void (*refresh) (SkStudyPanel *self);

  /* Each is needed only if the panel sets the board to that kind of input. */
  void (*move_tried) (SkStudyPanel *self, SkMove move);
  void (*point_activated) (SkStudyPanel *self, SkPoint point);

  /* If this is set, Ctrl+V and the action "study.paste" read a position from the clipboard. */
  void (*position_pasted) (SkStudyPanel *self, const SkPosition *position);
} SkStudyPanelClass;

GType sk_study_panel_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkStudyPanel, g_object_unref)

/* The widgets must last as long as the panel is shown. */
GtkWidget *sk_study_panel_new (GType type, SkStudy *study, SkBoardView *board,
                               SkMoveListView *moves, GtkLabel *warning);

/* Shows and announces why something was refused. NULL hides the warning. */
void sk_study_panel_warn (SkStudyPanel *self, const char *text);

/* Puts the focus where it is when the study opens. */
void sk_study_panel_reset_focus (SkStudyPanel *self);

#define SK_TYPE_ANALYSIS_PANEL (sk_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkAnalysisPanel, sk_analysis_panel, SK, ANALYSIS_PANEL, SkStudyPanel)

void sk_analysis_panel_type_move (SkAnalysisPanel *self, const char *text);

#define SK_TYPE_REVIEW_PANEL (sk_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkReviewPanel, sk_review_panel, SK, REVIEW_PANEL, SkStudyPanel)

#define SK_TYPE_SETUP_PANEL (sk_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkSetupPanel, sk_setup_panel, SK, SETUP_PANEL, SkStudyPanel)
