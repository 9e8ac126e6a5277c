#include "core/ugi/command-parser.h"

#include "core/base/translate.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

typedef struct {
  SkUgiRequest *request;
  char **words; /* Those not yet read */
  SkLanguage language;
  GError **error;
} Parser;

GStrv
sk_ugi_split (const char *line)
{
  g_autofree char *valid = g_utf8_make_valid (line, -1);
  GStrv words = g_strsplit_set (valid, " \t\r\n", -1);
  char **kept = words;

  for (char **word = words; *word; word++) {
    if (**word)
      *kept++ = *word;
    else
      g_free (*word);
  }
  *kept = NULL;
  return words;
}

static gboolean
take (Parser *parser, const char *word)
{
  if (*parser->words == NULL || g_ascii_strcasecmp (*parser->words, word) != 0)
    return FALSE;
  parser->words++;
  return TRUE;
}

/* Joins the words before @end, or all of them, and moves on to @end. */
static char *
take_until (Parser *parser, const char *end)
{
  GString *text = g_string_new (NULL);

  for (; *parser->words && !(end && g_ascii_strcasecmp (*parser->words, end) == 0); parser->words++)
    g_string_append_printf (text, text->len > 0 ? " %s" : "%s", *parser->words);
  return g_string_free (text, FALSE);
}

static gboolean
expected (Parser *parser, const char *choices)
{
  if (*parser->words)
    return sk_ugi_refuse (parser->error,
                          sk_translate (parser->language, "Expected %s, not “%.40s”"), choices,
                          *parser->words);
  return sk_ugi_refuse (parser->error, sk_translate (parser->language, "Expected %s"), choices);
}

static gboolean
parse_option (Parser *parser)
{
  g_autofree char *name = NULL;
  g_autofree char *value = NULL;

  if (!take (parser, "name"))
    return expected (parser, "name");
  name = take_until (parser, "value");
  if (!take (parser, "value"))
    return expected (parser, "value");
  value = take_until (parser, NULL);
  if (g_ascii_strcasecmp (name, SK_UGI_WEIGHTS_OPTION) == 0) {
    parser->request->weights_path = g_steal_pointer (&value);
    return TRUE;
  }
  return sk_ugi_settings_set (&parser->request->settings, name, value, parser->language,
                              parser->error);
}

static gboolean
play_move (Parser *parser, const char *text)
{
  SkGame *game = parser->request->game;
  SkVerdict verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps, text);
  g_autofree char *reason = NULL;

  if (!sk_game_is_over (game) && verdict.refusal == SK_REFUSAL_NONE) {
    sk_game_play (game, verdict.move);
    return TRUE;
  }
  reason = sk_game_is_over (game) ? g_strdup (sk_translate (parser->language, "The game is over"))
                                  : sk_verdict_sentence (&verdict, parser->language);
  if (!sk_game_is_over (game))
    sk_game_end (game, SK_ENDING_FORFEIT, sk_game_position (game)->turn);
  return sk_ugi_refuse (parser->error, "%.40s: %s", text, reason);
}

static gboolean
parse_position (Parser *parser)
{
  SkRules rules = parser->request->settings.rules;
  SkPosition start = sk_position_start (rules.size);

  if (take (parser, "fen")) {
    g_autofree char *text = take_until (parser, "moves");

    if (!sk_position_parse (text, &start, parser->language, parser->error))
      return FALSE;
    rules.size = start.board->size;
  } else if (!take (parser, "startpos")) {
    return expected (parser, "startpos|fen");
  }

  parser->request->game = sk_game_new (&rules, &start);
  if (*parser->words && !take (parser, "moves"))
    return expected (parser, "moves");
  for (; *parser->words; parser->words++)
    if (!play_move (parser, *parser->words))
      return FALSE;
  return TRUE;
}

static gboolean
parse_limit (Parser *parser)
{
  SkUgiLimits *limits = &parser->request->limits;
  const struct {
    const char *name;
    gint64 *value;
  } fields[] = {
    { "depth", &limits->depth },
    { "nodes", &limits->nodes },
    { "movetime", &limits->time_ms },
    { "p1time", &limits->clocks[SK_WHITE].left_ms },
    { "p2time", &limits->clocks[SK_BLACK].left_ms },
    { "p1inc", &limits->clocks[SK_WHITE].increment_ms },
    { "p2inc", &limits->clocks[SK_BLACK].increment_ms },
  };

  if (take (parser, "infinite"))
    return limits->infinite = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    if (!take (parser, fields[i].name))
      continue;
    if (!*parser->words || !g_ascii_string_to_signed (*parser->words, 10, G_MININT64, G_MAXINT64,
                                                      fields[i].value, NULL))
      return expected (parser, sk_translate (parser->language, "a whole number"));
    /* Some match runners send a clock that has just gone below zero. */
    *fields[i].value = MAX (*fields[i].value, 0);
    parser->words++;
    return TRUE;
  }
  return expected (parser, "movetime|depth|nodes|infinite|p1time|p2time|p1inc|p2inc");
}

static gboolean
parse_go (Parser *parser)
{
  parser->request->limits = (SkUgiLimits){ -1, -1, -1, { { -1, -1 }, { -1, -1 } } };
  while (*parser->words)
    if (!parse_limit (parser))
      return FALSE;
  return TRUE;
}

static gboolean
parse_query (Parser *parser)
{
  static const char *const subjects[] = { "p1turn", "gameover", "result" };

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    parser->request->query = (SkUgiQuery) i;
    if (take (parser, subjects[i]))
      return TRUE;
  }
  return expected (parser, "p1turn|gameover|result");
}

gboolean
sk_ugi_request_parse (SkUgiRequest *request, const char *line, const SkUgiSettings *settings,
                      SkLanguage language, GError **error)
{
  static const struct {
    const char *word;
    SkUgiVerb verb;
    gboolean (*parse) (Parser *parser);
  } verbs[] = {
    { "ugi", SK_UGI_HELLO },
    { "isready", SK_UGI_IS_READY },
    { "setoption", SK_UGI_SET_OPTION, parse_option },
    { "uginewgame", SK_UGI_NEW_GAME },
    { "position", SK_UGI_POSITION, parse_position },
    { "go", SK_UGI_GO, parse_go },
    { "stop", SK_UGI_STOP },
    { "quit", SK_UGI_QUIT },
    { "query", SK_UGI_QUERY, parse_query },
  };
  g_auto (GStrv) words = sk_ugi_split (line);
  Parser parser = { request, words, language, error };

  *request = (SkUgiRequest){ .settings = *settings };
  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++) {
    if (take (&parser, verbs[i].word)) {
      request->verb = verbs[i].verb;
      return verbs[i].parse == NULL || verbs[i].parse (&parser);
    }
  }
  return words[0] == NULL ||
         expected (&parser, "ugi|isready|setoption|uginewgame|position|go|stop|query|quit");
}

void
sk_ugi_request_clear (SkUgiRequest *request)
{
  g_clear_pointer (&request->game, sk_game_free);
  g_clear_pointer (&request->weights_path, g_free);
}
