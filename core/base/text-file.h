/* Text files are UTF-8, or what their byte order mark says. Nothing is guessed. */
#pragma once

#include <glib.h>

/* The encoding that the byte order mark at the start of @data names, or NULL if there is none. */
const char *sk_text_marked_encoding (const char *data, gsize size);

/* A whole file, without its byte order mark. A missing file is empty. The text is not validated, so
 * that the caller can name the line of a bad byte, or keep it. */
GString *sk_text_load (const char *path, GError **error);
