/* Proves claims about a position by trying every defence, with no evaluation. A claim that would
 * take too long to prove counts as false. Late in a very long run of captures only recaptures are
 * tried, except by sk_prove_win (), and by sk_prove_lead () when @plies is positive. */
#pragma once

#include "core/engine/search.h"

/* Whether @side can make sure of a lead of @lead after @plies plies and any further captures. */
gboolean sk_prove_lead (const SkPosition *position, const SkRules *rules, SkSide side, int lead,
                        int plies);

/* Whether @side can make sure of winning within @plies plies. */
gboolean sk_prove_win (const SkPosition *position, const SkRules *rules, SkSide side, int plies);

/* The pieces that the side to move would lose for nothing, were it the other side's turn. */
guint64 sk_pieces_at_risk (const SkPosition *position, const SkRules *rules);

/* Whether some other move makes sure of more pieces than @move does, @plies plies later. With no
 * plies it is thorough. */
gboolean sk_prove_slip (const SkPosition *position, const SkRules *rules, SkMove move, int plies);

/* Whether @move makes sure of as many pieces as @other does, @plies plies later. It uses a thorough
 * prover, so it serves to check other claims. */
gboolean sk_prove_as_good (const SkPosition *position, const SkRules *rules, SkMove move,
                           SkMove other, int plies);

/* A prover checks many claims about one position, which share a cache and a budget of time. */
typedef struct SkProver SkProver;

SkProver *sk_prover_new (const SkRules *rules);

/* A thorough prover follows longer runs of captures, and gives up sooner. */
SkProver *sk_prover_new_thorough (const SkRules *rules);
void sk_prover_free (SkProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkProver, sk_prover_free)

/* Whether the budget is spent. The prover's results mean nothing after that. */
gboolean sk_prover_gave_up (const SkProver *prover);

/* As sk_prove_lead (). */
gboolean sk_prover_holds (SkProver *prover, const SkPosition *position, SkSide side, int lead,
                          int plies);

/* The greatest lead that holds. */
int sk_prover_lead (SkProver *prover, const SkPosition *position, SkSide side, int plies);

/* The simplest move that gives the side to move @lead within @plies plies, including its own, and
 * keeps it for @sure plies; or SK_NO_MOVE. If @plies is 0, only captures are tried. */
SkMove sk_prover_find_move (SkProver *prover, const SkPosition *position, int lead, int plies,
                            int sure);

/* Extends @line, which starts from @start, with @side's quickest way to @lead against the best
 * defence. Returns whether it got there within @plies. */
gboolean sk_prover_extend (SkProver *prover, const SkPosition *start, SkSide side, int lead,
                           int plies, SkLine *line);
