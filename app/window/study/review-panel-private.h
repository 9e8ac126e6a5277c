/* Shared by the parts of SkReviewPanel: the way through a game, and the verdict on one move. */
#pragma once

#include "app/window/study/chance-graph.h"
#include "app/window/study/review-words.h"
#include "app/window/study/study-panel.h"

struct _SkReviewPanel {
  SkStudyPanel base;
  SkReview *review;   /* NULL until it is ready */
  SkReview *arriving; /* The chore's, while it runs */
  SkMoveReview tried; /* Likewise */
  SkTour tour;
  int shown_ply;
  gboolean told; /* The story has been spoken */

  GtkWidget *working, *ready;
  GtkProgressBar *progress;
  SkChanceGraph *graph;
  GtkWidget *verdict, *remedies;
  GtkLabel *story, *title, *heading, *comment, *advice, *chances;
  AdwBin *subject, *other;
};

void sk_review_verdict_class_init (SkReviewPanelClass *klass);

/* For the move that led to the position in view. If the player has @stepped to it from the one
 * beside, the board keeps to the game's position. */
void sk_review_verdict_show (SkReviewPanel *self, gboolean stepped);

/* Ends any second try. */
void sk_review_verdict_rest (SkReviewPanel *self);
