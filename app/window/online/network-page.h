/* The page of Preferences for bots and friends online. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_NETWORK_PAGE (sk_network_page_get_type ())
G_DECLARE_FINAL_TYPE (SkNetworkPage, sk_network_page, SK, NETWORK_PAGE, AdwPreferencesPage)

AdwPreferencesPage *sk_network_page_new (SkHosting *hosting);
