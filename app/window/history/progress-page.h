/* History's second page: the next step, rating, accuracy, errors and the record at each level. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_PROGRESS_PAGE (sk_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (SkProgressPage, sk_progress_page, SK, PROGRESS_PAGE, AdwPreferencesPage)

GtkWidget *sk_progress_page_new (SkSession *session);
