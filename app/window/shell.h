/* The window's content: the header bar, the banners and the views. */
#pragma once

#include "app/window/model/study.h"
#include "app/window/online/hosting.h"

#define SK_TYPE_SHELL (sk_shell_get_type ())
G_DECLARE_FINAL_TYPE (SkShell, sk_shell, SK, SHELL, GtkBox)

/* @hosting is NULL in a build with no API. */
SkShell *sk_shell_new (SkSession *session, SkHosting *hosting);

/* "play", "learn" or "history". */
const char *sk_shell_get_page (SkShell *self);

/* Takes those names, and also "rules" and "lessons", which are pages of the Learn view. */
void sk_shell_show_page (SkShell *self, const char *name);

/* Shows @study in place of the views, with the game paused; NULL brings both back. */
void sk_shell_show_study (SkShell *self, SkStudy *study);
SkStudy *sk_shell_get_study (SkShell *self);
