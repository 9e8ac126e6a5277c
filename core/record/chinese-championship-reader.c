/* A game is read a line at a time: a heading, the rows of the start, then moves and comments. */
#include "core/record/chinese-championship.h"

#include "core/base/translate.h"

#define SIZE SK_CHAMPIONSHIP_SIZE
#define SNIFFED_LINES 12
#define SNIFFED_BYTES 32

typedef enum {
  LINE_BLANK,
  LINE_COMMENT,
  /* In the order in which a game has them */
  LINE_DATE,
  LINE_PLAYERS,
  LINE_ROW,
  LINE_MOVES,
} LineKind;

typedef struct {
  SkParser *parser;
  LineKind reached;
  gboolean has_date, has_players;
  char rows[SIZE][SIZE]; /* 'B', 'R' or '0', the top first */
  int n_rows;
  const char *rows_at;
  char first;      /* The colour that began */
  gboolean turned; /* The first player sat at the top */
  char *result;    /* As written */
} Game;

/* A move as written: rows from the top, columns from the left. */
typedef struct {
  char colour;
  int rows[2], columns[2];
} Written;

/* The next character that is no space, as a capital; a full-width one is read as ASCII. */
static gunichar
take (const char **text)
{
  gunichar character = g_utf8_get_char (*text = sk_skip_space_in_line (*text));

  if (character != '\0' && character != '\n')
    *text = g_utf8_next_char (*text);
  if (character >= 0xff01 && character <= 0xff5e)
    character -= 0xff01 - '!';
  return g_unichar_toupper (character);
}

static gunichar
peek (const char *text)
{
  return take (&text);
}

static gboolean
ends_content (const char *text)
{
  gunichar next = peek (text);

  return next == '\0' || next == '\n' || next == '#' || next == 0x1a;
}

/* Returns what follows the move, or NULL. */
static const char *
scan_move (const char *text, Written *move)
{
  gunichar colour = take (&text);

  if (colour != 'B' && colour != 'R')
    return NULL;
  move->colour = (char) colour;
  for (int end = 0; end < 2; end++) {
    gunichar row = take (&text), column = take (&text);

    if (row < '1' || row >= '1' + SIZE || column < 'A' || column >= 'A' + SIZE)
      return NULL;
    move->rows[end] = (int) (row - '1');
    move->columns[end] = (int) (column - 'A');
    while (end == 0 && (sk_is_dash (peek (text)) || peek (text) == 'X' || peek (text) == 0xd7 ||
                        peek (text) == '*' || peek (text) == '>'))
      take (&text);
  }
  return g_ascii_isdigit (*text) ? NULL : text;
}

gboolean
sk_championship_starts (const char *data, gsize size)
{
  gboolean has_heading = FALSE;

  for (gsize at = 0, lines = 0; at < size && lines < SNIFFED_LINES; at++) {
    char start[SNIFFED_BYTES + 1] = "";
    gsize length = 0;
    gboolean has_bar = FALSE;
    Written move;
    const char *end;

    for (; at < size && data[at] != '\n' && data[at] != '\r'; at++) {
      has_bar |= data[at] == '|';
      if (length < SNIFFED_BYTES && g_ascii_isgraph (data[at]))
        start[length++] = data[at];
    }
    if (*start == '[' || *start == '{')
      return FALSE;
    /* A course log's "B2C3 C#" reads as a move too, but has no mark between the points. */
    end = scan_move (start, &move);
    if ((*start == '!' && strspn (start + 1, "BRbr0") >= SIZE) ||
        (end && *end != '#' && !g_ascii_isdigit (start[3])))
      return TRUE;
    has_heading |= *start == '#' && has_bar;
    lines += length > 0 && *start != '#';
  }
  return has_heading;
}

const char *
sk_championship_next_heading (const char *start, const char *end)
{
  gboolean below_heading = FALSE;

  for (const char *next; start < end; start = next) {
    next = memchr (start, '\n', end - start);
    next = next ? next + 1 : end;
    if (memchr (start, '|', next - start) == NULL)
      below_heading = TRUE;
    else if (below_heading)
      break;
  }
  return start;
}

/* The text of a line that starts with "#", or is a heading without it. */
static SkSpan
text_of (const char *line)
{
  while (peek (line) == '#')
    take (&line);
  return (SkSpan){ sk_skip_space_in_line (line), strchrnul (line, '\n') };
}

static gboolean
precedes (const char *line, gboolean (*names) (const char *text))
{
  const char *end = strchr (line, '\n');
  g_autofree char *next =
      end && !g_str_has_prefix (end + 1, "##") ? sk_span_dup (text_of (end + 1)) : NULL;

  return next != NULL && names (next);
}

/* Whether a line with no "#" cannot be a move gone wrong: it has words that a move lacks, does not
 * start like one, and does not name two points. */
static gboolean
is_prose (const char *line)
{
  int letters = 0, points = 0, digits = 0;
  gunichar first = take (&line);

  if ((first == 'B' || first == 'R') && g_unichar_isdigit (peek (line)))
    return FALSE;
  for (gunichar now = first; now != '\0' && now != '\n'; now = take (&line)) {
    gunichar next = peek (line);

    digits += g_unichar_isdigit (now);
    letters += g_unichar_isalpha (now) && !(now < 0x80 && strchr ("ABCDEFRX", (int) now));
    points += g_unichar_isdigit (now) && next >= 'A' && next < 'A' + SIZE;
  }
  return digits == 0 || (letters >= 2 && points < 2);
}

static gboolean
is_date (const Game *game, const char *line, const char *text)
{
  if (game->reached == LINE_DATE)
    return FALSE;
  if (sk_championship_names_date (text))
    return TRUE;
  /* A date that names no day is recognised by its position in the heading. */
  return peek (line) == '#' && (strchr (text, '|') || g_ascii_isdigit (*text)) &&
         (precedes (line, sk_championship_names_players) ||
          (game->reached < LINE_DATE && !precedes (line, sk_championship_names_date)));
}

static LineKind
kind_of (const Game *game, const char *line)
{
  const char *rest = line;
  gunichar first = take (&rest);
  g_autofree char *text = NULL;
  Written move;

  if (first == '!')
    return LINE_ROW;
  if (first != '#' && ends_content (line))
    return LINE_BLANK;
  if (first == '#' && peek (rest) == '#')
    return LINE_COMMENT;
  if (scan_move (line, &move))
    return LINE_MOVES;

  text = sk_span_dup (text_of (line));
  if (sk_championship_names_players (text))
    return LINE_PLAYERS;
  if (is_date (game, line, text))
    return LINE_DATE;
  if (first == '#' ||
      (game->reached < LINE_DATE && !g_ascii_isdigit (*text) && !g_unichar_isdigit (peek (rest))))
    return LINE_COMMENT;
  return (game->reached < LINE_MOVES || g_unichar_iswide (first)) && is_prose (line) ? LINE_COMMENT
                                                                                     : LINE_MOVES;
}

static gboolean
starts_another (const Game *game, LineKind kind)
{
  return (kind == LINE_DATE && game->reached > LINE_DATE &&
          (game->has_date || game->reached == LINE_MOVES)) ||
         (kind == LINE_PLAYERS && game->has_players) ||
         (kind == LINE_ROW && game->reached == LINE_MOVES);
}

static gboolean
refuse_rows (Game *game, const char *where)
{
  return sk_parser_fail (
      game->parser, SK_RECORD_ERROR_MALFORMED, where, "%s",
      sk_translate (game->parser->language,
                    "The start should be six rows, each of ! and six of B, R and 0."));
}

static gboolean
read_row (Game *game, const char *line)
{
  const char *text = line;
  int length = 0, zeros = 0;

  take (&text);
  for (; game->n_rows < SIZE && !ends_content (text); length++) {
    gunichar point = take (&text);

    if (point != 'B' && point != 'R' && point != '0' && point != 'O')
      return refuse_rows (game, line);
    zeros += point == '0' || point == 'O';
    if (length < SIZE)
      game->rows[game->n_rows][length] = point == 'O' ? '0' : (char) point;
  }
  /* A miscounted row is still clear if it is empty. */
  if (length == 0 || (length != SIZE && zeros != length))
    return refuse_rows (game, line);
  if (zeros == length)
    memset (game->rows[game->n_rows], '0', SIZE);
  if (game->n_rows++ == 0)
    game->rows_at = line;
  return TRUE;
}

static SkPoint
point_at (const Game *game, int row, int column)
{
  return game->turned ? sk_point (SIZE - 1 - column, row) : sk_point (column, SIZE - 1 - row);
}

static gboolean
shows_usual_start (const Game *game)
{
  return game->n_rows == 0 ||
         memcmp (game->rows, "BBBBBBBBBBBB000000000000RRRRRRRRRRRR", sizeof game->rows) == 0 ||
         memcmp (game->rows, "RRRRRRRRRRRR000000000000BBBBBBBBBBBB", sizeof game->rows) == 0;
}

/* @move is the first, or NULL if there is none. The championship has no automatic count. */
static gboolean
start (Game *game, const Written *move)
{
  SkParser *parser = game->parser;
  SkPosition position = sk_position_start (SIZE);
  g_autoptr (GError) error = NULL;

  if (game->n_rows != 0 && game->n_rows != SIZE)
    return refuse_rows (game, game->rows_at);
  game->first = move ? move->colour : 'B';
  game->turned = move && shows_usual_start (game) ? move->rows[0] < SIZE / 2 : game->first == 'B';
  for (int i = 0; !shows_usual_start (game) && i < SIZE * SIZE; i++) {
    char colour = game->rows[i / SIZE][i % SIZE];

    sk_position_put (&position, point_at (game, i / SIZE, i % SIZE),
                     colour == '0'           ? SK_NOBODY
                     : colour == game->first ? SK_WHITE
                                             : SK_BLACK);
  }
  if (!sk_position_check (&position, parser->language, &error))
    return sk_parser_fail (parser, SK_RECORD_ERROR_MALFORMED, game->rows_at, "%s", error->message);
  parser->record->game = sk_game_new (&(SkRules){ SIZE, SK_STEPS_ANY, 0 }, &position);
  return TRUE;
}

static gboolean
play (Game *game, const Written *written, SkSpan word)
{
  SkParser *parser = game->parser;
  const SkGame *played = parser->record->game;
  SkMove move = { point_at (game, written->rows[0], written->columns[0]),
                  point_at (game, written->rows[1], written->columns[1]) };
  g_autofree char *ours = NULL;
  g_autofree char *reason = NULL;

  if (!sk_game_is_over (played) &&
      (written->colour == game->first) != (sk_game_position (played)->turn == SK_WHITE))
    return sk_parser_fail_at_move (
        parser, SK_RECORD_ERROR_ILLEGAL_MOVE, sk_game_ply (played), word,
        sk_translate (parser->language, "It is the other colour’s turn."));
  if (sk_parser_play (parser, move, word))
    return TRUE;

  /* The reason uses this program's names for the points, so give the move in those too. */
  ours = g_strdup_printf (sk_translate (parser->language, "On this board the move is %s."),
                          sk_move_name (sk_game_position (played), move).text);
  reason = (*parser->error)->message;
  (*parser->error)->message = g_strjoin (" ", reason, ours, NULL);
  return FALSE;
}

static gboolean
read_comment (Game *game, const char *line)
{
  SkParser *parser = game->parser;
  SkSpan span = text_of (line);

  return span.start == span.end || sk_parser_keep_comment (parser, parser->node, span);
}

static gboolean
read_moves (Game *game, const char *text)
{
  SkParser *parser = game->parser;

  while (!ends_content (text)) {
    const char *word = sk_skip_space_in_line (text);
    Written move;
    const char *end = scan_move (word + strspn (word, "0123456789.:"), &move);

    if (parser->record->game == NULL && !start (game, end ? &move : NULL))
      return FALSE;
    if (end == NULL)
      return sk_parser_fail_at_move (
          parser, SK_RECORD_ERROR_MALFORMED, sk_game_ply (parser->record->game),
          (SkSpan){ word, strchrnul (word, '\n') },
          sk_translate (parser->language, "A move should look like B2A-3A."));
    if (!play (game, &move, (SkSpan){ word, end }))
      return FALSE;
    for (text = end; peek (text) == ',' || peek (text) == ';' || peek (text) == '.';)
      take (&text);
  }
  return peek (text) != '#' || read_comment (game, text);
}

static gboolean
read_line (Game *game, LineKind kind, const char *line)
{
  SkRecord *record = game->parser->record;
  g_autofree char *text = NULL;

  switch (kind) {
  case LINE_DATE:
    sk_championship_take_date (record, text = sk_span_dup (text_of (line)));
    return TRUE;
  case LINE_PLAYERS:
    game->result = sk_championship_take_players (record, text = sk_span_dup (text_of (line)));
    return TRUE;
  case LINE_ROW:
    return read_row (game, line);
  case LINE_MOVES:
    return read_moves (game, line);
  case LINE_COMMENT:
    return read_comment (game, line);
  default:
    return TRUE;
  }
}

/* A heading that leaves the result out may have it in the last comment. One that cannot be
 * understood is kept as a comment. */
static void
apply_result (Game *game)
{
  SkRecord *record = game->parser->record;
  SkNodeId last = game->parser->node;
  const GPtrArray *comments = sk_record_node (record, last)->comments;
  SkResult stated = { SK_ENDING_NONE, SK_NOBODY };

  if (game->result == NULL || *game->result == '\0') {
    if (comments != NULL)
      sk_championship_parse_result (record, comments->pdata[comments->len - 1], game->first,
                                    &stated);
  } else if (!sk_championship_parse_result (record, game->result, game->first, &stated)) {
    sk_record_add_comment (record, last, game->result);
  }

  if (stated.reason == SK_ENDING_NONE ||
      (sk_game_is_over (record->game) && sk_game_result (record->game).winner == stated.winner))
    return;
  if (!sk_game_set_result (record->game, stated))
    sk_game_set_result (record->game, (SkResult){ SK_ENDING_ADJUDICATED, stated.winner });
}

gboolean
sk_championship_read (SkParser *parser, const char **where)
{
  Game game = { parser };
  gboolean good = TRUE;

  for (const char *end; **where != '\0'; *where = end + (*end == '\n')) {
    LineKind kind = kind_of (&game, *where);

    if (starts_another (&game, kind))
      break;
    good = good && read_line (&game, kind, *where);
    game.reached = MAX (game.reached, kind);
    game.has_date |= kind == LINE_DATE;
    game.has_players |= kind == LINE_PLAYERS;
    end = strchrnul (*where, '\n');
  }
  parser->saw_end = **where == '\0';

  good = good && game.reached > LINE_DATE && (parser->record->game || start (&game, NULL));
  if (good)
    apply_result (&game);
  g_free (game.result);
  return good;
}
