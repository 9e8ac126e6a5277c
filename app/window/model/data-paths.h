/* Finds the program's data files. */
#pragma once

#include <glib.h>

/* The path is found from the executable, so that the program runs from its build folder and from
 * any prefix. @built is relative to the build folder, and @installed to "share". */
char *sk_find_folder (const char *built, const char *installed);
