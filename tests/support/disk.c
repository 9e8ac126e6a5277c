/* A pretend disk, for LD_PRELOAD. It takes over the syncs of the program that loads it.
 *
 * SK_SYNC_DELAY_MS is added to each. With SK_DISK, which names a folder, each sync copies its file
 * there, so that the folder holds what would survive a power cut. Files in that folder also steer
 * it: while "hang" exists a sync does not return, and while "fail" exists it fails. A sync on the
 * main thread leaves "main-thread" there. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Returns the name of the copy, which is not yet in its place. */
static const char *
copy_file (int file, int disk, const char *draft, char path[PATH_MAX])
{
  char link[32];
  off_t offset = 0;
  int copy = openat (disk, draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  ssize_t length;

  snprintf (link, sizeof link, "/proc/self/fd/%d", file);
  length = readlink (link, path, PATH_MAX - 1);
  if (length < 0)
    abort ();
  path[length] = '\0';
  while (sendfile (copy, file, &offset, 1 << 30) > 0)
    continue;
  close (copy);
  return strrchr (path, '/') + 1;
}

static void
delay (void)
{
  const char *milliseconds = getenv ("SK_SYNC_DELAY_MS");

  if (milliseconds != NULL)
    usleep (1000 * strtol (milliseconds, NULL, 10));
}

/* What is written during a sync is not part of it, so the copy is made first. */
static int
sync_to_folder (int file, const char *folder)
{
  int disk = open (folder, O_DIRECTORY | O_CLOEXEC);
  char draft[32], path[PATH_MAX];
  const char *name;
  int fails;

  snprintf (draft, sizeof draft, "draft-%d", gettid ());
  name = copy_file (file, disk, draft, path);
  if (gettid () == getpid ())
    close (openat (disk, "main-thread", O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  delay ();
  while (faccessat (disk, "hang", F_OK, 0) == 0)
    usleep (1000);
  fails = faccessat (disk, "fail", F_OK, 0) == 0;
  if (!fails)
    renameat (disk, draft, disk, name);
  close (disk);
  errno = EIO;
  return fails ? -1 : 0;
}

static int
sync_file (long call, int file)
{
  const char *folder = getenv ("SK_DISK");

  if (folder != NULL)
    return sync_to_folder (file, folder);
  delay ();
  return (int) syscall (call, file);
}

int
fsync (int fd)
{
  return sync_file (SYS_fsync, fd);
}

int
fdatasync (int fildes)
{
  return sync_file (SYS_fdatasync, fildes);
}
