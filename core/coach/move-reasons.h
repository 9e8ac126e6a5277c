/* Finds what a move gives away or misses, in a form that can be shown on the board. Every
 * reason is proved against every defence. reason-sentences.h puts a reason into words. */
#pragma once

#include "core/engine/search.h"
#include "core/rules/capture-route.h"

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
  SK_N_REASONS,
} SkReasonKind;

/* A review looks this many plies past a move for its cost, and follows captures beyond that. */
#define SK_REASON_HORIZON 6

/* A reason belongs to a move and the position before it. It holds nothing to free, and all zeros
 * means no reason. */
typedef struct {
  SkReasonKind kind;
  int cost;            /* The pieces lost, compared with the better move */
  int foresight;       /* The plies to foresee, apart from captures; 0 if it is plain */
  gboolean takes_back; /* The missed capture was a recapture */
  SkMove move, better;
  /* The line runs from the position before the move until the captures or the game end. It starts
   * with the better move if something was missed, and otherwise with the move itself. */
  SkLine line;
} SkReason;

/* How to draw a reason on a position of the game itself. */
typedef struct {
  int plies; /* 1 if the position is the one after the move, and 0 if the one before */
  SkPosition position;
  SkMove step;    /* The step that sets a trap, or SK_NO_MOVE. The routes are those after it. */
  guint64 points; /* The points to ring */
  int n_routes;   /* Two for a double threat, and none for an ending or a deep trap */
  SkMove captures[2];
  SkRoute routes[2];
} SkSketch;

/* "hangs-piece" and so on; NULL for SK_REASON_NONE. */
extern const char *const sk_reason_codes[SK_N_REASONS];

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

/* Whether a piece is plainly given away or missed, but a few moves later no cost is proved. */
static inline gboolean
sk_reason_is_risk (const SkReason *reason)
{
  return sk_reason_is_error (reason) && reason->kind != SK_REASON_ENDING && reason->cost == 0;
}

static inline gboolean
sk_reason_is_trap (const SkReason *reason)
{
  return reason->kind == SK_REASON_ALLOWS_TRAP || reason->kind == SK_REASON_MISSED_TRAP;
}

/* Why the legal @move leaves its side with fewer pieces than another would, @horizon plies later.
 * @horizon is even. Of equally good moves @favourite, which may be SK_NO_MOVE, is chosen as the
 * better one. This blocks for some milliseconds, and at worst for a few tenths of a second. */
SkReason sk_reason_find (const SkPosition *position, const SkRules *rules, SkMove move,
                         SkMove favourite, int horizon);

/* As sk_reason_find (), but it counts only the captures that follow at once, and gives no cost. A
 * sacrifice that provably wins more than the better move has no reason. */
SkReason sk_reason_find_risk (const SkPosition *position, const SkRules *rules, SkMove move,
                              SkMove favourite);

/* As sk_reason_find (), but it finds only a lost piece, with at most @foresight. */
SkReason sk_reason_find_loss (const SkPosition *position, const SkRules *rules, SkMove move,
                              int foresight, int horizon);

/* SK_REASON_ENDING, if @move lets a count lose the game soon and @better does not. */
SkReason sk_reason_find_ending (const SkPosition *position, const SkRules *rules, SkMove move,
                                SkMove better);

/* The point of the piece that @reason is about, before it is chased. @reason must have a kind. */
SkPoint sk_reason_target (const SkReason *reason);

/* @reason must have a kind. */
SkSketch sk_reason_sketch (const SkReason *reason, const SkPosition *position);

/* The stored form: ASCII with no comma, tab or newline. It is empty for no reason. */
char *sk_reason_to_text (const SkReason *reason, const SkPosition *position);

/* @text may be any bytes. */
gboolean sk_reason_parse (const char *text, const SkPosition *position, SkSteps steps,
                          SkReason *reason) G_GNUC_WARN_UNUSED_RESULT;
