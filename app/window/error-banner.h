/* The banner that says that the game is not being saved, or that the API could not start. */
#pragma once

#include "app/window/online/hosting.h"

/* @hosting is NULL in a build with no API. */
GtkWidget *sk_error_banner_new (SkSession *session, SkHosting *hosting);
