/* Creates and locks the archive's file, and notices if it is on a network or has been moved. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/translate.h"
#include "core/store/archive/archive-private.h"

gboolean
sk_archive_create_file (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int file;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return sk_database_fail_with_errno (error, errno);
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return access (path, W_OK) == 0 || sk_database_fail_with_errno (error, errno);
  file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (file < 0)
    return sk_database_fail_with_errno (error, errno);
  close (file);
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
         sk_play_fail (error, SK_PLAY_ERROR_STORAGE, "not a file");
}

/* The lock is on a separate file, since closing any descriptor of the database would drop SQLite's
 * own locks. */
gboolean
sk_archive_take_lock (SkArchive *self, const char *path, GError **error)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *lock_path = g_strconcat (real ? real : path, ".lock", NULL);

  self->lock = open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0)
    return TRUE;
  if (errno == EWOULDBLOCK)
    return sk_play_fail (error, SK_PLAY_ERROR_LOCKED, NULL);
  return sk_database_fail_with_errno (error, errno);
}

/* SQLite's log needs shared memory, which processes on two machines cannot have. */
const char *
sk_archive_caution (const char *path, SkLanguage language)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (file, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE, NULL, NULL);

  if (info != NULL && g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE))
    return sk_translate (language,
                         "This archive is on a network. Use it from one computer at a time.");
  return NULL;
}

ino_t
sk_archive_log_inode (SkArchive *self)
{
  struct stat status;

  return stat (sqlite3_filename_wal (sqlite3_db_filename (self->database, "main")), &status) == 0
             ? status.st_ino
             : 0;
}

/* If the files were moved, SQLite would go on writing where the next start cannot find them. */
gboolean
sk_archive_check_not_moved (SkArchive *self, GError **error)
{
  int moved = FALSE;

  sqlite3_file_control (self->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  if (!moved && sk_archive_log_inode (self) == self->log)
    return TRUE;
  /* The log holds the latest moves. Both files are still open, so copy it into the database. */
  sqlite3_wal_checkpoint_v2 (self->database, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
  return sk_play_fail (error, SK_PLAY_ERROR_MOVED, NULL);
}
