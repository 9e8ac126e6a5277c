#include "core/record/stated-result.h"

#include "core/rules/notation/enum-strings.h"

SkEnding
sk_stated_result_interpret (const char *words, gboolean *exact)
{
  /* PGN's own words, then those of match runners and playing sites. */
  static const struct {
    const char *phrase;
    SkEnding ending;
  } phrases[] = {
    { "time forfeit", SK_ENDING_TIMEOUT },     { "adjudication", SK_ENDING_ADJUDICATED },
    { "rules infraction", SK_ENDING_FORFEIT }, { "emergency", SK_ENDING_ADJUDICATED },
    { "death", SK_ENDING_ADJUDICATED },        { "resignation", SK_ENDING_RESIGNED },
    { "on time", SK_ENDING_TIMEOUT },          { "time out", SK_ENDING_TIMEOUT },
    { "waktu habis", SK_ENDING_TIMEOUT },      { "kehabisan waktu", SK_ENDING_TIMEOUT },
    { "illegal move", SK_ENDING_FORFEIT },     { "stalled connection", SK_ENDING_FORFEIT },
    { "abandoned", SK_ENDING_ABANDONED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    *exact = g_ascii_strcasecmp (words, phrases[i].phrase) == 0;
    if (strcasestr (words, phrases[i].phrase) != NULL)
      return phrases[i].ending;
  }
  return SK_ENDING_NONE;
}

/* A score alone is the commonest way to write down a resignation or an agreed draw. */
static SkEnding
stated_reason (const SkStatedResult *stated)
{
  gboolean drawn = g_strcmp0 (stated->score, "1/2-1/2") == 0;

  /* In PGN an abandoned game may have no result. */
  if (stated->reason == SK_ENDING_ABANDONED && g_strcmp0 (stated->score, "*") == 0)
    return SK_ENDING_ABORTED;
  if (stated->reason != SK_ENDING_NONE)
    return stated->reason;

  switch (stated->mark) {
  case 'S': /* Stalemate */
    return SK_ENDING_AGREED_COUNT;
  case 'C': /* Checkmate */
    return SK_ENDING_ALL_CAPTURED;
  case 'T':
    return SK_ENDING_TIMEOUT;
  case 'R':
  case 'I': /* An illegal move forfeits the game */
    return SK_ENDING_RESIGNED;
  default:
    break;
  }
  if (stated->score == NULL || strcmp (stated->score, "*") == 0)
    return SK_ENDING_NONE;
  if (stated->likely == SK_ENDING_ADJUDICATED || (stated->likely != SK_ENDING_NONE && !drawn))
    return stated->likely;
  return drawn ? SK_ENDING_AGREED_COUNT : SK_ENDING_RESIGNED;
}

static SkSide
stated_loser (const SkStatedResult *stated, const SkGame *game)
{
  if (g_strcmp0 (stated->score, "1-0") == 0)
    return SK_BLACK;
  if (g_strcmp0 (stated->score, "0-1") == 0)
    return SK_WHITE;
  if (stated_reason (stated) == SK_ENDING_ADJUDICATED ||
      (stated->reason == SK_ENDING_NO_SHOW && g_strcmp0 (stated->score, "*") == 0))
    return SK_NOBODY;
  return sk_game_position (game)->turn;
}

/* Another program's words overrule the board only where they give another winner. */
static gboolean
overrules (const SkStatedResult *stated, SkResult result, SkResult board)
{
  if (result.reason != SK_ENDING_ADJUDICATED)
    return sk_result_is_void (result) && result.reason == stated->reason;
  return strcmp (stated->score, "*") != 0 &&
         (result.reason == stated->reason || result.winner != board.winner);
}

gboolean
sk_stated_result_apply (const SkStatedResult *stated, SkGame *game)
{
  SkResult board = sk_game_result (game);
  SkResult result = sk_position_ended (sk_game_position (game), stated_reason (stated),
                                       stated_loser (stated, game));

  /* A ruling is its score, which cannot be guessed. */
  if (result.reason == SK_ENDING_ADJUDICATED && stated->score == NULL)
    return FALSE;
  if (board.reason == SK_ENDING_NONE || overrules (stated, result, board)) {
    if (result.reason != SK_ENDING_NONE && !sk_game_set_result (game, result))
      return FALSE;
  } else if (stated->reason != SK_ENDING_NONE && stated->reason != SK_ENDING_ADJUDICATED &&
             stated->reason != board.reason) {
    return FALSE;
  } else if (g_strcmp0 (stated->score, "*") == 0) {
    return TRUE; /* Written by a program that did not see the end */
  }
  return stated->score == NULL ||
         strcmp (stated->score, sk_result_code (sk_game_result (game))) == 0;
}
