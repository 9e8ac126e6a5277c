/* A child process that exchanges lines of text with us on the default main context. It is not
 * trusted: neither pipe can block us, and an endless line is truncated. */
#pragma once

#include <gio/gio.h>

typedef struct SkProcess SkProcess;

/* The callback may free the process. It must do so when @line is NULL, which means that the program
 * has crashed or closed its output. */
typedef void (*SkLineFunc) (gpointer data, const char *line);

/* It runs in @folder, unless that is NULL. If @output is given, it must outlive the process, and it
 * collects the last bytes of both output streams. Otherwise the child shares our standard error. */
SkProcess *sk_process_new (char **command, const char *folder, GString *output, SkLineFunc on_line,
                           gpointer data, GError **error);
void sk_process_send (SkProcess *self, const char *lines);

/* Waits up to @grace_ms for it to exit, and then kills its whole process group. */
void sk_process_free (SkProcess *self, int grace_ms);
