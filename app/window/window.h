/* The main window, with its size, its actions and its dialogs. Its content is an SkNavigation. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_WINDOW (sk_window_get_type ())
G_DECLARE_FINAL_TYPE (SkWindow, sk_window, SK, WINDOW, AdwApplicationWindow)

/* @hosting is NULL in a build with no API. */
SkWindow *sk_window_new (GtkApplication *application, SkSession *session, SkHosting *hosting);

/* Rebuilds the widgets in the current language. */
void sk_window_retranslate (SkWindow *self);
