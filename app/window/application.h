/* The application: it parses the command line, runs one instance for each archive, sets the
 * language, and owns the objects that outlive the window. */
#pragma once

#include <adwaita.h>

#define SK_TYPE_APPLICATION (sk_application_get_type ())
G_DECLARE_FINAL_TYPE (SkApplication, sk_application, SK, APPLICATION, AdwApplication)

/* Sets the language and the environment, and prepares @argv for parsing. Call it first of all. */
void sk_application_prepare (char **argv);

SkApplication *sk_application_new (void);
