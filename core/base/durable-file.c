#include "core/base/durable-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* g_file_replace () syncs neither a new file nor the folder, and writes in place through a link. So
 * it is used only for what is not a regular local file. */
struct SkReplacement {
  GOutputStream *stream;
  char *path, *temporary; /* Or NULL */
};

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* A pipe, a terminal and some file systems have nothing to sync. */
static gboolean
sync_descriptor (int fd, GError **error)
{
  return fsync (fd) == 0 || errno == EINVAL || errno == ENOTSUP || fail_with_errno (error);
}

/* A new name is durable only once its folder is synced. A folder that cannot be read cannot be
 * synced. */
static gboolean
sync_folder_of (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  gboolean synced = fd < 0 || sync_descriptor (fd, error);

  if (fd >= 0)
    close (fd);
  return synced;
}

static gboolean
open_temporary (SkReplacement *self, const GStatBuf *old, int mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *temporary = g_build_filename (folder, ".surakarta-XXXXXX", NULL);
  int fd;

  if (old != NULL && access (self->path, W_OK) != 0)
    return fail_with_errno (error);
  fd = g_mkstemp_full (temporary, O_RDWR | O_CLOEXEC, old ? 0600 : mode);
  if (fd < 0)
    return fail_with_errno (error);
  if (old != NULL)
    fchmod (fd, old->st_mode & 0777); /* FAT has no modes, and refuses */
  self->stream = g_unix_output_stream_new (fd, TRUE);
  self->temporary = g_steal_pointer (&temporary);
  return TRUE;
}

SkReplacement *
sk_replacement_new (GFile *file, int mode, GError **error)
{
  g_autoptr (SkReplacement) self = g_new0 (SkReplacement, 1);
  const char *path = g_file_peek_path (file);
  GStatBuf old;
  gboolean exists = path != NULL && g_stat (path, &old) == 0;

  if (path == NULL || (exists && !S_ISREG (old.st_mode))) {
    self->stream =
        G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
  } else {
    self->path = exists ? realpath (path, NULL) : g_strdup (path);
    if (self->path == NULL)
      fail_with_errno (error);
    else
      open_temporary (self, exists ? &old : NULL, mode, error);
  }
  return self->stream ? g_steal_pointer (&self) : NULL;
}

GOutputStream *
sk_replacement_stream (SkReplacement *self)
{
  return self->stream;
}

gboolean
sk_replacement_commit (SkReplacement *self, GError **error)
{
  if (self->temporary == NULL)
    return g_output_stream_close (self->stream, NULL, error);
  if (!sync_descriptor (g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (self->stream)), error) ||
      !g_output_stream_close (self->stream, NULL, error))
    return FALSE;
  if (g_rename (self->temporary, self->path) != 0)
    return fail_with_errno (error);
  g_clear_pointer (&self->temporary, g_free);
  return sync_folder_of (self->path, error);
}

void
sk_replacement_free (SkReplacement *self)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  /* Closing a stream of g_file_replace () with a cancelled cancellable leaves the old file alone.
   */
  g_cancellable_cancel (abandon);
  if (self->stream != NULL)
    g_output_stream_close (self->stream, abandon, NULL);
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_clear_object (&self->stream);
  g_free (self->temporary);
  g_free (self->path);
  g_free (self);
}

gboolean
sk_file_replace (GFile *file, GBytes *bytes, int mode, GError **error)
{
  g_autoptr (SkReplacement) self = sk_replacement_new (file, mode, error);
  gsize size;
  const void *data = g_bytes_get_data (bytes, &size);

  return self != NULL && g_output_stream_write_all (self->stream, data, size, NULL, NULL, error) &&
         sk_replacement_commit (self, error);
}

int
sk_file_open_to_append (const char *path, GError **error)
{
  int fd = open (path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);

  if (fd < 0) {
    fail_with_errno (error);
    return -1;
  }
  /* The file may end in mid-line, where the next text would be misread. */
  if (sync_folder_of (path, error) &&
      (lseek (fd, 0, SEEK_END) <= 0 || sk_file_append (fd, "\n", error)))
    return fd;
  close (fd);
  return -1;
}

gboolean
sk_file_append (int fd, const char *text, GError **error)
{
  off_t before = lseek (fd, 0, SEEK_END);

  for (const char *at = text; *at != '\0';) {
    gssize written = write (fd, at, strlen (at));

    if (written < 0 && errno != EINTR) {
      fail_with_errno (error);
      if (at > text && before >= 0 && ftruncate (fd, before) != 0)
        g_debug ("A part of the text stays in the file: %s", g_strerror (errno));
      return FALSE;
    }
    at += MAX (written, 0);
  }
  return sync_descriptor (fd, error);
}
