/* The window's own small files, such as its settings. A worker writes them, so that no frame waits
 * for the disk. All of this is for the main thread. */
#pragma once

#include <glib.h>

/* As sk_text_load (), but it gives what was last written even if that is not yet on disk. */
GString *sk_file_writer_read (const char *path, GError **error);

/* Takes @text, and makes the folder if need be. A failure is reported, and tried again at the next
 * write or flush. */
void sk_file_writer_write (const char *path, GString *text);

/* Waits for all writes. */
void sk_file_writer_flush (void);

/* Who tells the player that a file cannot be written, or is @unreadable and so left alone. It is
 * called from the main loop. */
typedef void (*SkFileReportFunc) (const char *path, const char *why, gboolean unreadable,
                                  gpointer data);
void sk_file_writer_set_reporter (SkFileReportFunc report, gpointer data);
void sk_file_writer_report (const char *path, const char *why, gboolean unreadable);
