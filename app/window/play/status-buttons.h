/* The buttons under the status, such as Accept, Rematch and Play It Anyway. */
#pragma once

#include <gtk/gtk.h>

#define SK_TYPE_STATUS_BUTTONS (sk_status_buttons_get_type ())
G_DECLARE_FINAL_TYPE (SkStatusButtons, sk_status_buttons, SK, STATUS_BUTTONS, GtkBox)

/* Shows the buttons whose "game" @actions are enabled, and hides the others. If one of those had
 * the focus, @next_focus gets it. A change may move the other buttons in @area, so clicks there are
 * ignored for a moment. */
void sk_status_buttons_update (SkStatusButtons *self, GActionGroup *actions, GtkWidget *next_focus,
                               GtkWidget *area);

/* The button for the "game" action @name. */
GtkWidget *sk_status_buttons_get (SkStatusButtons *self, const char *name);
