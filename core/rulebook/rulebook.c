/* The XML is built into the program, so a fault in it is a bug, and aborts in the tests. */
#include "core/rulebook/rulebook.h"

#include "core/base/translate.h"
#include "core/rulebook/rulebook-resources.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

const char *const sk_block_kind_codes[] = { "paragraph", "heading", "item", "diagram" };

typedef struct {
  SkRulebook *book;
  SkLanguage language;
  GRegex *space;
  SkSection *section; /* The one being read, or NULL in a lesson */
  SkLesson *lesson;
  SkDiagram *diagram;
} Parser;

typedef struct {
  const char **names, **values;
} Attributes;

static const char *
attribute (Attributes attributes, const char *name)
{
  for (int i = 0; attributes.names[i]; i++)
    if (strcmp (attributes.names[i], name) == 0)
      return attributes.values[i];
  return NULL;
}

static void
require (gboolean holds, const char *text)
{
  if (!holds)
    g_error ("The rulebook cannot have “%s”", text);
}

static int
index_of (const char *const *names, const char *name)
{
  int index = 0;

  require (g_strv_contains (names, name), name);
  while (strcmp (names[index], name) != 0)
    index++;
  return index;
}

static SkMove
read_move (const char *text)
{
  SkMove move = SK_NO_MOVE;

  require (text == NULL || sk_move_parse (text, &move), text);
  return move;
}

static void
read_position (Attributes attributes, SkPosition *position, SkRules *rules)
{
  const char *text = attribute (attributes, "position");
  const char *steps = attribute (attributes, "steps");

  require (sk_position_parse (text, position, SK_ENGLISH, NULL), text);
  *rules = SK_RULES_DEFAULT;
  rules->size = position->board->size;
  require (steps == NULL || sk_steps_parse (steps, &rules->steps), steps);
}

static guint64
targets_of (const SkDiagram *diagram)
{
  SkMoveList list = { 0 };
  guint64 targets = 0;

  sk_list_moves (&diagram->position, diagram->rules.steps, &list);
  for (int i = 0; i < list.length; i++)
    if (list.moves[i].from == diagram->piece)
      targets |= sk_point_bit (list.moves[i].to);
  return targets;
}

static SkDiagram *
read_diagram (Attributes attributes, SkLanguage language)
{
  SkDiagram *diagram = g_new0 (SkDiagram, 1);
  const char *refused = attribute (attributes, "refused");
  const char *piece = attribute (attributes, "piece");

  read_position (attributes, &diagram->position, &diagram->rules);
  diagram->move = read_move (attribute (attributes, "move"));
  diagram->piece = diagram->route.blocker = SK_NO_POINT;
  require (refused == NULL || sk_refusal_parse (refused, &diagram->refusal), refused);
  require (piece == NULL || sk_point_scan (piece, &diagram->piece) != NULL, piece);

  if (sk_diagram_has_move (diagram) && sk_position_is_capture (&diagram->position, diagram->move))
    diagram->route = sk_route_find (&diagram->position, diagram->move);
  diagram->targets = targets_of (diagram);
  diagram->description = sk_position_description (&diagram->position, language);
  return diagram;
}

static SkSequel
read_sequel (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text ? text : "", " ", -1);
  SkSequel sequel = { 0 };

  require (g_strv_length (words) <= G_N_ELEMENTS (sequel.moves), text);
  for (char **word = words; *word; word++)
    sequel.moves[sequel.length++] = read_move (*word);
  return sequel;
}

static SkLesson *
read_lesson (Attributes attributes)
{
  static const char *const goals[] = { "step",   "capture", "safety", "count", "prolong",
                                       "threat", "hold",    "gain",   NULL };
  static const char *const parts[] = { "first", "rules", "strategy", NULL };
  const char *part = attribute (attributes, "part");
  SkLesson *lesson = g_new0 (SkLesson, 1);

  lesson->id = g_intern_string (attribute (attributes, "id"));
  read_position (attributes, &lesson->before, &lesson->rules);
  lesson->position = lesson->before;
  lesson->opening = read_move (attribute (attributes, "opening"));
  if (lesson->opening.from != SK_NO_POINT)
    sk_position_play (&lesson->position, lesson->opening);

  lesson->goal = index_of (goals, attribute (attributes, "goal"));
  lesson->solution = read_move (attribute (attributes, "solution"));
  lesson->sequel = read_sequel (attribute (attributes, "line"));
  lesson->part = part == NULL ? SK_LESSONS_RULES : index_of (parts, part);
  lesson->guided = g_strcmp0 (attribute (attributes, "guided"), "true") == 0;
  return lesson;
}

static void
on_element (GMarkupParseContext *context, const char *element, const char **names,
            const char **values, gpointer data, GError **error)
{
  Attributes attributes = { names, values };
  Parser *parser = data;

  if (strcmp (element, "section") == 0) {
    parser->section = g_new0 (SkSection, 1);
    parser->section->id = g_intern_string (attribute (attributes, "id"));
    parser->section->blocks = g_ptr_array_new ();
    g_ptr_array_add (parser->book->sections, parser->section);
  } else if (strcmp (element, "lesson") == 0) {
    parser->section = NULL;
    parser->lesson = read_lesson (attributes);
    g_ptr_array_add (parser->book->lessons, parser->lesson);
  } else if (strcmp (element, "diagram") == 0) {
    parser->diagram = read_diagram (attributes, parser->language);
  }
}

static void
add_to_section (Parser *parser, const char *element, const char *text)
{
  static const char *const elements[] = { "p", "heading", "item", "caption", NULL };
  SkBlock *block;

  if (strcmp (element, "title") == 0) {
    parser->section->title = text;
    return;
  }
  block = g_new0 (SkBlock, 1);
  block->kind = index_of (elements, element);
  block->text = text;
  block->diagram = g_steal_pointer (&parser->diagram);
  g_ptr_array_add (parser->section->blocks, block);
}

static void
add_to_lesson (SkLesson *lesson, const char *element, const char *text)
{
  if (strcmp (element, "title") == 0)
    lesson->title = text;
  else if (strcmp (element, "task") == 0)
    lesson->task = text;
  else if (strcmp (element, "hint") == 0)
    lesson->hint = text;
  else if (strcmp (element, "advice") == 0)
    lesson->advice = text;
  else if (strcmp (element, "praise") == 0)
    lesson->praise = text;
  else
    require (FALSE, element);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  Parser *parser = data;
  const char *element = g_markup_parse_context_get_element (context);
  /* Each run of white space becomes one space, as it did when xgettext made the msgid. */
  g_autofree char *msgid =
      g_regex_replace_literal (parser->space, text, (gssize) length, 0, " ", 0, NULL);
  const char *translated = sk_translate (parser->language, g_intern_string (g_strstrip (msgid)));

  if (*translated == '\0')
    return;
  if (parser->section != NULL)
    add_to_section (parser, element, translated);
  else
    add_to_lesson (parser->lesson, element, translated);
}

static gpointer
read_rulebook (gpointer language)
{
  static const GMarkupParser callbacks = { .start_element = on_element, .text = on_text };
  g_autoptr (GBytes) bytes = g_resource_lookup_data (sk_rulebook_get_resource (),
                                                     "/games/surakarta/rulebook.xml", 0, NULL);
  g_autoptr (GRegex) space = g_regex_new ("[ \n]+", 0, 0, NULL);
  Parser parser = { g_new (SkRulebook, 1), GPOINTER_TO_INT (language), space };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, 0, &parser, NULL);
  g_autoptr (GError) error = NULL;

  *parser.book = (SkRulebook){ g_ptr_array_new (), g_ptr_array_new () };
  if (!g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                     (gssize) g_bytes_get_size (bytes), &error))
    g_error ("The rulebook is malformed: %s", error->message);
  return parser.book;
}

const SkRulebook *
sk_rulebook_get (SkLanguage language)
{
  static GOnce once[SK_N_LANGUAGES];

  return g_once (&once[language], read_rulebook, GINT_TO_POINTER (language));
}
