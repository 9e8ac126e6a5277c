/* The page of Preferences for bots and friends online. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_NETWORK_PREFERENCES (sk_network_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SkNetworkPreferences, sk_network_preferences, SK, NETWORK_PREFERENCES,
                      AdwPreferencesPage)

AdwPreferencesPage *sk_network_preferences_new (SkHosting *hosting);
