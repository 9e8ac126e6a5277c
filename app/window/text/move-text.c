#include "app/window/text/move-text.h"

#include "app/window/text/wording.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

char *
sk_move_label (const SkPosition *position, SkMove move)
{
  return g_strconcat (sk_point_name (move.from).text,
                      sk_position_is_capture (position, move) ? "×" : "-",
                      sk_point_name (move.to).text, NULL);
}

char *
sk_typeset (char *sentence)
{
  g_autofree char *plain = sentence;
  g_autoptr (GRegex) capture = g_regex_new ("(?<=[a-h][1-8])x(?=[a-h][1-8])", 0, 0, NULL);

  return plain ? g_regex_replace_literal (capture, plain, -1, 0, "×", 0, NULL) : NULL;
}

char *
sk_move_speech (const SkPosition *position, SkMove move)
{
  return g_strdup_printf (sk_position_is_capture (position, move) ? _ ("%s: %s captures %s.")
                                                                  : _ ("%s: %s to %s."),
                          sk_side_name (position->turn, sk_language_current ()),
                          sk_point_name (move.from).text, sk_point_name (move.to).text);
}

char *
sk_line_label (const SkLine *line, const SkPosition *position, int length)
{
  GString *text = g_string_new (NULL);
  SkPosition now = *position;

  for (int i = 0; i < MIN (length, line->length); i++) {
    g_autofree char *label = sk_move_label (&now, line->moves[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", label);
    sk_position_play (&now, line->moves[i]);
  }
  return g_string_free (text, FALSE);
}

char *
sk_node_label (const SkNode *node)
{
  return g_strconcat (sk_point_name (node->move.from).text, node->captures ? "×" : "-",
                      sk_point_name (node->move.to).text, sk_mark_text (node->mark), NULL);
}

char *
sk_node_title (const SkRecord *record, const SkNode *node)
{
  g_autofree char *label = sk_node_label (node);

  return g_strdup_printf ("%d%s %s", sk_move_number (record->game, node->ply - 1),
                          sk_record_mover (record, node) == SK_WHITE ? "." : "…", label);
}

const char *
sk_mark_name (SkMark mark)
{
  static const char *const names[SK_N_MARKS] = {
    N_ ("No mark"), N_ ("Good move"),        N_ ("Mistake"),      N_ ("Brilliant move"),
    N_ ("Blunder"), N_ ("Interesting move"), N_ ("Dubious move"),
  };

  return _ (names[mark]);
}

char *
sk_node_notes_speech (const SkNode *node)
{
  g_autofree char *comment = sk_node_comment (node);
  GString *speech = g_string_new (NULL);

  if (node->mark != SK_MARK_NONE)
    sk_add_line (speech, "%s.", sk_mark_name (node->mark));
  if (comment != NULL)
    sk_add_line (speech, "%s", comment);
  return g_string_free (speech, FALSE);
}

static void
add_move (GString *speech, const SkRecord *record, SkNodeId id)
{
  const SkNode *node = sk_record_node (record, id);
  const SkNode *parent = sk_record_node (record, node->parent);
  int lines = 0, own = 0;

  sk_add_line (speech, node->captures ? _ ("%s: %s captures %s.") : _ ("%s: %s to %s."),
               sk_side_name (sk_record_mover (record, node), sk_language_current ()),
               sk_point_name (node->move.from).text, sk_point_name (node->move.to).text);
  for (SkNodeId line = parent->next; line != SK_NO_NODE;
       line = sk_record_node (record, line)->sibling) {
    lines++;
    if (line == id)
      own = lines;
  }
  if (lines > 1)
    sk_add_line (speech, _ ("Line %d of %d."), own, lines);
  else if (!node->played && parent->played && parent->ply > 0)
    sk_add_line (speech, "%s", _ ("Past the game’s last move."));
}

char *
sk_node_speech (const SkRecord *record, SkNodeId id)
{
  const SkNode *node = sk_record_node (record, id);
  g_autofree char *notes = sk_node_notes_speech (node);
  GString *speech = g_string_new (id == SK_ROOT ? _ ("Starting Position") : NULL);

  if (id != SK_ROOT)
    add_move (speech, record, id);
  if (*notes != '\0')
    sk_add_line (speech, "%s", notes);
  return g_string_free (speech, FALSE);
}
