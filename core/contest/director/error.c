#include "core/contest/director/error.h"

#include "core/base/catalogue.h"

G_DEFINE_QUARK (sk_contest_error, sk_contest_error)

static const char *const sentences[] = {
  [SK_CONTEST_ERROR_NO_SUCH_CONTEST] = N_ ("There is no such contest."),
  [SK_CONTEST_ERROR_TOO_MANY_CONTESTS] = N_ ("Too many contests are unfinished. Stop one first."),
  [SK_CONTEST_ERROR_OVER] = N_ ("The contest is over."),
  [SK_CONTEST_ERROR_ENTRIES_CLOSED] =
      N_ ("The contest has started. Ask its organiser to enter you."),
  [SK_CONTEST_ERROR_FULL] = N_ ("The contest has room for no more entrants."),
  [SK_CONTEST_ERROR_NAME_TAKEN] =
      N_ ("Somebody has entered by that name. If it was you, ask the organiser for a new link."),
  [SK_CONTEST_ERROR_TOO_FEW_ENTRANTS] = N_ ("A contest needs at least two entrants."),
  [SK_CONTEST_ERROR_WITHDRAWN] = N_ ("You have been withdrawn from the contest."),
  [SK_CONTEST_ERROR_REPLAYED] = N_ ("This game has a replay. Rule on that, or take it back first."),
  [SK_CONTEST_ERROR_REPLAY_CANCELLED] = N_ ("This replay was cancelled. Rule on the first game."),
};

const char *
sk_contest_error_sentence (SkContestError code, SkLanguage language)
{
  return sk_translate (language, sentences[code]);
}

gboolean
sk_contest_fail (GError **error, SkContestError code)
{
  g_set_error_literal (error, SK_CONTEST_ERROR, code, sentences[code]);
  return FALSE;
}
