/* Escaping comments in a file. What would not read back as text is written as an HTML character
 * reference, such as "&#125;" for "}". */
#pragma once

#include "core/record/lexer.h"

/* Braces are escaped only if the comment stands @in_braces. */
void sk_comment_write (const char *comment, gboolean in_braces, GString *text);

/* In place. Returns @comment. */
char *sk_comment_unescape (char *comment);

/* Detects an unclosed comment. @body is the text after a "{", and has a "}" somewhere. If that "}"
 * belongs to a later game's comment, returns where this game ends. Otherwise NULL. */
const char *sk_comment_find_overrun (const char *body);
