/* The card of the Play view: the status or the result, with the countdown to the count and what to
 * do next. It announces each change to a screen reader. */
#pragma once

#include <adwaita.h>

#include "core/ratings/progress.h"
#include "core/table/table.h"

#define SK_TYPE_STATUS_PANEL (sk_status_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkStatusPanel, sk_status_panel, SK, STATUS_PANEL, AdwBin)

typedef struct {
  SkTable *table;
  const SkProgress *progress;
  GActionGroup *actions;         /* The "game" actions. The buttons are chosen from the enabled. */
  int ply;                       /* In view */
  gboolean reachable;            /* The holder of a remote seat can connect */
  gboolean moved;                /* The move to @ply has just been played, and is announced */
  const char *notes;             /* That move's mark and comment, to announce; or "" */
  const char *notice;            /* Added to the detail; or NULL */
  const char *question, *threat; /* The beginner's help, in place of the detail; or NULL */
} SkPlayStatus;

void sk_status_panel_update (SkStatusPanel *self, const SkPlayStatus *status);

/* Announces @notice, and shows it in place of the detail until it is set to NULL. */
void sk_status_panel_set_notice (SkStatusPanel *self, const char *notice);
