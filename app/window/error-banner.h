/* The banner that says that the game is not being saved, or that the API could not start. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_ERROR_BANNER (sk_error_banner_get_type ())
G_DECLARE_FINAL_TYPE (SkErrorBanner, sk_error_banner, SK, ERROR_BANNER, AdwBin)

/* @hosting is NULL in a build with no API. */
GtkWidget *sk_error_banner_new (SkSession *session, SkHosting *hosting);
