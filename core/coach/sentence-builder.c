#include "core/coach/sentence-builder.h"

#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"
#include "core/rules/route.h"

SkPhrase
sk_phrase_start (SkSide side, SkSide reader, SkLanguage language)
{
  return (SkPhrase){ side, reader, language, g_string_new (NULL) };
}

void
sk_phrase_add (SkPhrase *phrase, SkWording wording)
{
  const char *msgid = phrase->side == phrase->reader ? wording.own : wording.others;

  if (phrase->text->len > 0)
    g_string_append_c (phrase->text, ' ');
  g_string_append (phrase->text, sk_translate (phrase->language, msgid));
  sk_phrase_fill (phrase, "{side}", sk_side_name (phrase->side, phrase->language));
  sk_phrase_fill (phrase, "{other}", sk_side_name (sk_side_other (phrase->side), phrase->language));
}

void
sk_phrase_fill (SkPhrase *phrase, const char *blank, const char *value)
{
  g_string_replace (phrase->text, blank, value, 0);
}

void
sk_phrase_fill_number (SkPhrase *phrase, const char *blank, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  sk_phrase_fill (phrase, blank, value);
}

void
sk_phrase_fill_count (SkPhrase *phrase, const char *blank, int count)
{
  static const char *const words[] = {
    N_ ("one"),   N_ ("two"),   N_ ("three"), N_ ("four"), N_ ("five"),   N_ ("six"),
    N_ ("seven"), N_ ("eight"), N_ ("nine"),  N_ ("ten"),  N_ ("eleven"), N_ ("twelve"),
  };

  if (count >= 1 && count <= (int) G_N_ELEMENTS (words))
    sk_phrase_fill (phrase, blank, sk_translate (phrase->language, words[count - 1]));
  else
    sk_phrase_fill_number (phrase, blank, count);
}

void
sk_phrase_fill_pieces (SkPhrase *phrase, const char *blank, int count)
{
  sk_phrase_fill (
      phrase, blank,
      sk_translate (phrase->language, count == 1 ? N_ ("one piece") : N_ ("{count} pieces")));
  sk_phrase_fill_count (phrase, "{count}", count);
}

void
sk_phrase_fill_capture (SkPhrase *phrase, const SkPosition *position, SkMove capture)
{
  int circuit = sk_route_find (position, capture).circuit;
  const char *name = circuit == 0                              ? N_ ("the inner circuit")
                     : circuit < position->board->circuits - 1 ? N_ ("the middle circuit")
                                                               : N_ ("the outer circuit");

  sk_phrase_fill (phrase, "{attacker}", sk_point_name (capture.from).text);
  sk_phrase_fill (phrase, "{victim}", sk_point_name (capture.to).text);
  sk_phrase_fill (phrase, "{circuit}", sk_translate (phrase->language, name));
}

char *
sk_phrase_finish (SkPhrase *phrase)
{
  return g_string_free (g_steal_pointer (&phrase->text), FALSE);
}
