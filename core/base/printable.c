#include "core/base/printable.h"

char *
sk_printable (const char *text)
{
  char *printable = g_utf8_make_valid (text, -1);
  char *end = printable;

  for (const char *at = printable; *at;) {
    gunichar character = g_utf8_get_char (at);
    gboolean is_control = g_unichar_iscntrl (character) && *at != '\t' && *at != '\n';

    at = g_utf8_next_char (at);
    end += g_unichar_to_utf8 (is_control ? ' ' : character, end);
  }
  *end = '\0';
  return printable;
}

char *
sk_printable_line (const char *text, int most)
{
  char *line = g_strdelimit (sk_printable (text), "\t\n", ' ');

  *g_utf8_offset_to_pointer (line, MIN (g_utf8_strlen (line, -1), most)) = '\0';
  return g_strstrip (line);
}
