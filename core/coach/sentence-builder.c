#include "core/coach/sentence-builder.h"

#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

SkSentenceBuilder
sk_sentence_start (SkSide side, SkSide reader, SkLanguage language)
{
  return (SkSentenceBuilder){ side, reader, language, g_string_new (NULL) };
}

void
sk_sentence_add (SkSentenceBuilder *builder, SkWording wording)
{
  const char *msgid = builder->side == builder->reader ? wording.for_reader : wording.by_colour;

  if (builder->text->len > 0)
    g_string_append_c (builder->text, ' ');
  g_string_append (builder->text, sk_translate (builder->language, msgid));
  sk_sentence_fill (builder, "{side}", sk_side_name (builder->side, builder->language));
  sk_sentence_fill (builder, "{other}",
                    sk_side_name (sk_side_other (builder->side), builder->language));
}

void
sk_sentence_fill (SkSentenceBuilder *builder, const char *placeholder, const char *value)
{
  g_string_replace (builder->text, placeholder, value, 0);
}

void
sk_sentence_fill_number (SkSentenceBuilder *builder, const char *placeholder, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  sk_sentence_fill (builder, placeholder, value);
}

void
sk_sentence_fill_count (SkSentenceBuilder *builder, const char *placeholder, int count)
{
  static const char *const words[] = {
    N_ ("one"),   N_ ("two"),   N_ ("three"), N_ ("four"), N_ ("five"),   N_ ("six"),
    N_ ("seven"), N_ ("eight"), N_ ("nine"),  N_ ("ten"),  N_ ("eleven"), N_ ("twelve"),
  };

  if (count >= 1 && count <= (int) G_N_ELEMENTS (words))
    sk_sentence_fill (builder, placeholder, sk_translate (builder->language, words[count - 1]));
  else
    sk_sentence_fill_number (builder, placeholder, count);
}

void
sk_sentence_fill_pieces (SkSentenceBuilder *builder, const char *placeholder, int count)
{
  sk_sentence_fill (
      builder, placeholder,
      sk_translate (builder->language, count == 1 ? N_ ("one piece") : N_ ("{count} pieces")));
  sk_sentence_fill_count (builder, "{count}", count);
}

void
sk_sentence_fill_capture (SkSentenceBuilder *builder, const SkRoute *route)
{
  /* A circuit goes by the colour that the board gives it, from the smallest loops outwards. */
  static const char *const names[SK_MAX_CIRCUITS] = {
    N_ ("the blue circuit"),
    N_ ("the red circuit"),
    N_ ("the green circuit"),
  };

  sk_sentence_fill (builder, "{attacker}", sk_point_name (route->points[0]).text);
  sk_sentence_fill (builder, "{victim}", sk_point_name (route->points[route->length - 1]).text);
  sk_sentence_fill (builder, "{circuit}", sk_translate (builder->language, names[route->circuit]));
}

char *
sk_sentence_finish (SkSentenceBuilder *builder)
{
  return g_string_free (g_steal_pointer (&builder->text), FALSE);
}
