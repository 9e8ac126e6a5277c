/* Writing a record in the PGN-like format. */
#include "core/record/comment-commands.h"
#include "core/record/comment-escaping.h"
#include "core/rules/notation/enum-strings.h"

#define LINE_WIDTH 80

static void
write_tag (GString *text, const char *name, const char *value)
{
  if (value == NULL)
    return;
  g_string_append (g_string_append_c (text, '['), name);
  g_string_append (text, " \"");
  for (; *value; value++) {
    if (*value == '"' || *value == '\\')
      g_string_append_c (text, '\\');
    g_string_append_c (text, g_ascii_iscntrl (*value) && *value != '\t' ? ' ' : *value);
  }
  g_string_append (text, "\"]\n");
}

static void
write_tags (const SkRecord *record, GString *text)
{
  const SkRules *rules = sk_game_rules (record->game);
  SkResult result = sk_game_result (record->game);

  write_tag (text, "White", record->names[SK_WHITE]);
  write_tag (text, "Black", record->names[SK_BLACK]);
  write_tag (text, "Date", record->date);
  g_string_append_printf (text, "[Size \"%d\"]\n[Steps \"%s\"]\n[CountAfter \"%d\"]\n", rules->size,
                          sk_steps_code (rules->steps), rules->count_after);
  if (!sk_game_has_usual_start (record->game))
    write_tag (text, "Position", sk_position_text (sk_game_position_at (record->game, 0)).text);
  write_tag (text, "Result", sk_result_code (result));
  write_tag (text, "Termination", sk_ending_code (result.reason));
  for (guint i = 0; i < record->tags->len; i++)
    write_tag (text, g_array_index (record->tags, SkTag, i).name,
               g_array_index (record->tags, SkTag, i).value);
}

typedef struct {
  const SkRecord *record;
  GString *text;
  gsize line_start, word_start;
  int skipped;      /* 1 if Black moves first, as if White had */
  gboolean opened;  /* A parenthesis has begun the next word */
  gboolean flowing; /* The last word was a move, so that Black's needs no number */
} Writer;

/* A word is appended at once. If it overflows the line, end_word () turns the space before it into
 * a line feed. */
static GString *
begin_word (Writer *writer)
{
  if (!writer->opened) {
    if (writer->text->len > writer->line_start)
      g_string_append_c (writer->text, ' ');
    writer->word_start = writer->text->len;
  }
  writer->opened = FALSE;
  return writer->text;
}

static void
end_word (Writer *writer)
{
  if (writer->word_start > writer->line_start &&
      writer->text->len - writer->line_start > LINE_WIDTH) {
    writer->text->str[writer->word_start - 1] = '\n';
    writer->line_start = writer->word_start;
  }
}

static void
write_mark (Writer *writer, int mark)
{
  if (mark == 0)
    return;
  sk_append_number (g_string_append_c (begin_word (writer), '$'), mark, 1);
  end_word (writer);
}

static void
end_comment (Writer *writer)
{
  g_string_append_c (writer->text, '}');
  end_word (writer);
  writer->flowing = FALSE;
}

static void
write_comment (Writer *writer, const char *comment)
{
  sk_comment_write (comment, TRUE, g_string_append_c (begin_word (writer), '{'));
  end_comment (writer);
}

/* The first @written comments are left out. */
static void
write_notes (Writer *writer, const SkNode *node, guint written)
{
  write_mark (writer, node->mark);
  for (gsize i = 0; i < G_N_ELEMENTS (node->glyphs) && node->glyphs[i] != 0; i++)
    write_mark (writer, node->glyphs[i]);
  if (sk_node_has_commands (node)) {
    sk_node_write_commands (node, g_string_append_c (begin_word (writer), '{'));
    end_comment (writer);
  }
  for (guint i = written; node->comments && i < node->comments->len; i++)
    write_comment (writer, node->comments->pdata[i]);
}

static void
write_move (Writer *writer, const SkNode *node)
{
  GString *text = begin_word (writer);
  int half_moves = node->ply + writer->skipped;
  gboolean white = half_moves % 2 == 1;

  if (white || !writer->flowing) {
    sk_append_number (text, (half_moves + 1) / 2, 1);
    for (const char *dots = white ? ". " : "... "; *dots; dots++)
      g_string_append_c (text, *dots);
  }
  g_string_append (text, sk_node_name (node).text);
  end_word (writer);
  writer->flowing = TRUE;
}

static void
open_variation (Writer *writer)
{
  g_string_append_c (begin_word (writer), '(');
  writer->opened = TRUE;
  writer->flowing = FALSE;
}

static void
close_variation (Writer *writer)
{
  g_string_append_c (writer->text, ')');
  end_word (writer);
  writer->flowing = FALSE;
}

static void write_line (Writer *writer, SkNodeId from, gboolean played);

/* The move at @id and those after it that share its parent, each as a variation. */
static void
write_variations (Writer *writer, SkNodeId id)
{
  for (; id != SK_NO_NODE; id = sk_record_node (writer->record, id)->sibling) {
    const SkNode *node = sk_record_node (writer->record, id);

    open_variation (writer);
    for (guint i = 0; i < node->leading; i++)
      write_comment (writer, node->comments->pdata[i]);
    write_move (writer, node);
    write_notes (writer, node, node->leading);
    write_line (writer, id, FALSE);
    close_variation (writer);
  }
}

/* What follows @from: the game's moves if @played, and otherwise the rest of a variation. */
static void
write_line (Writer *writer, SkNodeId from, gboolean played)
{
  const SkNode *node = sk_record_node (writer->record, from);

  while (node->next != SK_NO_NODE &&
         sk_record_node (writer->record, node->next)->played == played) {
    node = sk_record_node (writer->record, node->next);
    write_move (writer, node);
    write_notes (writer, node, 0);
    write_variations (writer, node->sibling);
  }
}

/* A PGN variation must replace a move, so one that continues after the end repeats the last move.
 */
static void
write_continuation (Writer *writer)
{
  SkNodeId end = sk_record_node_at (writer->record, sk_game_ply (writer->record->game));
  const SkNode *last = sk_record_node (writer->record, end);

  if (end == SK_ROOT) {
    write_variations (writer, last->next);
  } else if (last->next != SK_NO_NODE) {
    open_variation (writer);
    write_move (writer, last);
    write_line (writer, end, FALSE);
    close_variation (writer);
  }
}

static void
write_moves (const SkRecord *record, GString *text)
{
  Writer writer = { record, text, text->len,
                    .skipped = sk_game_position_at (record->game, 0)->turn == SK_BLACK };

  write_notes (&writer, sk_record_node (record, SK_ROOT), 0);
  write_line (&writer, SK_ROOT, TRUE);
  write_continuation (&writer);
  g_string_append (begin_word (&writer), sk_result_code (sk_game_result (record->game)));
  end_word (&writer);
  g_string_append_c (text, '\n');
}

void
sk_record_write (const SkRecord *record, GString *text)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
  write_tags (record, text);
  g_string_append_c (text, '\n');
  write_moves (record, text);
}

char *
sk_record_to_text (const SkRecord *record)
{
  GString *text = g_string_sized_new (1024);

  sk_record_write (record, text);
  return g_string_free (text, FALSE);
}
