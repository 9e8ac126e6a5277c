/* Tests how a server's address is read, who can reach it, and which links may use a proxy. */
#include "api/client/link.h"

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

/* A row is the typed text, its origin and its reach, or only a text that is no address. */
static void
test_server (void)
{
  static const char *const reaches[] = { "computer", "network", "anywhere" };
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_get_contents (TESTS "/cases/servers.tsv", &table, NULL, NULL));
  rows = g_strsplit (g_strchomp (table), "\n", -1);
  for (char **row = rows; *row; row++) {
    g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);
    SkLink link;

    g_test_message ("%s", *row);
    g_assert_cmpint (sk_link_parse_server (cells[0], &link, NULL), ==, cells[1] != NULL);
    if (cells[1] != NULL) {
      g_assert_cmpstr (link.origin, ==, cells[1]);
      g_assert_cmpstr (link.token, ==, "");
      g_assert_cmpstr (reaches[sk_link_reach (&link)], ==, cells[2]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/proxy", test_proxy);
  g_test_add_func ("/link/server", test_server);
  return g_test_run ();
}
