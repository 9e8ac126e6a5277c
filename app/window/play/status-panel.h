/* The status beside the board, with the buttons that apply to it. It announces each change to a
 * screen reader. */
#pragma once

#include <gtk/gtk.h>

#include "core/table/table.h"

#define SK_TYPE_STATUS_PANEL (sk_status_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkStatusPanel, sk_status_panel, SK, STATUS_PANEL, GtkBox)

typedef struct {
  SkTable *table;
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

gboolean sk_status_panel_shows_countdown (SkStatusPanel *self);

/* Shows the buttons whose "game" @actions are enabled, and hides the others. If one of those had
 * the focus, @next_focus gets it. */
void sk_status_panel_update_buttons (SkStatusPanel *self, GActionGroup *actions,
                                     GtkWidget *next_focus);

/* The button for the "game" action @name. */
GtkWidget *sk_status_panel_get_button (SkStatusPanel *self, const char *name);
