/* The Preferences window. */
#pragma once

#include "app/window/online/hosting.h"

/* @hosting is NULL in a build with no API. */
GtkWindow *sk_preferences_new (GtkWindow *parent, GSettings *settings, SkHosting *hosting);
