/* The Preferences window. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_PREFERENCES (sk_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SkPreferences, sk_preferences, SK, PREFERENCES, AdwPreferencesWindow)

/* @hosting is NULL in a build with no API. */
GtkWindow *sk_preferences_new (GtkWindow *parent, GSettings *settings, SkHosting *hosting);
