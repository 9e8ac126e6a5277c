/* Writes the window's own small files, such as its settings, in the background, so that no frame
 * waits for the disk. Each file is written in order, and only its latest text counts. Call these
 * functions on the main thread. */
#pragma once

#include <glib.h>

/* As sk_text_load (), but returns the latest text even if that is not yet on disk. */
GString *sk_file_writer_read (const char *path, GError **error);

/* Takes @text, and makes the folder if need be. NULL removes the file. A failure is reported, and
 * the write is retried at the flush. */
void sk_file_writer_write (const char *path, GString *text);

gboolean sk_file_writer_has_failed (const char *path);

/* Replaces the usual report of a failure to write @path. @message is a static, untranslated string.
 */
void sk_file_writer_set_failure_message (const char *path, const char *message);

/* Waits for all writes, at exit. Those that still fail are listed on standard error. */
void sk_file_writer_flush (void);

/* Shows a problem with a file: in a dialog if it has a @heading, or else in a toast. */
typedef void (*SkFileReportFunc) (const char *heading, const char *message, gpointer data);
void sk_file_writer_set_reporter (SkFileReportFunc report, gpointer data);

/* Calls the reporter from the main loop, since files are read before the window exists. */
void sk_file_writer_report (const char *heading, const char *message);

/* "“settings.ini” Is Not Being Saved" */
char *sk_file_unsaved_heading (const char *path);
