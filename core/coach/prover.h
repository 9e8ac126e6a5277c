/* Claims about a position, proved by trying every defence with the rules core alone. A claim that
 * would take too long to prove counts as false. Late in a very long run of captures only taking
 * back is tried, except by sk_prove_win (), and by sk_prove_lead () when it is given plies. */
#pragma once

#include "core/engine/search.h"

/* Whether @side can make sure of a lead of @lead after @plies plies and any further captures. */
gboolean sk_prove_lead (const SkPosition *position, const SkRules *rules, SkSide side, int lead,
                        int plies);

/* Whether @side can make sure of winning within @plies plies. */
gboolean sk_prove_win (const SkPosition *position, const SkRules *rules, SkSide side, int plies);

/* The pieces that the side to move would lose for nothing, were it the other side's turn. */
guint64 sk_pieces_at_risk (const SkPosition *position, const SkRules *rules);

/* Whether some other move makes sure of more pieces than @move does, @plies plies later. */
gboolean sk_prove_slip (const SkPosition *position, const SkRules *rules, SkMove move, int plies);

/* For many claims about one position: they share their work, and one allowance of time. */
typedef struct SkProver SkProver;

SkProver *sk_prover_new (const SkRules *rules);
void sk_prover_free (SkProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkProver, sk_prover_free)

/* Once the allowance is spent, its answers mean nothing. */
gboolean sk_prover_gave_up (const SkProver *prover);

/* As sk_prove_lead (). */
gboolean sk_prover_holds (SkProver *prover, const SkPosition *position, SkSide side, int lead,
                          int plies);

/* The greatest lead that holds. */
int sk_prover_lead (SkProver *prover, const SkPosition *position, SkSide side, int plies);

/* The simplest move that gives the side to move @lead within @plies plies, its own included, and
 * still has it after @sure; or SK_NO_MOVE. With no plies, it is a capture. */
SkMove sk_prover_find_move (SkProver *prover, const SkPosition *position, int lead, int plies,
                            int sure);

/* Continues @line, which starts from @start, by the quickest way to @side's @lead against the most
 * stubborn defence. It has @plies, and says whether it got there. */
gboolean sk_prover_extend (SkProver *prover, const SkPosition *start, SkSide side, int lead,
                           int plies, SkLine *line);
