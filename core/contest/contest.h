/* A contest as plain data: its terms, entrants, pairings and results. Nothing in this folder reads
 * a clock, a file or a table; core/contest/director does that. */
#pragma once

#include "core/game/game-state.h"

#define SK_MAX_CONTEST_NAME 80 /* Characters */
#define SK_MAX_ENTRANTS 256
#define SK_MAX_CONTEST_GAMES 65536
#define SK_MAX_GUEST_ENTRANTS 64
#define SK_MAX_GUEST_CONTEST_GAMES 4096
#define SK_MAX_GUEST_RULINGS 256
#define SK_MAX_SWISS_ROUNDS 20
#define SK_MAX_GAMES_PER_PAIR 100

/* Finding a balanced opening takes a search, so the pairs of a large field share this many. */
#define SK_FIRST_OPENINGS 64
#define SK_MAX_CONTEST_OPENINGS (SK_FIRST_OPENINGS + SK_MAX_GAMES_PER_PAIR / 2)

typedef enum {
  SK_ROUND_ROBIN,
  SK_SWISS,
} SkContestFormat;

typedef enum {
  SK_CONTEST_OPEN,
  SK_CONTEST_PLAYING,
  SK_CONTEST_FINISHED,
  SK_CONTEST_STOPPED, /* By its organiser. It cannot be reopened. */
} SkContestStage;

typedef struct {
  SkContestFormat format;
  int rounds; /* Of a Swiss. If 0, it is set at the start from the size of the field. */
  int games_per_pair;
  gboolean varied_openings;
  SkRules rules;
  SkTimeControl time;
  gint64 start_within_ms;
  guint32 seed;   /* Of the openings */
  gboolean guest; /* Somebody with no key made it */
} SkContestTerms;

/* There is always a clock, or one bot that hangs would hold up the contest for a day. */
#define SK_CONTEST_TERMS_DEFAULT                                                                   \
  ((SkContestTerms){ SK_ROUND_ROBIN, 0, 2, TRUE, SK_RULES_DEFAULT, { 300000, 2000 }, 60000 })

#define SK_NO_RESULT ((SkResult){ SK_ENDING_ABORTED, SK_NOBODY })

typedef struct SkPairing SkPairing;

/* The archive stores these numbers. */
typedef enum {
  SK_UNSEEN,
  SK_CAME,
  SK_ABSENT, /* Did not come in time, and has not asked for a game since */
} SkAttendance;

/* Reference-counted, because a request may still use it after its removal from the contest. */
typedef struct {
  int index; /* In the entrants, and fixed once the contest starts. -1 once removed. */
  char *name, *key;
  int level, rating; /* As in a computer's seat, else 0 */
  SkDigest token;
  gboolean withdrawn;
  SkAttendance attendance;

  GPtrArray *to_play; /* Its pairings that have not begun, in their order */
  SkPairing *playing;
  SkPairing *bye; /* A bye that it has not yet come to collect */

  /* The rest is not stored. Times are on the director's clock. */
  struct SkDriver *driver; /* A program's, borrowed */
  char *plain_token;       /* Known once it has asked for a game, or has been given a new token */
  int open_requests;       /* For a game */
  gint64 wait_began;       /* When the wait for it began, or 0 */
  gint64 grace_until;      /* It counts as connected until then, even with no request */
} SkEntrant;

void sk_entrant_unref (SkEntrant *entrant);

static inline gboolean
sk_entrant_is_away (const SkEntrant *entrant)
{
  return entrant->playing == NULL &&
         (entrant->withdrawn || (entrant->open_requests == 0 && entrant->level == 0));
}

static inline gboolean
sk_entrant_is_connected (const SkEntrant *entrant, gint64 now)
{
  return !sk_entrant_is_away (entrant) || now < entrant->grace_until;
}

typedef enum {
  SK_RULING_WHITE,
  SK_RULING_BLACK,
  SK_RULING_DRAW,
  SK_RULING_VOID,
  SK_RULING_REPLAY,
  SK_RULING_STANDS, /* Withdraws the earlier rulings */
  SK_N_RULINGS,
} SkRulingKind;

typedef struct SkRuling {
  SkPairing *pairing;
  SkRulingKind kind;
  char *note; /* Or NULL */
  const struct SkRuling *overruled;
  SkPairing *replay; /* The replay that it orders, or NULL */
} SkRuling;

/* One scheduled game, or a bye, which White wins by turning up. See counted-results.h for its
 * result. */
struct SkPairing {
  int index;
  int round;
  SkEntrant *sides[2];    /* A bye has no Black */
  int opening;            /* Its number in the contest's series */
  SkGameId game;          /* Empty until it begins */
  SkResult result;        /* As it first ended. A no-show with no winner is a loss for both. */
  int pieces[2];          /* At the end */
  const SkRuling *ruling; /* The latest */
  const SkPairing *replay_of;
  gint64 rev; /* The contest's rev when this last changed */
};

typedef struct {
  SkGameId id;
  char *name;
  gint64 created; /* In seconds since 1970 */
  SkContestTerms terms;
  SkContestStage stage;
  gboolean after_round; /* It will stop, or has stopped, at the end of a round */
  SkDigest organiser;
  GArray *entries; /* SkDigest: every entry token that has been issued */
  GPtrArray *entrants, *pairings, *rulings;
  int round;     /* The last that has been paired */
  int undecided; /* Pairings still to play, or in play */

  /* Not stored */
  gint64 no_wait_before; /* After a restart, no wait begins before this time */
  gint64 paused_since;   /* Or 0 */
  gint64 rev;            /* Grows when a game begins, ends or is ruled on */
  gint64 ruled_rev;      /* The rev of the last ruling, replay or stop to affect old games */
} SkContest;

SkContest *sk_contest_new (const char *name, const SkContestTerms *terms);
void sk_contest_free (SkContest *contest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkContest, sk_contest_free)

/* As the API and the archive spell them. */
extern const char *const sk_contest_format_codes[];
extern const char *const sk_ruling_codes[];

static inline gboolean
sk_contest_is_over (const SkContest *contest)
{
  return contest->stage >= SK_CONTEST_FINISHED;
}

/* How long an entrant is waited for, in microseconds. */
static inline gint64
sk_contest_wait_span (const SkContest *contest)
{
  return contest->terms.start_within_ms * G_TIME_SPAN_MILLISECOND;
}

/* Counts @entrant as connected for @seconds more, or for the contest's wait if that is shorter. */
static inline void
sk_entrant_give_grace (SkEntrant *entrant, const SkContest *contest, gint64 now, int seconds)
{
  entrant->grace_until = now + MIN (seconds * G_TIME_SPAN_SECOND, sk_contest_wait_span (contest));
}

/* A round-robin's rounds overlap, so "after this round" means after the games in play. */
static inline gboolean
sk_contest_is_winding_up (const SkContest *contest)
{
  return contest->after_round && contest->terms.format == SK_ROUND_ROBIN;
}

static inline gboolean
sk_pairing_is_bye (const SkPairing *pairing)
{
  return pairing->sides[SK_BLACK] == NULL;
}

static inline gboolean
sk_pairing_has_begun (const SkPairing *pairing)
{
  return *pairing->game.text != '\0';
}

static inline gboolean
sk_pairing_is_decided (const SkPairing *pairing)
{
  return pairing->result.reason != SK_ENDING_NONE;
}

static inline SkSide
sk_pairing_side_of (const SkPairing *pairing, const SkEntrant *entrant)
{
  return pairing->sides[SK_WHITE] == entrant ? SK_WHITE : SK_BLACK;
}

static inline SkEntrant *
sk_pairing_opponent (const SkPairing *pairing, const SkEntrant *entrant)
{
  return pairing->sides[sk_side_other (sk_pairing_side_of (pairing, entrant))];
}

/* The largest field that keeps a contest on @terms within its limit of games. */
int sk_contest_max_entrants (const SkContestTerms *terms);

/* How many have entered and not withdrawn. */
int sk_contest_field_size (const SkContest *contest);

/* These return NULL if there is no match. Names are compared by their keys. */
SkEntrant *sk_contest_find_entrant (const SkContest *contest, const char *name);
SkPairing *sk_contest_find_game (const SkContest *contest, const char *id);

/* The contest owns what is added. */
SkEntrant *sk_contest_add_entrant (SkContest *contest, const char *name, int level);
SkPairing *sk_contest_add_pairing (SkContest *contest, int round, SkEntrant *white,
                                   SkEntrant *black, int opening);

/* Adds game @number, from 0, of the pair with the index @pair. A pair's games alternate colours,
 * and each two of them share an opening. */
void sk_contest_add_game (SkContest *contest, int round, SkEntrant *const sides[2], int pair,
                          int number);

/* For a replay, this also adds the new pairing unless it exists already. */
void sk_contest_add_ruling (SkContest *contest, SkPairing *pairing, SkRulingKind kind,
                            const char *note);

/* Only before the start. */
void sk_contest_remove_entrant (SkContest *contest, SkEntrant *entrant);

/* Each pairing is decided once. It must begin first, unless it is a bye or a cancelled replay. */
void sk_contest_begin_game (SkContest *contest, SkPairing *pairing, const char *id);
void sk_contest_decide (SkContest *contest, SkPairing *pairing, SkResult result,
                        const int pieces[2]);

/* A savepoint: what is added to the contest after it can be stored or rolled back. */
typedef struct {
  SkContestTerms terms;
  SkContestStage stage;
  gboolean after_round;
  SkDigest organiser;
  guint entries, entrants, pairings, rulings;
  int round;
} SkContestMark;

SkContestMark sk_contest_mark (const SkContest *contest);

/* No game may have begun since @mark. */
void sk_contest_rewind (SkContest *contest, const SkContestMark *mark);
