#include "core/coach/engine-lines.h"

#include "core/rules/notation/notation.h"

char *
sk_line_text (const SkLine *line, const SkPosition *position, int most)
{
  GString *text = g_string_new (NULL);
  SkPosition now = *position;

  for (int i = 0; i < MIN (line->length, most); i++) {
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            sk_move_name (&now, line->moves[i]).text);
    sk_position_play (&now, line->moves[i]);
  }
  return g_string_free (text, FALSE);
}

gboolean
sk_line_parse (const char *text, const SkPosition *position, SkSteps steps, SkLine *line)
{
  g_auto (GStrv) names = g_strsplit (text, " ", SK_MAX_LINE_MOVES);
  SkPosition now = *position;

  for (line->length = 0; names[line->length]; line->length++) {
    SkVerdict verdict = sk_judge_text (&now, steps, names[line->length]);

    if (verdict.refusal != SK_REFUSAL_NONE)
      return FALSE;
    line->moves[line->length] = verdict.move;
    sk_position_play (&now, verdict.move);
  }
  return TRUE;
}

SkPosition
sk_line_position (const SkLine *line, const SkPosition *position, int plies)
{
  SkPosition now = *position;

  for (int i = 0; i < plies; i++)
    sk_position_play (&now, line->moves[i]);
  return now;
}

int
sk_line_find_gain (const SkLine *line, const SkPosition *position, int lead)
{
  SkPosition now = *position;
  int gain = -1;

  for (int i = 0; i < line->length; i++) {
    sk_position_play (&now, line->moves[i]);
    /* The other side's capture is judged only after the chance to take back. */
    if (i % 2 == 1)
      continue;
    if (sk_position_lead (&now, position->turn) <= lead)
      gain = -1;
    else if (gain < 0 && now.quiet_plies == 0)
      gain = i;
  }
  return gain;
}

SkLine
sk_line_after (const SkPosition *position, const SkRules *rules, SkMove move, guint64 nodes,
               GCancellable *cancellable)
{
  g_autoptr (SkGame) game = sk_game_new (rules, position);

  sk_game_play (game, move);
  if (sk_game_is_over (game))
    return (SkLine){ sk_final_score (sk_game_result (game), sk_game_position (game)->turn) };
  return sk_analyse (game, &(SkSearch){ .nodes = nodes }, NULL, NULL, cancellable).lines[0];
}

gboolean
sk_has_just_lost_a_piece (const SkGame *game, int ply)
{
  const SkPosition *position = sk_game_position_at (game, ply);

  return sk_position_lead (position, position->turn) <
         sk_position_lead (sk_game_position_at (game, MAX (ply - 2, 0)), position->turn);
}
