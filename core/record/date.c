#include "core/record/date.h"

#include "core/base/translate.h"

#define N_FIELDS 3

char *
sk_date_text (GDateTime *date, SkLanguage language)
{
  static const char *const months[] = { N_ ("Jan"), N_ ("Feb"), N_ ("Mar"), N_ ("Apr"),
                                        N_ ("May"), N_ ("Jun"), N_ ("Jul"), N_ ("Aug"),
                                        N_ ("Sep"), N_ ("Oct"), N_ ("Nov"), N_ ("Dec") };
  int year, month, day;

  g_date_time_get_ymd (date, &year, &month, &day);
  return g_strdup_printf ("%d %s %d", day, sk_translate (language, months[month - 1]), year);
}

int
sk_month_parse (const char *word, gsize length)
{
  static const char *const names[][12] = {
    { "january", "february", "march", "april", "may", "june", "july", "august", "september",
      "october", "november", "december" },
    { "januari", "februari", "maret", "april", "mei", "juni", "juli", "agustus", "september",
      "oktober", "november", "desember" },
    { [1] = "pebruari", [7] = "agt", [10] = "nopember" },
  };

  for (gsize row = 0; length >= 3 && row < G_N_ELEMENTS (names); row++)
    for (int month = 0; month < 12; month++)
      if (names[row][month] && g_ascii_strncasecmp (word, names[row][month], length) == 0)
        return month + 1;
  return 0;
}

/* The length of the time of day, such as "10:30:00", "10.30" or "10 pm", at @text; else 0. Full
 * stops also divide a date, so they make a time only after a space, and where no year follows. */
static gsize
time_length (const char *text, gboolean after_space)
{
  gsize digits = strspn (text, "0123456789");
  const char *rest = text + digits;
  gsize length = strspn (text, "0123456789:.");

  if (digits == 0 || digits > 2)
    return 0;
  if (*rest == ':' || (*rest == '.' && after_space && length == digits + 3))
    return length;
  rest += *rest == ' ';
  return g_ascii_strncasecmp (rest, "am", 2) == 0 || g_ascii_strncasecmp (rest, "pm", 2) == 0
             ? digits
             : 0;
}

typedef struct {
  /* A letter a field: Y for four digits, N for one or two, M for a month's name, ? for the rest */
  char shape[N_FIELDS + 1];
  int values[N_FIELDS];
} Fields;

/* Reads the first three fields, passing over times, weekdays and the "th" of "25th". */
static Fields
split (const char *text)
{
  Fields fields = { 0 };
  int n = 0;

  for (const char *at = text; *at && n < N_FIELDS;) {
    gsize length = time_length (at, at > text && at[-1] == ' ');

    if (length == 0 && (g_ascii_isdigit (*at) || *at == '?')) {
      int number = (int) MIN (g_ascii_strtoull (at, NULL, 10), G_MAXINT);

      length = strspn (at, "0123456789");
      if (length == 8 && n == 0)
        return (Fields){ "YNN", { number / 10000, number / 100 % 100, number % 100 } };
      fields.shape[n] = length == 4 ? 'Y' : length == 1 || length == 2 ? 'N' : '?';
      fields.values[n++] = number;
    } else if (length == 0) {
      while (g_ascii_isalpha (at[length]))
        length++;
      if ((fields.values[n] = sk_month_parse (at, length)) > 0)
        fields.shape[n++] = 'M';
    }
    at += MAX (length, 1);
  }
  return fields;
}

gboolean
sk_date_parse (const char *text, SkDate *date)
{
  Fields fields = split (text);
  int first = fields.values[0], second = fields.values[1], third = fields.values[2];

  if (g_str_equal (fields.shape, "YNN") || g_str_equal (fields.shape, "YMN"))
    *date = (SkDate){ first, second, third };
  else if (g_str_equal (fields.shape, "NMY"))
    *date = (SkDate){ third, second, first };
  else if (g_str_equal (fields.shape, "MNY"))
    *date = (SkDate){ third, first, second };
  else if (g_str_equal (fields.shape, "NNY") && (first > 12 || second > 12 || first == second))
    *date = (SkDate){ third, MIN (first, second), MAX (first, second) };
  else
    return FALSE;
  return date->year >= 1000 && g_date_valid_dmy (date->day, date->month, date->year);
}
