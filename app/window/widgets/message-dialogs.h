/* Alerts and questions for the window that holds @widget. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

void sk_alert (GtkWidget *widget, const char *heading, const char *body);

/* Shows an alert with a program's @output, scrolled to its end. */
void sk_alert_with_output (GtkWidget *widget, const char *heading, const char *body,
                           const char *output);

/* Shows a dialog with a Cancel button and @child, which holds the choices. */
AdwMessageDialog *sk_ask_with_child (GtkWidget *widget, const char *heading, const char *body,
                                     GtkWidget *child);

/* Asks before something that cannot be taken back. Connect to "response::confirm". */
AdwMessageDialog *sk_confirm (GtkWidget *widget, const char *heading, const char *body,
                              const char *verb);

/* Changes the text of an open question. The focus goes to its default button, and clicks are
 * ignored for a moment. */
void sk_dialog_reword (AdwMessageDialog *dialog, const char *body);

/* Gives @dialog this size, or less if the window that it belongs to is smaller. */
void sk_fit_dialog (GtkWindow *dialog, int width, int height);

/* Makes a modal AdwPreferencesWindow that holds @page, with a size as for sk_fit_dialog (). */
GtkWindow *sk_page_dialog_new (GtkWindow *parent, const char *title, AdwPreferencesPage *page,
                               int width, int height);
