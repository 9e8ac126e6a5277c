/* A banner that shows the state of the player's contest between games, with a button to leave it.
 */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_CONTEST_BANNER (sk_contest_banner_get_type ())
G_DECLARE_FINAL_TYPE (SkContestBanner, sk_contest_banner, SK, CONTEST_BANNER, GtkBox)

GtkWidget *sk_contest_banner_new (SkSession *session);
