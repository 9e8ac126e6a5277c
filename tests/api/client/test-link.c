/* Tests which links may use a proxy. */
#include "api/client/proxy.h"

static void
test_proxy (void)
{
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_get_contents (TESTS "/cases/proxies.tsv", &table, NULL, NULL));
  rows = g_strsplit (g_strchomp (table), "\n", -1);
  for (char **row = rows; *row; row++) {
    SkLink link;

    g_test_message ("%s", *row);
    g_assert_true (sk_link_parse (*row, &link, NULL));
    g_assert_cmpint (sk_link_may_use_proxy (&link), ==, g_str_has_prefix (*row, "proxy"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/proxy", test_proxy);
  return g_test_run ();
}
