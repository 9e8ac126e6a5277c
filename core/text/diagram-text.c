#include "core/text/diagram-text.h"

void
sk_position_draw (const SkPosition *position, const char *indent, GString *text)
{
  int size = position->board->size;

  for (int row = size - 1; row >= 0; row--) {
    g_string_append_printf (text, "%s%c ", indent, '1' + row);
    for (int column = 0; column < size; column++) {
      g_string_append_c (text, ' ');
      g_string_append_c (text, "wb."[sk_position_side_at (position, sk_point (column, row))]);
    }
    g_string_append_c (text, '\n');
  }
  g_string_append_printf (text, "%s   %.*s\n", indent, 2 * size - 1, "a b c d e f g h");
}
