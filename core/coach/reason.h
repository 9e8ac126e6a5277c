/* What a move gives away, misses or wins, as something that can be seen on the board. It all comes
 * from the rules core, which tries every defence. sentences.h puts it into words. */
#pragma once

#include "core/engine/search.h"
#include "core/rules/route.h"

typedef enum {
  SK_REASON_NONE,
  /* What the other side can do after the move */
  SK_REASON_HANGS_PIECE,
  SK_REASON_OPENS_ROUTE,
  SK_REASON_IGNORES_THREAT,
  SK_REASON_BAD_EXCHANGE,
  SK_REASON_ALLOWS_TRAP,
  SK_REASON_ENDING,
  /* What the mover could have done instead */
  SK_REASON_MISSED_CAPTURE,
  SK_REASON_MISSED_TRAP,
  /* What a good move does */
  SK_REASON_WINS_PIECE,
  SK_REASON_SETS_TRAP,
  SK_N_REASONS,
} SkReasonKind;

/* The plies after a move within which a review looks for what it costs; captures run on beyond. */
#define SK_REASON_HORIZON 6

/* A plain value, all zeros for none. It belongs to a move and the position before that move. */
typedef struct {
  SkReasonKind kind;
  int cost;            /* In pieces, against the better move */
  int foresight;       /* The plies that must be foreseen, beyond captures: 0 when it is plain */
  gboolean takes_back; /* The missed capture would have answered one */
  gboolean is_blocked; /* The ending comes because a side has no move */
  SkMove move, better;
  /* From the position before the move until the captures have stopped, or the game has. It starts
   * with the better move if something was missed, and otherwise with the move itself. */
  SkLine line;
} SkReason;

/* How to draw a reason. */
typedef struct {
  int plies;           /* Play this many moves of the line, */
  SkPosition position; /* which gives this; */
  guint64 points;      /* ring these, */
  int n_routes;        /* and draw these: two for a double threat, none for an ending. */
  SkMove captures[2];
  SkRoute routes[2];
} SkSketch;

/* "hangs-piece" and so on; NULL for SK_REASON_NONE. */
const char *sk_reason_code (SkReasonKind kind);

static inline gboolean
sk_reason_is_error (const SkReason *reason)
{
  return reason->kind >= SK_REASON_HANGS_PIECE && reason->kind <= SK_REASON_MISSED_TRAP;
}

static inline gboolean
sk_reason_is_loss (const SkReason *reason)
{
  return reason->kind >= SK_REASON_HANGS_PIECE && reason->kind <= SK_REASON_ALLOWS_TRAP;
}

static inline gboolean
sk_reason_is_miss (const SkReason *reason)
{
  return reason->kind == SK_REASON_MISSED_CAPTURE || reason->kind == SK_REASON_MISSED_TRAP;
}

/* Why legal @move leaves its side with fewer pieces than another would, @horizon plies later, which
 * is even. Among equally good moves @favourite, or SK_NO_MOVE, is the one called better. It blocks
 * for some milliseconds, and at worst a few tenths of a second. */
SkReason sk_reason_find (const SkPosition *position, const SkRules *rules, SkMove move,
                         SkMove favourite, int horizon);

/* Likewise, but only for a piece that is lost, and with at most @foresight. */
SkReason sk_reason_find_loss (const SkPosition *position, const SkRules *rules, SkMove move,
                              int foresight, int horizon);

/* SK_REASON_ENDING, if @move lets a count lose the game soon and @better does not. */
SkReason sk_reason_find_ending (const SkPosition *position, const SkRules *rules, SkMove move,
                                SkMove better);

/* SK_REASON_WINS_PIECE or SK_REASON_SETS_TRAP, if @move does. */
SkReason sk_reason_find_merit (const SkPosition *position, const SkRules *rules, SkMove move);

/* The piece that @reason, which is not none, is about: where it stands before it is chased. */
SkPoint sk_reason_target (const SkReason *reason);

/* @reason is not none. */
SkSketch sk_reason_sketch (const SkReason *reason, const SkPosition *position);

/* ASCII with no comma, tab or newline; empty for none. */
char *sk_reason_to_text (const SkReason *reason, const SkPosition *position);

/* @text may be any bytes. */
gboolean sk_reason_parse (const char *text, const SkPosition *position, SkSteps steps,
                          SkReason *reason) G_GNUC_WARN_UNUSED_RESULT;
