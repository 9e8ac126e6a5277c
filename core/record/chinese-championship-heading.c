/* Parsing the two lines at the top of a championship game, which teams filled in by hand. */
#include "core/record/chinese-championship.h"
#include "core/record/date.h"

#define MAX_RESULT_BYTES 1024

static const char *const labels[] = { "先手", "后手" };

/* What follows the first of @words, which have spaces between them, that starts @text; or NULL. */
static const char *
after_any (const char *text, const char *words)
{
  for (gsize length; *words; words += length + (words[length] == ' ')) {
    length = strcspn (words, " ");
    if (strncmp (text, words, length) == 0)
      return text + length;
  }
  return NULL;
}

static const char *
skip_any (const char *text, const char *words)
{
  const char *rest = after_any (text = sk_skip_space_in_line (text), words);

  return rest ? sk_skip_space_in_line (rest) : text;
}

static char **
split_fields (const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);

  /* In place, so that a line of full-width bars takes linear time. */
  for (char *bar = plain->str; (bar = strstr (bar, "｜"));)
    *(char *) memset (bar, ' ', strlen ("｜")) = '|';
  return g_strsplit (plain->str, "|", 4);
}

static gboolean
has_fields (const char *text)
{
  return strchr (text, '|') || strstr (text, "｜");
}

/* The name in "先手方:name", or NULL if @field does not name @side's player. */
static const char *
player_in (const char *field, SkSide side)
{
  const char *rest = after_any (sk_skip_space_in_line (field), labels[side]);
  const char *name;

  if (rest == NULL)
    return NULL;
  name = after_any (skip_any (rest, "方 队"), ": ： ; ；");
  if (name == NULL && after_any (rest, "方") && !after_any (rest, "方胜 方获胜 方赢 方负 方超时"))
    name = after_any (rest, "方");
  return name ? sk_skip_space_in_line (name) : NULL;
}

gboolean
sk_championship_names_players (const char *text)
{
  return (player_in (text, SK_WHITE) && strstr (text, labels[SK_BLACK])) ||
         (player_in (text, SK_BLACK) && strstr (text, labels[SK_WHITE]) && has_fields (text));
}

char *
sk_championship_take_players (SkRecord *record, const char *text)
{
  g_autoptr (GString) line = g_string_new (text);
  const char *second = strstr (text, "后手方");
  g_auto (GStrv) fields = NULL;
  GString *rest = g_string_new (NULL);

  /* With no bars, a space sets the result apart. */
  if (second != NULL && !has_fields (text)) {
    char *space = strrchr (g_strchomp (line->str) + (second - text), ' ');
    SkResult result;

    if (space != NULL && sk_championship_parse_result (record, space + 1, 'B', &result))
      *space = '|';
    g_string_insert_c (line, second - text, '|');
  }
  fields = split_fields (line->str);
  for (char **field = fields; *field; field++) {
    SkSide side = player_in (*field, SK_WHITE) ? SK_WHITE : SK_BLACK;
    const char *name = player_in (*field, side);

    if (name != NULL && record->names[side] == NULL)
      sk_record_set_name (record, side, name);
    else
      g_string_append (rest, *field);
  }
  return g_strstrip (g_string_free (rest, FALSE));
}

/* Year, month, day, hour and minute, with anything or nothing between them. Returns how many of
 * those it found, or 0 if they make no day. */
static int
scan_date_time (const char *text, int numbers[5])
{
  int n = 0;

  for (; n < 5 && *(text += strcspn (text, "0123456789|")) && *text != '|'; n++) {
    numbers[n] = 0;
    for (int digits = n == 0 ? 4 : 2; digits > 0 && g_ascii_isdigit (*text); digits--)
      numbers[n] = numbers[n] * 10 + g_ascii_digit_value (*text++);
  }
  return n >= 3 && numbers[0] >= 1900 && numbers[0] < 2200 &&
                 g_date_valid_dmy (numbers[2], numbers[1], numbers[0])
             ? n
             : 0;
}

gboolean
sk_championship_names_date (const char *text)
{
  int numbers[5];

  return has_fields (text) && scan_date_time (text, numbers) > 0;
}

void
sk_championship_take_date (SkRecord *record, const char *text)
{
  g_auto (GStrv) fields = split_fields (text);
  g_autofree char *when = g_utf8_normalize (fields[0] ? fields[0] : "", -1, G_NORMALIZE_NFKC);
  int numbers[5], n = scan_date_time (when, numbers);
  g_autofree char *day =
      n ? g_strdup_printf ("%d.%d.%d", numbers[0], numbers[1], numbers[2]) : NULL;

  sk_record_set_date_text (record, day ? day : fields[0]);
  if (n == 5 && numbers[3] < 24 && numbers[4] < 60) {
    int hour = numbers[3] +
               (numbers[3] < 12 && (strstr (when, "下午") || strcasestr (when, "pm")) ? 12 : 0);
    g_autofree char *time = g_strdup_printf ("%02d:%02d:00", hour, numbers[4]);

    sk_record_set_tag (record, "Time", time);
  }
  if (fields[0] != NULL && fields[1] != NULL) {
    g_autofree char *site = g_strjoinv (" ", fields + 1);

    sk_record_set_tag (record, "Site", site);
  }
}

/* Finds the side that the start of @text names, by team, turn or colour. Returns what follows. */
static const char *
scan_side (const SkRecord *record, const char *text, char first, SkSide *side)
{
  const char *longest = NULL;

  for (SkSide each = SK_WHITE; each <= SK_BLACK; each++) {
    const char *name = record->names[each];
    const char *ends[] = {
      after_any (text, labels[each]),
      after_any (text, (first == 'R') == (each == SK_WHITE) ? "红 R" : "黑 蓝 B"),
      name && g_str_has_prefix (text, name) ? text + strlen (name) : NULL,
    };

    /* A team may be called 红队, or by the start of the other's name, or 先手. */
    for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
      if (ends[i] && (!longest || ends[i] > longest || (ends[i] == longest && i == 0))) {
        longest = ends[i];
        *side = each;
      }
  }
  return longest ? skip_any (longest, "方 棋 子 队 色方 色") : NULL;
}

gboolean
sk_championship_parse_result (const SkRecord *record, const char *text, char first,
                              SkResult *result)
{
  const char *winner, *rest;
  SkSide side = SK_NOBODY;

  if (strlen (text) > MAX_RESULT_BYTES)
    return FALSE;
  text = skip_any (skip_any (text, "比赛结果 结果"), ": ：");
  winner = after_any (text, "胜者 胜方 获胜方 获胜者 胜利方");
  rest = scan_side (record, winner ? skip_any (winner, ": ：") : text, first, &side);
  if (rest != NULL && (winner || after_any (skip_any (rest, "超时"), "胜 获胜 赢")))
    *result = (SkResult){ SK_ENDING_ADJUDICATED, side };
  else if (rest != NULL && after_any (rest, "负 输 认输 判负 超时"))
    *result = (SkResult){ SK_ENDING_ADJUDICATED, sk_side_other (side) };
  else if (after_any (text, "平局 和棋 和局 平手"))
    *result = (SkResult){ SK_ENDING_ADJUDICATED, SK_NOBODY };
  else if (after_any (text, "未决"))
    *result = (SkResult){ SK_ENDING_NONE, SK_NOBODY };
  else
    return FALSE;
  if (result->winner != SK_NOBODY && strstr (rest, "超时"))
    result->reason = SK_ENDING_TIMEOUT;
  return TRUE;
}
