/* The dialog that edits a studied game's names, event, venue and date. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"

/* Each change takes effect as it is typed. */
void sk_details_dialog_show (GtkWindow *parent, SkStudy *study);
