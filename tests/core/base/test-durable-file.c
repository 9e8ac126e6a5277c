/* Files on a disk that fills up. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/durable-file.h"
#include "tests/support/scratch.h"

static char *path;

static void
assert_holds (const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
limit_files (rlim_t bytes)
{
  struct rlimit limit;

  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_replace (void)
{
  g_autofree char *link_path = g_strconcat (path, ".link", NULL);
  g_autoptr (GFile) link = g_file_new_for_path (link_path);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("much longer", 11);
  gboolean replaced;
  GStatBuf status;

  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (symlink (path, link_path));
  limit_files (5);
  replaced = sk_file_replace (link, bytes, 0666, NULL);
  limit_files (RLIM_INFINITY);
  g_assert_false (replaced);
  assert_holds ("old");

  g_assert_true (sk_file_replace (link, bytes, 0666, NULL));
  assert_holds ("much longer");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

static void
test_append (void)
{
  gboolean appended;
  int fd;

  g_assert_true (g_file_set_contents (path, "one", -1, NULL));
  fd = sk_file_open_to_append (path, NULL);
  limit_files (6);
  appended = sk_file_append (fd, "too long", NULL);
  limit_files (RLIM_INFINITY);
  g_assert_false (appended);
  g_assert_true (sk_file_append (fd, "two", NULL));
  close (fd);
  assert_holds ("one\ntwo");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  signal (SIGXFSZ, SIG_IGN);
  path = sk_scratch_new_archive ();
  g_test_add_func ("/durable/replace", test_replace);
  g_test_add_func ("/durable/append", test_append);
  status = g_test_run ();
  sk_scratch_remove_archive (path);
  g_free (path);
  return status;
}
