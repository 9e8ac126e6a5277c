#include "core/ugi/process.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>

#include "core/base/language.h"
#include "core/ugi/line-buffer.h"

#define MAX_LINE 65536
#define PIPE_BYTES 65536
#define MAX_OUTPUT 4096

struct SkProcess {
  GSubprocess *child;
  pid_t group;
  int to, from, errors;
  guint writing, reading, reading_errors;
  GString *unsent, *line, *output;
  SkLineFunc on_line;
  gpointer data;
};

static void
set_up_child (gpointer unused)
{
  setpgid (0, 0);
  signal (SIGPIPE, SIG_DFL);
}

static void
append_output (SkProcess *self, const char *bytes, gssize length)
{
  g_string_append_len (self->output, bytes, length);
  if (self->output->len > MAX_OUTPUT)
    g_string_erase (self->output, 0, (gssize) (self->output->len - MAX_OUTPUT));
}

/* Reads what is waiting on standard error. Returns whether the pipe is still open. */
static gboolean
read_errors (SkProcess *self)
{
  char buffer[PIPE_BYTES];
  gssize length = read (self->errors, buffer, sizeof buffer);

  if (length > 0)
    append_output (self, buffer, length);
  return length != 0;
}

static gboolean
on_errors (int fd, GIOCondition condition, gpointer process)
{
  SkProcess *self = process;

  if (!read_errors (self))
    self->reading_errors = 0;
  return self->reading_errors != 0;
}

static gboolean
on_readable (int fd, GIOCondition condition, gpointer process)
{
  SkProcess *self = process;
  char buffer[4096];
  gssize length = read (fd, buffer, sizeof buffer);
  const char *at = buffer;

  if (length <= 0) {
    if (length == 0 || errno != EINTR)
      self->on_line (self->data, NULL);
    return G_SOURCE_CONTINUE;
  }
  if (self->output != NULL) {
    read_errors (self); /* Errors were most likely printed first */
    append_output (self, buffer, length);
  }
  while (sk_line_buffer_fill (self->line, MAX_LINE, &at, buffer + length)) {
    self->on_line (self->data, self->line->str);
    if (g_source_is_destroyed (g_main_current_source ()))
      return G_SOURCE_REMOVE;
    g_string_truncate (self->line, 0);
  }
  return G_SOURCE_CONTINUE;
}

SkProcess *
sk_process_new (char **command, const char *folder, GString *output, SkLineFunc on_line,
                gpointer data, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 (output ? G_SUBPROCESS_FLAGS_STDERR_PIPE : 0));
  const char *language = sk_language_users_variable ();
  GSubprocess *child;
  SkProcess *self;
  const char *pid;

  signal (SIGPIPE, SIG_IGN);
  if (language != NULL)
    g_subprocess_launcher_setenv (launcher, "LANGUAGE", language, TRUE);
  else
    g_subprocess_launcher_unsetenv (launcher, "LANGUAGE");
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, NULL, NULL);
  child = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, error);
  if (child == NULL)
    return NULL;

  pid = g_subprocess_get_identifier (child); /* NULL if it has already exited */
  self = g_new (SkProcess, 1);
  *self = (SkProcess){
    .child = child,
    .group = pid ? (pid_t) g_ascii_strtoll (pid, NULL, 10) : 0,
    .to = g_file_descriptor_based_get_fd ((gpointer) g_subprocess_get_stdin_pipe (child)),
    .from = g_file_descriptor_based_get_fd ((gpointer) g_subprocess_get_stdout_pipe (child)),
    .unsent = g_string_new (NULL),
    .line = g_string_new (NULL),
    .output = output,
    .on_line = on_line,
    .data = data,
  };
  g_unix_set_fd_nonblocking (self->to, TRUE, NULL);
  self->reading = g_unix_fd_add (self->from, G_IO_IN | G_IO_HUP, on_readable, self);
  if (output != NULL) {
    self->errors = g_file_descriptor_based_get_fd ((gpointer) g_subprocess_get_stderr_pipe (child));
    g_unix_set_fd_nonblocking (self->errors, TRUE, NULL);
    self->reading_errors = g_unix_fd_add (self->errors, G_IO_IN | G_IO_HUP, on_errors, self);
  }
  return self;
}

/* A failed write is dropped, because on_readable () detects that the program has exited. */
static gboolean
on_writable (int fd, GIOCondition condition, gpointer process)
{
  SkProcess *self = process;
  gssize length = write (fd, self->unsent->str, self->unsent->len);

  if (length >= 0 || (errno != EAGAIN && errno != EINTR))
    g_string_erase (self->unsent, 0, length);
  if (self->unsent->len == 0)
    self->writing = 0;
  return self->unsent->len > 0;
}

void
sk_process_send (SkProcess *self, const char *lines)
{
  g_string_append (self->unsent, lines);
  if (self->writing == 0 && on_writable (self->to, G_IO_OUT, self))
    self->writing = g_unix_fd_add (self->to, G_IO_OUT, on_writable, self);
}

void
sk_process_free (SkProcess *self, int grace_ms)
{
  g_poll (&(GPollFD){ self->from, G_IO_HUP }, 1, grace_ms);
  if (self->group > 0)
    kill (-self->group, SIGKILL);
  if (self->output != NULL)
    read_errors (self);
  g_clear_handle_id (&self->reading_errors, g_source_remove);
  g_clear_handle_id (&self->writing, g_source_remove);
  g_source_remove (self->reading);
  g_object_unref (self->child);
  g_string_free (self->unsent, TRUE);
  g_string_free (self->line, TRUE);
  g_free (self);
}
