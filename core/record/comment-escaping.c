#include "core/record/comment-escaping.h"

#include "core/record/comment-commands.h"

#define ESCAPED "&[{}"

/* The character that the reference at @text stands for, or 0 if it is none of ours. */
static char
unescaped (const char *text)
{
  static const char *const references[] = { "&#38;", "&#91;", "&#123;", "&#125;" };

  for (gsize i = 0; i < G_N_ELEMENTS (references); i++)
    if (g_str_has_prefix (text, references[i]))
      return ESCAPED[i];
  return '\0';
}

void
sk_comment_write (const char *comment, gboolean in_braces, GString *text)
{
  const char *newline = strchrnul (comment, '\n');

  for (const char *at; (at = strpbrk (comment, in_braces ? ESCAPED : "&[")); comment = at + 1) {
    /* A "{" on a later line might pass for the start of another game's comment. */
    gboolean misleads =
        *at == '}' || (*at == '{' && at > newline) || sk_is_command (at) || unescaped (at);

    g_string_append_len (text, comment, at + !misleads - comment);
    if (misleads)
      g_string_append_printf (text, "&#%d;", *at);
  }
  g_string_append (text, comment);
}

char *
sk_comment_unescape (char *comment)
{
  char *kept = strchrnul (comment, '&');

  for (const char *at = kept; *at != '\0'; at++) {
    char character = unescaped (at);

    if (character != '\0')
      at = strchr (at, ';');
    *kept++ = character ? character : *at;
  }
  *kept = '\0';
  return comment;
}

/* Where one game ends, if another starts below the @newline of the comment @body; or NULL. */
static const char *
find_game_boundary (const char *body, const char *newline)
{
  const char *line = sk_skip_space_in_line (newline + 1), *word = newline;
  SkLexeme lexeme;

  if (*line == '[') {
    lexeme = sk_lexeme_scan (line, NULL);
    return lexeme.kind == SK_LEXEME_TAG && lexeme.body.start[-1] == '"' ? newline : NULL;
  }
  while (word > body && !g_ascii_isspace (word[-1]))
    word--;
  if (word == newline)
    return NULL;
  lexeme = sk_lexeme_scan (word, NULL);
  if (!sk_lexeme_is_closing (&lexeme))
    return NULL;
  lexeme = sk_lexeme_scan (newline, NULL);
  return lexeme.kind == SK_LEXEME_NUMBER || lexeme.kind == SK_LEXEME_MOVE ? word : NULL;
}

/* Releases before 1.2 saved a game that was pasted into a comment with ")" for each "}". So what
 * follows its first @brace is a ")", and then another comment or the result. */
static gboolean
is_in_pasted_game (const char *brace)
{
  g_autofree char *rest = g_strndup (brace, strcspn (brace + 1, "{}") + 2);

  return g_regex_match_simple ("^[^)]*\\).*(\\{|\\s(\\*|1-0|0-1|1/2-1/2))", rest, G_REGEX_DOTALL,
                               0);
}

const char *
sk_comment_find_overrun (const char *body)
{
  const char *boundary = NULL;

  if (*strpbrk (body, "{}") == '}')
    return NULL;
  for (const char *at = body; *at != '}'; at++) {
    if (*at == '\n' && boundary == NULL)
      boundary = find_game_boundary (body, at);
    else if (*at == '{' && boundary != NULL)
      return is_in_pasted_game (at) ? NULL : boundary;
  }
  return NULL;
}
