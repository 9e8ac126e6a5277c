/* Checks and compares players' names. */
#pragma once

#include <glib.h>

#define SK_MAX_NAME 32 /* Characters */

/* @text, which may be any bytes, trimmed and normalised; or NULL if it is empty, too long, or holds
 * a control character. */
char *sk_name_clean (const char *text, GError **error);

/* Whether @text, which is valid UTF-8, has a character that is not allowed in a name. */
gboolean sk_text_has_control (const char *text);

/* The form in which names are compared. NULL gives NULL. */
char *sk_name_key (const char *name);

/* Whether @name is the computer's or an unnamed person's, in any language. */
gboolean sk_name_is_built_in (const char *name);

/* Whether @name is "You", in any language. */
gboolean sk_name_is_you (const char *name);

/* What follows @msgid, in any language and any case, at the start of @name; or NULL. */
const char *sk_name_after_word (const char *name, const char *msgid);
