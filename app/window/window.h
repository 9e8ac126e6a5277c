/* The main window: its size, its actions and its dialogs. What it shows is an SkShell. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_WINDOW (sk_window_get_type ())
G_DECLARE_FINAL_TYPE (SkWindow, sk_window, SK, WINDOW, AdwApplicationWindow)

/* @hosting is NULL in a build with no API. */
SkWindow *sk_window_new (GtkApplication *application, SkSession *session, SkHosting *hosting);

/* Widgets keep the text that they were made with, so this makes them again. */
void sk_window_retranslate (SkWindow *self);
