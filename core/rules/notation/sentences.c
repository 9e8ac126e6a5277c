#include "core/rules/notation/sentences.h"

#include "core/base/translate.h"
#include "core/rules/notation/notation.h"

const char *
sk_side_name (SkSide side, SkLanguage language)
{
  return sk_translate (language, side == SK_WHITE ? N_ ("White") : N_ ("Black"));
}

static char *
refusal_sentence (const SkVerdict *verdict, SkLanguage language)
{
  SkPointName from = sk_point_name (verdict->move.from);
  SkPointName to = sk_point_name (verdict->move.to);

  switch (verdict->refusal) {
  case SK_REFUSAL_NOT_A_MOVE:
    return g_strdup (sk_translate (language, "That is not a move. Write two points, as in b2-c3."));
  case SK_REFUSAL_OFF_BOARD:
    return g_strdup (sk_translate (language, "There is no such point on this board."));
  case SK_REFUSAL_NO_PIECE:
    return g_strdup_printf (sk_translate (language, "There is no piece on %s."), from.text);
  case SK_REFUSAL_NOT_YOUR_PIECE:
    return g_strdup_printf (sk_translate (language, "The piece on %s belongs to the other side."),
                            from.text);
  case SK_REFUSAL_OWN_PIECE:
    return g_strdup_printf (sk_translate (language, "Your own piece stands on %s."), to.text);
  case SK_REFUSAL_TOO_FAR:
    return g_strdup_printf (
        sk_translate (
            language,
            "%s is too far. A step goes to a neighbouring point; loops are only for captures."),
        to.text);
  case SK_REFUSAL_NOT_FORWARD:
    return g_strdup (sk_translate (
        language, "Under the forward-only rule a step goes straight or diagonally forward."));
  case SK_REFUSAL_NO_CIRCUIT:
    return g_strdup_printf (
        sk_translate (language, "%s and %s are not on a circuit of the same colour."), from.text,
        to.text);
  case SK_REFUSAL_ROUTE_BLOCKED:
    return g_strdup_printf (
        sk_translate (
            language,
            "A capture must go round a loop, and the route to %s is blocked by the piece on %s."),
        to.text, sk_point_name (verdict->blocker).text);
  default:
    g_return_val_if_reached (NULL);
  }
}

char *
sk_verdict_sentence (const SkVerdict *verdict, SkLanguage language)
{
  g_autofree char *reason = refusal_sentence (verdict, language);

  if (!verdict->enemy_next_door)
    return g_steal_pointer (&reason);
  return g_strjoin (" ", reason, sk_translate (language, "A step never captures."), NULL);
}

const char *
sk_result_headline (SkResult result, SkLanguage language)
{
  if (result.reason == SK_ENDING_NONE)
    return sk_translate (language, "Unfinished");
  if (sk_result_is_void (result))
    return sk_translate (language, sk_endings[result.reason].void_headline);
  if (result.winner == SK_NOBODY)
    return sk_translate (language, "Draw");
  return sk_translate (language, result.winner == SK_WHITE ? N_ ("White wins") : N_ ("Black wins"));
}

char *
sk_result_sentence (SkResult result, SkLanguage language)
{
  const SkEndingInfo *ending = &sk_endings[result.reason];
  gboolean has_own = sk_result_is_void (result) && ending->void_sentence != NULL;
  GString *sentence =
      g_string_new (sk_translate (language, has_own ? ending->void_sentence : ending->sentence));

  g_string_replace (sentence, "%s",
                    sk_side_name (result.winner == SK_WHITE ? SK_BLACK : SK_WHITE, language), 1);
  return g_string_free (sentence, FALSE);
}

char *
sk_rules_summary (const SkRules *rules, SkLanguage language)
{
  GString *summary = g_string_new (NULL);

  g_string_printf (summary, "%d×%d", rules->size, rules->size);
  if (rules->steps == SK_STEPS_FORWARD)
    g_string_append_printf (summary, " · %s", sk_translate (language, "forward only"));
  if (rules->count_after != SK_DEFAULT_COUNT_AFTER)
    g_string_append (summary, " · ");
  if (rules->count_after == 0)
    g_string_append (summary, sk_translate (language, "no automatic count"));
  else if (rules->count_after != SK_DEFAULT_COUNT_AFTER)
    g_string_append_printf (summary,
                            sk_translate_plural (language, "count after %d move",
                                                 "count after %d moves", rules->count_after),
                            rules->count_after);
  return g_string_free (summary, FALSE);
}

char *
sk_position_description (const SkPosition *position, SkLanguage language)
{
  GString *text = g_string_new (NULL);

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    guint64 pieces = position->pieces[side];

    if (pieces != 0)
      g_string_append_printf (text, "%s%s:", text->len ? " " : "", sk_side_name (side, language));
    while (pieces != 0) {
      SkPoint point = sk_points_pop (&pieces);

      g_string_append_printf (text, " %s%c", sk_point_name (point).text, pieces ? ',' : '.');
    }
  }
  return g_string_free (text, FALSE);
}
