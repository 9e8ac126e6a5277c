#include "core/contest/rulings.h"

#include "core/contest/counted-results.h"
#include "core/game/error.h"

/* Whether the ruling would change nothing. */
static gboolean
is_in_force (const SkPairing *pairing, SkRulingKind kind, const char *note, gboolean is_replayed)
{
  const SkRuling *last = sk_pairing_latest_ruling (pairing);

  if (kind == SK_RULING_STANDS)
    return last == NULL;
  if (kind == SK_RULING_REPLAY)
    return is_replayed;
  return last != NULL && last->kind == kind && g_strcmp0 (last->note, note) == 0;
}

gboolean
sk_contest_rule (SkContest *contest, SkPairing *pairing, SkRulingKind kind, const char *note,
                 gboolean *changed, GError **error)
{
  SkReplayState replay = sk_pairing_replay_state (pairing, contest);
  gboolean is_replayed = replay == SK_REPLAY_PENDING || replay == SK_REPLAY_PLAYED;

  if (sk_pairing_is_cancelled (pairing))
    return sk_play_fail (error, SK_PLAY_ERROR_REPLAY_CANCELLED, NULL);
  *changed = !is_in_force (pairing, kind, note, is_replayed);
  if (!*changed)
    return TRUE;
  if (is_replayed && kind != SK_RULING_STANDS)
    return sk_play_fail (error, SK_PLAY_ERROR_REPLAYED, NULL);
  if (kind == SK_RULING_REPLAY &&
      (contest->stage == SK_CONTEST_STOPPED || sk_contest_is_winding_up (contest)))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_OVER, NULL);

  sk_contest_add_ruling (contest, pairing, kind, note);
  if (kind == SK_RULING_REPLAY) {
    /* A finished contest reopens only for the replay, and not for more rounds. */
    if (contest->stage == SK_CONTEST_FINISHED)
      contest->terms.rounds = MIN (contest->terms.rounds, contest->round);
    contest->stage = SK_CONTEST_PLAYING;
  }
  return TRUE;
}
