/* The entry point of the window's program. */
#include "app/window/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (SkApplication) application = NULL;

  sk_application_prepare (argv);
  application = sk_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
