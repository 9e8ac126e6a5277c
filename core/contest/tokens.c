#include "core/contest/tokens.h"

/* Short, because people without a camera type it from the projector. */
#define ENTRY_TOKEN_DIGITS 16

SkContestRole
sk_contest_check_token (const SkContest *contest, const char *token, SkEntrant **entrant)
{
  SkDigest digest = sk_token_hash (token);

  *entrant = NULL;
  if (token == NULL)
    return SK_CONTEST_ROLE_NONE;
  if (strcmp (digest.text, contest->organiser.text) == 0)
    return SK_CONTEST_ROLE_ORGANISER;
  for (guint i = 0; i < contest->entries->len; i++)
    if (strcmp (digest.text, g_array_index (contest->entries, SkDigest, i).text) == 0)
      return SK_CONTEST_ROLE_ENTRY;
  for (guint i = 0; i < contest->entrants->len && *entrant == NULL; i++)
    if (strcmp (digest.text, ((SkEntrant *) contest->entrants->pdata[i])->token.text) == 0)
      *entrant = contest->entrants->pdata[i];
  return *entrant ? SK_CONTEST_ROLE_ENTRANT : SK_CONTEST_ROLE_NONE;
}

SkToken
sk_entry_token (const char *organiser_token)
{
  SkToken token = sk_token_derive (organiser_token, "entry");

  g_strlcpy (token.text, sk_token_hash (token.text).text, ENTRY_TOKEN_DIGITS + 1);
  return token;
}

void
sk_contest_set_organiser (SkContest *contest, const char *token)
{
  SkDigest entry = sk_token_hash (sk_entry_token (token).text);

  contest->organiser = sk_token_hash (token);
  g_array_append_val (contest->entries, entry);
}

SkToken
sk_pairing_seat_token (const SkPairing *pairing, const SkContest *contest, SkSide side)
{
  const char *token = pairing->sides[side]->plain_token;
  g_autofree char *purpose = g_strdup_printf ("seat %s %d", contest->id.text, pairing->index);

  return token ? sk_token_derive (token, purpose) : (SkToken){ "" };
}
