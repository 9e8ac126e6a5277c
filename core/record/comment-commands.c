#include "core/record/comment-commands.h"

#include "core/record/tree-private.h"

#define SPACES " \t\n"
#define MAX_DIGITS 9

typedef struct {
  gint64 left_ms, spent_ms;
  int n_shapes;
  SkShape shapes[SK_RECORD_MAX_SHAPES];
} Command;

/* Each scan_ function returns the end of what it read, or NULL. */

/* "1:04:58", "4:58" or "58", with any fraction of a second. */
static const char *
scan_time (const char *text, gint64 *ms)
{
  *ms = 0;
  for (int field = 0; field == 0 || (field < 3 && *text == ':'); field++) {
    text += field > 0;
    if (!g_ascii_isdigit (*text) || strspn (text, "0123456789") > (field ? 2 : MAX_DIGITS))
      return NULL;
    *ms = *ms * 60 + 1000 * g_ascii_strtoll (text, (char **) &text, 10);
  }
  if (*text == '.')
    for (int worth = 100; g_ascii_isdigit (*++text); worth /= 10)
      *ms += worth * g_ascii_digit_value (*text);
  return text;
}

static const char *
scan_shapes (const char *text, gboolean arrows, Command *command)
{
  do {
    SkShape shape = { g_ascii_toupper (*text) };

    if (command->n_shapes == SK_RECORD_MAX_SHAPES || *text == '\0' ||
        !strchr ("GRYB", shape.colour) || !(text = sk_point_scan (text + 1, &shape.from)))
      return NULL;
    shape.to = shape.from;
    if ((arrows && !(text = sk_point_scan (text, &shape.to))) || shape.from == SK_NO_POINT ||
        shape.to == SK_NO_POINT)
      return NULL;
    command->shapes[command->n_shapes++] = shape;
    text += strspn (text, "," SPACES);
  } while (*text != ']');
  return text;
}

static const char *
scan_command (const char *text, Command *command)
{
  const char *value;

  if (text[0] != '[' || text[1] != '%' || strnlen (text, 6) < 6 || !g_ascii_isspace (text[5]))
    return NULL;
  command->left_ms = command->spent_ms = SK_NO_TIME;
  command->n_shapes = 0;
  value = text + 5 + strspn (text + 5, SPACES);
  if (strncmp (text, "[%clk", 5) == 0)
    text = scan_time (value, &command->left_ms);
  else if (strncmp (text, "[%emt", 5) == 0)
    text = scan_time (value, &command->spent_ms);
  else if (strncmp (text, "[%cal", 5) == 0 || strncmp (text, "[%csl", 5) == 0)
    text = scan_shapes (value, text[3] == 'a', command);
  else
    return NULL;
  if (text != NULL)
    text += strspn (text, SPACES);
  return text && *text == ']' ? text + 1 : NULL;
}

/* FALSE, having done nothing, if a shape is off the board or there is no room for it. */
static gboolean
apply_command (SkRecord *record, SkNode *node, const Command *command)
{
  const SkBoard *board = sk_game_position (record->game)->board;

  if (node->shapes && node->shapes->len + command->n_shapes > SK_RECORD_MAX_SHAPES)
    return FALSE;
  for (int i = 0; i < command->n_shapes; i++)
    if (!sk_board_has_point (board, command->shapes[i].from) ||
        !sk_board_has_point (board, command->shapes[i].to))
      return FALSE;
  for (int i = 0; i < command->n_shapes; i++)
    sk_node_put_shape (node, command->shapes[i]);
  if (command->left_ms != SK_NO_TIME)
    node->left_ms = command->left_ms;
  if (command->spent_ms != SK_NO_TIME)
    node->spent_ms = command->spent_ms;
  return TRUE;
}

gboolean
sk_record_take_commands (SkRecord *record, SkNodeId id, char *comment)
{
  const char *at = comment;
  char *kept = comment;

  while (*at != '\0') {
    Command command;
    const char *end = record->game ? scan_command (at, &command) : NULL;

    if (end != NULL && apply_command (record, sk_tree_node (record, id), &command))
      at = end + (*end == ' ');
    else
      *kept++ = *at++;
  }
  *kept = '\0';
  return kept != at;
}

gboolean
sk_is_command (const char *text)
{
  Command command;

  return scan_command (text, &command) != NULL;
}

void
sk_append_number (GString *text, gint64 number, int width)
{
  if (number >= 10 || width > 1)
    sk_append_number (text, number / 10, width - 1);
  g_string_append_c (text, (char) ('0' + number % 10));
}

static void
write_time (GString *text, const char *opening, gint64 ms)
{
  if (ms == SK_NO_TIME)
    return;
  sk_append_number (g_string_append (text, opening), ms / 3600000, 1);
  sk_append_number (g_string_append_c (text, ':'), ms / 60000 % 60, 2);
  sk_append_number (g_string_append_c (text, ':'), ms / 1000 % 60, 2);
  if (ms % 1000 != 0)
    sk_append_number (g_string_append_c (text, '.'), ms % 1000, 3);
  g_string_append (text, "] ");
}

static void
write_shapes (GString *text, const GArray *shapes, gboolean arrows)
{
  gboolean any = FALSE;

  for (guint i = 0; shapes && i < shapes->len; i++) {
    SkShape shape = g_array_index (shapes, SkShape, i);

    if ((shape.from != shape.to) != arrows)
      continue;
    g_string_append (text, any ? "," : arrows ? "[%cal " : "[%csl ");
    g_string_append_printf (text, "%c%s%s", shape.colour, sk_point_name (shape.from).text,
                            arrows ? sk_point_name (shape.to).text : "");
    any = TRUE;
  }
  if (any)
    g_string_append (text, "] ");
}

void
sk_node_write_commands (const SkNode *node, GString *text)
{
  write_time (text, "[%clk ", node->left_ms);
  write_time (text, "[%emt ", node->spent_ms);
  write_shapes (text, node->shapes, FALSE);
  write_shapes (text, node->shapes, TRUE);
  g_string_truncate (text, text->len - 1);
}
