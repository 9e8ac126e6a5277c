/* Asks which encoding a file is in, and shows how a line of it reads in each. */
#pragma once

#include <adwaita.h>

/* @bytes is a file that is not UTF-8, and @fault is the message about it. The dialog's response is
 * the name of an encoding, or "close". */
AdwMessageDialog *sk_choose_encoding (GtkWindow *window, GBytes *bytes, const char *fault);
