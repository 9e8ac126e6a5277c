#include "core/record/stated-result.h"

#include "core/rules/notation/codes.h"

SkEnding
sk_claim_interpret (const char *words, gboolean *exact)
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
claimed_reason (const SkClaim *claim)
{
  gboolean drawn = g_strcmp0 (claim->score, "1/2-1/2") == 0;

  /* In PGN an abandoned game may have no result. */
  if (claim->reason == SK_ENDING_ABANDONED && g_strcmp0 (claim->score, "*") == 0)
    return SK_ENDING_ABORTED;
  if (claim->reason != SK_ENDING_NONE)
    return claim->reason;

  switch (claim->mark) {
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
  if (claim->score == NULL || strcmp (claim->score, "*") == 0)
    return SK_ENDING_NONE;
  if (claim->likely == SK_ENDING_ADJUDICATED || (claim->likely != SK_ENDING_NONE && !drawn))
    return claim->likely;
  return drawn ? SK_ENDING_AGREED_COUNT : SK_ENDING_RESIGNED;
}

static SkSide
claimed_loser (const SkClaim *claim, const SkGame *game)
{
  if (g_strcmp0 (claim->score, "1-0") == 0)
    return SK_BLACK;
  if (g_strcmp0 (claim->score, "0-1") == 0)
    return SK_WHITE;
  if (claimed_reason (claim) == SK_ENDING_ADJUDICATED ||
      (claim->reason == SK_ENDING_NO_SHOW && g_strcmp0 (claim->score, "*") == 0))
    return SK_NOBODY;
  return sk_game_position (game)->turn;
}

/* Another program's words overrule the board only where they give another winner. */
static gboolean
overrules (const SkClaim *claim, SkResult stated, SkResult board)
{
  if (stated.reason != SK_ENDING_ADJUDICATED)
    return sk_result_is_void (stated) && stated.reason == claim->reason;
  return strcmp (claim->score, "*") != 0 &&
         (stated.reason == claim->reason || stated.winner != board.winner);
}

gboolean
sk_claim_settle (const SkClaim *claim, SkGame *game)
{
  SkResult board = sk_game_result (game);
  SkResult stated = sk_position_ended (sk_game_position (game), claimed_reason (claim),
                                       claimed_loser (claim, game));

  /* A ruling is its score, which cannot be guessed. */
  if (stated.reason == SK_ENDING_ADJUDICATED && claim->score == NULL)
    return FALSE;
  if (board.reason == SK_ENDING_NONE || overrules (claim, stated, board)) {
    if (stated.reason != SK_ENDING_NONE && !sk_game_set_result (game, stated))
      return FALSE;
  } else if (claim->reason != SK_ENDING_NONE && claim->reason != SK_ENDING_ADJUDICATED &&
             claim->reason != board.reason) {
    return FALSE;
  } else if (g_strcmp0 (claim->score, "*") == 0) {
    return TRUE; /* Written by a program that did not see the end */
  }
  return claim->score == NULL || strcmp (claim->score, sk_result_code (sk_game_result (game))) == 0;
}
