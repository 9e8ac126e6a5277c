/* The command line, the one instance an archive, the language, and what outlives the window. */
#pragma once

#include <adwaita.h>

#define SK_TYPE_APPLICATION (sk_application_get_type ())
G_DECLARE_FINAL_TYPE (SkApplication, sk_application, SK, APPLICATION, AdwApplication)

/* Sets the language and readies @argv for parsing. It comes before anything else. */
void sk_application_prepare (char **argv);

SkApplication *sk_application_new (void);
