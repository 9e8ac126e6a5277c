#include "core/record/lexer.h"
#include "core/rules/notation/notation.h"

#define DOUBLE_QUOTES "\"“”„«»"
#define SINGLE_QUOTES "'‘’"

static gboolean
is_one_of (const char *text, const char *characters)
{
  return *text != '\0' && g_utf8_strchr (characters, -1, g_utf8_get_char (text)) != NULL;
}

/* Spreadsheets quote their cells, backticks fence a game in a chat, and 0x1a ends a DOS file. */
static gboolean
is_separator (const char *text)
{
  static const guint8 ascii[0x80] = { [' '] = 1, ['\n'] = 1, ['\t'] = 1, ['\v'] = 1, ['\f'] = 1,
                                      [','] = 1, [';'] = 1,  ['"'] = 1,  ['`'] = 1,  [0x1a] = 1 };

  if ((guchar) *text < 0x80)
    return ascii[(guchar) *text];
  return sk_is_space (g_utf8_get_char (text)) || is_one_of (text, "\u2060，；、“”");
}

static gboolean
ends_word (const char *text)
{
  return *text == '\0' || *text == '{' || *text == '[' || is_separator (text);
}

static gboolean
ends_move (const char *text)
{
  return ends_word (text) || *text == '(' || *text == ')' || *text == '$';
}

static gboolean
ends_line (const char *text)
{
  while (*text != '\n' && is_separator (text))
    text = g_utf8_next_char (text);
  return *text == '\n' || *text == '\0';
}

/* Each scan_ function returns the end of its lexeme, or NULL if @text starts with none. */

/* A value ends at a quotation mark and a bracket. One that is escaped, or does not pair with the
 * opening mark, counts only at the end of the line, where nothing else could close the tag. */
static const char *
scan_quoted_value (const char *text, SkLexeme *lexeme)
{
  const char *pairs = *text == '"'                      ? "\""
                      : is_one_of (text, SINGLE_QUOTES) ? SINGLE_QUOTES
                                                        : DOUBLE_QUOTES;
  gboolean escaped = FALSE;

  lexeme->body.start = text = g_utf8_next_char (text);
  for (; *text != '\0' && *text != '\n'; text = g_utf8_next_char (text)) {
    if (!g_ascii_isalnum (*text) && is_one_of (text, DOUBLE_QUOTES SINGLE_QUOTES)) {
      const char *bracket = sk_skip_space_in_line (g_utf8_next_char (text));

      lexeme->body.end = text;
      if (*bracket == ']' && ((!escaped && is_one_of (text, pairs)) || ends_line (bracket + 1)))
        return bracket + 1;
    }
    escaped = !escaped && *text == '\\';
  }
  return NULL;
}

static const char *
scan_tag (const char *text, SkLexeme *lexeme)
{
  lexeme->name.start = text = sk_skip_space_in_line (text + 1);
  while (g_unichar_isalnum (g_utf8_get_char (text)) || *text == '_' || *text == '-')
    text = g_utf8_next_char (text);
  lexeme->name.end = text;
  if (text == lexeme->name.start)
    return NULL;

  text = sk_skip_space_in_line (text + (*text == ':' || *text == '='));
  if (is_one_of (text, DOUBLE_QUOTES SINGLE_QUOTES))
    return scan_quoted_value (text, lexeme);
  lexeme->body = (SkSpan){ text, text + strcspn (text, "]\n") };
  /* Moves in brackets must be an error, and not be read as a tag. */
  if (*lexeme->body.end != ']' || !g_unichar_isalpha (g_utf8_get_char (lexeme->name.start)) ||
      sk_move_scan (lexeme->name.start, &lexeme->move) != NULL)
    return NULL;
  return lexeme->body.end + 1;
}

static const char *
scan_comment (const char *text, const char *last_brace, SkLexeme *lexeme)
{
  lexeme->body = (SkSpan){ text + 1, last_brace && last_brace > text ? strchr (text, '}') : NULL };
  return lexeme->body.end ? lexeme->body.end + 1 : NULL;
}

static const char *
scan_mark (const char *text, SkLexeme *lexeme)
{
  gboolean hashed = *text == '#';
  const char *hash;

  text += hashed;
  lexeme->mark = g_ascii_toupper (*text);
  if (lexeme->mark == '\0' || strchr ("SCRTI", lexeme->mark) == NULL)
    return NULL;
  hash = sk_skip_space_in_line (++text);
  if (*hash == '#')
    return hash + 1;
  /* A bare letter in mid-line is more likely a slip, or the first word of a title. */
  return (hashed && ends_word (text)) || ends_line (text) || *hash == '{' ? text : NULL;
}

/* Who stands better, as books print it, with PGN's number for that. */
static const char *
scan_assessment (const char *text, guint64 *number)
{
  static const struct {
    const char *sign;
    guint8 number;
  } signs[] = { { "□", 7 },    { "=", 10 },   { "∞", 13 },  { "⩲", 14 },   { "+=", 14 },
                { "+/=", 14 }, { "⩱", 15 },   { "=+", 15 }, { "=/+", 15 }, { "±", 16 },
                { "+/-", 16 }, { "+/−", 16 }, { "∓", 17 },  { "-/+", 17 }, { "−/+", 17 },
                { "+-", 18 },  { "+−", 18 },  { "+–", 18 }, { "-+", 19 },  { "−+", 19 },
                { "–+", 19 } };

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++) {
    if (g_str_has_prefix (text, signs[i].sign) && ends_move (text + strlen (signs[i].sign))) {
      *number = signs[i].number;
      return text + strlen (signs[i].sign);
    }
  }
  return NULL;
}

static const char *
scan_move (const char *text, SkLexeme *lexeme)
{
  text = sk_move_scan (text, &lexeme->move);
  if (text == NULL)
    return NULL;
  for (lexeme->body = (SkSpan){ text, text }; *lexeme->body.end == '!' || *lexeme->body.end == '?';)
    lexeme->body.end++;
  text = lexeme->body.end + (*lexeme->body.end == '.' || *lexeme->body.end == '#');
  return ends_move (text) || scan_mark (text, lexeme) || scan_assessment (text, &(guint64){ 0 })
             ? text
             : NULL;
}

static const char *
scan_glyph (const char *text, SkLexeme *lexeme)
{
  const char *end = text + strspn (text, "!?");

  lexeme->number = 0;
  lexeme->body = (SkSpan){ text, end };
  if (*text == '$' && g_ascii_isdigit (text[1]))
    lexeme->number = g_ascii_strtoull (text + 1, (char **) &end, 10);
  else if (end == text)
    return scan_assessment (text, &lexeme->number);
  return end > text && lexeme->number <= G_MAXUINT8 && ends_move (end) ? end : NULL;
}

/* One side's share of a score, in halves. */
static const char *
scan_share (const char *text, int *halves)
{
  static const struct {
    const char *text;
    int halves;
  } shares[] = { { "1/2", 1 }, { "½", 1 }, { "0.5", 1 }, { "0,5", 1 }, { "1", 2 }, { "0", 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (shares); i++) {
    *halves = shares[i].halves;
    if (*text == *shares[i].text && g_str_has_prefix (text, shares[i].text))
      return text + strlen (shares[i].text);
  }
  return NULL;
}

static const char *
scan_score (const char *text, SkLexeme *lexeme)
{
  static const char *const scores[] = { "0-1", "1/2-1/2", "1-0" };
  int white, black;

  lexeme->score = "*";
  if (*text == '*')
    return ends_word (text + 1) ? text + 1 : NULL;

  text = scan_share (text, &white);
  if (text == NULL)
    return NULL;
  text = sk_skip_space_in_line (text);
  if (*text != ':' && !sk_is_dash (g_utf8_get_char (text)))
    return NULL;
  text = scan_share (sk_skip_space_in_line (g_utf8_next_char (text)), &black);
  lexeme->score = scores[white];
  return text != NULL && white + black == 2 && ends_word (text) ? text : NULL;
}

/* "12.", "12...", "12)" or "12", and the dots alone that stand for White's missing move. */
static const char *
scan_number (const char *text, SkLexeme *lexeme)
{
  const char *end = text, *digits_end;

  for (; g_ascii_isdigit (*end); end++)
    lexeme->number = MIN (lexeme->number, G_MAXINT) * 10 + (guint64) (*end - '0');
  digits_end = end;
  end += end > text && (*end == ')' || *end == ':');
  while (*end == '.' || (*end == *"…" && g_str_has_prefix (end, "…")))
    end = g_utf8_next_char (end);
  lexeme->dotted = end > digits_end;
  return end > text && (lexeme->dotted || ends_word (end)) ? end : NULL;
}

static const char *
scan_word (const char *text)
{
  do
    text = g_utf8_next_char (text);
  while (!ends_move (text));
  return text;
}

static SkLexemeKind
scan (const char *text, const char *last_brace, SkLexeme *lexeme, const char **end)
{
  if (*text == '\0')
    return SK_LEXEME_END;
  if (*text == '[')
    return (*end = scan_tag (text, lexeme)) ? SK_LEXEME_TAG : SK_LEXEME_BROKEN_TAG;
  if (*text == '{')
    return (*end = scan_comment (text, last_brace, lexeme)) ? SK_LEXEME_COMMENT
                                                            : SK_LEXEME_BROKEN_COMMENT;
  if ((*end = scan_move (text, lexeme)))
    return SK_LEXEME_MOVE;
  if ((*end = scan_score (text, lexeme)))
    return SK_LEXEME_SCORE;
  if ((*end = scan_number (text, lexeme)))
    return SK_LEXEME_NUMBER;
  if ((*end = scan_mark (text, lexeme)))
    return SK_LEXEME_MARK;
  if ((*end = scan_glyph (text, lexeme)))
    return SK_LEXEME_GLYPH;
  *end = text + 1;
  if (*text == '(' || *text == ')')
    return *text == '(' ? SK_LEXEME_OPEN : SK_LEXEME_CLOSE;
  *end = scan_word (text);
  return SK_LEXEME_WORD;
}

/* Whether the game continues after a ";" on this line. If so, the ";" is a separator and not a
 * comment. */
static gboolean
continues_game (const char *text)
{
  for (const char *end = NULL;; text = end) {
    SkLexeme lexeme = { 0 };
    SkLexemeKind kind;
    SkPoint point;

    while (*text != '\n' && *text != ';' && is_separator (text))
      text = g_utf8_next_char (text);
    if (*text == '\0' || *text == '\n' || *text == ';' || *text == '{')
      return TRUE;
    kind = scan (text, NULL, &lexeme, &end);
    if (kind == SK_LEXEME_TAG)
      return lexeme.body.end + 1 < end;
    /* A mistyped move must be refused, and not hide the rest of its line. */
    if (kind == SK_LEXEME_WORD)
      return (text = sk_point_scan (text, &point)) && (*text == '-' || *text == 'x');
    if (kind == SK_LEXEME_MOVE || kind == SK_LEXEME_BROKEN_TAG)
      return kind == SK_LEXEME_MOVE;
  }
}

SkLexeme
sk_lexeme_scan (const char *text, const char *last_brace)
{
  SkLexeme lexeme = { 0 };
  const char *end = NULL;

  for (; is_separator (text); text = g_utf8_next_char (text)) {
    if (*text == ';' && !continues_game (text + 1)) {
      lexeme.kind = SK_LEXEME_COMMENT;
      lexeme.span = (SkSpan){ text, strchrnul (text, '\n') };
      lexeme.body = (SkSpan){ text + 1, lexeme.span.end };
      return lexeme;
    }
    lexeme.starts_line |= *text == '\n';
  }
  lexeme.kind = scan (text, last_brace, &lexeme, &end);
  lexeme.span = (SkSpan){ text, end ? end : strchrnul (text, '\n') };
  return lexeme;
}

char *
sk_lexeme_tag_value (const SkLexeme *lexeme)
{
  GString *value = g_string_new (NULL);

  for (const char *at = lexeme->body.start; at < lexeme->body.end; at = g_utf8_next_char (at)) {
    gunichar character;

    if (at[0] == '\\' && at + 1 < lexeme->body.end && (at[1] == '\\' || at[1] == '"'))
      at++;
    character = g_utf8_get_char (at);
    g_string_append_unichar (value, g_unichar_iscntrl (character) && *at != '\t' ? ' ' : character);
  }
  return g_string_free (value, FALSE);
}

gboolean
sk_lexeme_ends_line (const SkLexeme *lexeme)
{
  return ends_line (lexeme->span.end);
}

gboolean
sk_lexeme_starts_title (const SkLexeme *first)
{
  SkLexeme lexeme = *first;
  int moves = 0;
  SkMove move;

  while (lexeme.kind == SK_LEXEME_NUMBER && !ends_line (lexeme.span.end))
    lexeme = sk_lexeme_scan (lexeme.span.end, NULL);
  if (lexeme.kind < SK_LEXEME_WORD && lexeme.kind != SK_LEXEME_NUMBER)
    return FALSE;

  /* A title may name an opening move, but a line that has two is a game with a slip in it. */
  for (const char *at = lexeme.span.start; *at != '\0' && *at != '\n'; at = g_utf8_next_char (at))
    moves += sk_move_scan (at, &move) != NULL;
  return moves < 2;
}
