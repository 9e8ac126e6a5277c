#include "core/rules/notation/enum-strings.h"

static const char *const sides[] = { "white", "black", NULL };
static const char *const step_rules[] = { "any", "forward" };

static const char *const refusals[SK_N_REFUSALS] = {
  [SK_REFUSAL_NOT_A_MOVE] = "not-a-move",       [SK_REFUSAL_OFF_BOARD] = "off-board",
  [SK_REFUSAL_NO_PIECE] = "no-piece",           [SK_REFUSAL_NOT_YOUR_PIECE] = "not-your-piece",
  [SK_REFUSAL_OWN_PIECE] = "own-piece",         [SK_REFUSAL_TOO_FAR] = "too-far",
  [SK_REFUSAL_NOT_FORWARD] = "not-forward",     [SK_REFUSAL_NO_CIRCUIT] = "no-circuit",
  [SK_REFUSAL_ROUTE_BLOCKED] = "route-blocked",
};

/* Enumerations with no negative value are unsigned ints to GCC and Clang. */
static gboolean
look_up (const char *const *codes, guint length, const char *code, guint *value)
{
  for (guint i = 0; i < length; i++) {
    if (codes[i] != NULL && g_ascii_strcasecmp (codes[i], code) == 0) {
      *value = i;
      return TRUE;
    }
  }
  return FALSE;
}

const char *
sk_side_code (SkSide side)
{
  return sides[side];
}

gboolean
sk_side_parse (const char *code, SkSide *side)
{
  return look_up (sides, G_N_ELEMENTS (sides), code, side);
}

gboolean
sk_size_parse (const char *text, int *size)
{
  int digit = g_ascii_digit_value (*text);
  const char *rest = text + 1;

  if (!sk_size_is_valid (digit))
    return FALSE;
  if (*rest != '\0') {
    if (g_ascii_tolower (*rest) != 'x' && !g_str_has_prefix (rest, "×"))
      return FALSE;
    rest = g_utf8_next_char (rest);
    if (rest[0] != text[0] || rest[1] != '\0')
      return FALSE;
  }
  *size = digit;
  return TRUE;
}

const char *
sk_steps_code (SkSteps steps)
{
  return step_rules[steps];
}

gboolean
sk_steps_parse (const char *code, SkSteps *steps)
{
  return look_up (step_rules, G_N_ELEMENTS (step_rules), code, steps);
}

const char *
sk_ending_code (SkEnding ending)
{
  return sk_endings[ending].code;
}

gboolean
sk_ending_parse (const char *code, SkEnding *ending)
{
  for (SkEnding each = SK_ENDING_NONE + 1; each < SK_N_ENDINGS; each++) {
    if (g_ascii_strcasecmp (sk_endings[each].code, code) == 0) {
      *ending = each;
      return TRUE;
    }
  }
  return FALSE;
}

const char *
sk_result_code (SkResult result)
{
  static const char *const by_winner[] = { "1-0", "0-1", "1/2-1/2" };

  if (result.reason == SK_ENDING_NONE || sk_result_is_void (result))
    return "*";
  return by_winner[result.winner];
}

const char *
sk_refusal_code (SkRefusal refusal)
{
  return refusals[refusal];
}

gboolean
sk_refusal_parse (const char *code, SkRefusal *refusal)
{
  return look_up (refusals, G_N_ELEMENTS (refusals), code, refusal);
}

gboolean
sk_number_parse (const char *text, int least, int most, int *number)
{
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, least, most, &value, NULL))
    return FALSE;
  *number = (int) value;
  return TRUE;
}
