#include "core/game/bot-remarks.h"

#include "core/base/printable.h"
#include "core/base/translate.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/sentences.h"

#define MAX_COMMENT_BYTES ((gsize) 1024 * 1024) /* For each side of a game */
#define MAX_REFUSALS_A_TURN 5
#define MAX_MOVE_BYTES 40

const char *
sk_remark_kind_code (SkRemarkKind kind)
{
  static const char *const codes[SK_N_REMARK_KINDS] = { "comment", "refused", "reason" };

  return codes[kind];
}

static void
clear_remark (gpointer remark)
{
  g_free (((SkRemark *) remark)->text);
}

void
sk_remarks_init (SkRemarks *remarks)
{
  *remarks = (SkRemarks){ g_array_new (FALSE, FALSE, sizeof (SkRemark)) };
  g_array_set_clear_func (remarks->list, clear_remark);
}

void
sk_remarks_clear (SkRemarks *remarks)
{
  g_array_unref (remarks->list);
}

static void
tally (SkRemarks *remarks, const SkRemark *remark, int sign)
{
  if (remark->kind == SK_REMARK_COMMENT)
    remarks->comment_bytes[remark->side] += sign * strlen (remark->text);
  if (remark->kind == SK_REMARK_REFUSED)
    remarks->refusals[remark->side] += sign;
}

static gboolean
has_room (const SkRemarks *remarks, const SkRemark *remark)
{
  guint length = remarks->list->len;
  const SkRemark *earlier =
      length >= MAX_REFUSALS_A_TURN ? sk_remarks_get (remarks, length - MAX_REFUSALS_A_TURN) : NULL;

  if (remark->kind == SK_REMARK_REFUSED)
    return remarks->refusals[remark->side] < SK_MAX_REFUSALS &&
           !(earlier && earlier->kind == SK_REMARK_REFUSED && earlier->ply == remark->ply);
  return *remark->text != '\0' &&
         (remark->kind == SK_REMARK_REASON ||
          remarks->comment_bytes[remark->side] + strlen (remark->text) <= MAX_COMMENT_BYTES);
}

void
sk_remarks_add (SkRemarks *remarks, int ply, SkSide side, SkRemarkKind kind, const char *text)
{
  gsize most = kind == SK_REMARK_REFUSED ? MAX_MOVE_BYTES : SK_REMARK_MAX_BYTES;
  SkRemark remark = { ply, side, kind };

  if (text == NULL)
    return;
  remark.text = g_strstrip (sk_printable (text));
  if (strlen (remark.text) > most)
    *g_utf8_find_prev_char (remark.text, remark.text + most + 1) = '\0';
  remark.text = g_realloc (remark.text, strlen (remark.text) + 1);
  if (has_room (remarks, &remark)) {
    tally (remarks, &remark, 1);
    g_array_append_val (remarks->list, remark);
  } else {
    g_free (remark.text);
  }
}

void
sk_remarks_truncate (SkRemarks *remarks, guint length)
{
  for (guint i = length; i < remarks->list->len; i++)
    tally (remarks, sk_remarks_get (remarks, i), -1);
  g_array_set_size (remarks->list, length);
  remarks->stored = MIN (remarks->stored, (int) length);
}

void
sk_remarks_take_back (SkRemarks *remarks, int ply)
{
  guint length = remarks->list->len;

  while (length > 0 && (sk_remarks_get (remarks, length - 1)->ply > ply ||
                        sk_remarks_get (remarks, length - 1)->kind == SK_REMARK_REASON))
    length--;
  sk_remarks_truncate (remarks, length);
}

SkVerdict
sk_remark_verdict (const SkRemark *remark, const SkGame *game)
{
  SkVerdict verdict = sk_judge_text (sk_game_position_at (game, remark->ply),
                                     sk_game_rules (game)->steps, remark->text);

  /* The text was cut and cleaned when it was stored, which may have made it a legal move. */
  if (verdict.refusal == SK_REFUSAL_NONE)
    verdict.refusal = SK_REFUSAL_NOT_A_MOVE;
  return verdict;
}

static char *
describe (const SkRemark *remark, const SkGame *game, SkLanguage language)
{
  const char *side = sk_side_name (remark->side, language);
  SkResult result = sk_game_result (game);
  g_autofree char *why = NULL;
  SkVerdict verdict;

  if (remark->kind == SK_REMARK_COMMENT)
    return g_strdup (remark->text);
  if (remark->kind == SK_REMARK_REASON)
    return g_strdup_printf (
        result.reason == SK_ENDING_RESIGNED ? sk_translate (language, "%s resigns: %s")
        : sk_result_is_ruling (result)      ? sk_translate (language, "%s stops playing: %s")
                                            : sk_translate (language, "%s forfeits: %s"),
        side, remark->text);
  verdict = sk_remark_verdict (remark, game);
  why = sk_verdict_sentence (&verdict, language);
  return g_strdup_printf (sk_translate (language, "%s tried “%s”, which was refused (%s): %s"),
                          side, remark->text, sk_refusal_code (verdict.refusal), why);
}

void
sk_remarks_annotate (const SkRemarks *remarks, SkRecord *record, SkLanguage language)
{
  SkNodeId id = SK_ROOT;

  for (guint i = 0; i < remarks->list->len; i++) {
    const SkRemark *remark = sk_remarks_get (remarks, i);
    g_autofree char *text = describe (remark, record->game, language);

    while (sk_record_node (record, id)->ply < remark->ply)
      id = sk_record_node (record, id)->next;
    sk_record_add_comment_once (record, id, text);
  }
}
