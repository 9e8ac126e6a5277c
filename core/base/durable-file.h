/* Writing files so that a crash, a full disk or a power cut loses nothing that was reported as
 * written. All of this blocks. An error's message is the cause alone, without the file's name. */
#pragma once

#include <gio/gio.h>

/* A file's new contents, which replace the old atomically. */
typedef struct SkReplacement SkReplacement;

/* A new file gets @mode, less the umask. An old one keeps its mode, and a symlink its target. */
SkReplacement *sk_replacement_new (GFile *file, int mode, GError **error);
GOutputStream *sk_replacement_stream (SkReplacement *self);
gboolean sk_replacement_commit (SkReplacement *self, GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* Without a commit, the file stays as it was. */
void sk_replacement_free (SkReplacement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkReplacement, sk_replacement_free)

/* Replaces the contents of @file with @bytes in one call. */
gboolean sk_file_replace (GFile *file, GBytes *bytes, int mode,
                          GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* Opens or makes a file for sk_file_append (). Returns its descriptor, or -1. */
int sk_file_open_to_append (const char *path, GError **error);

/* Adds all of @text, or none. */
gboolean sk_file_append (int fd, const char *text, GError **error) G_GNUC_WARN_UNUSED_RESULT;
