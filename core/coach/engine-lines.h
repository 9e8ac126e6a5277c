/* Lines of play as text, and what happens in them. A line starts from @position. */
#pragma once

#include "core/engine/search.h"

/* The first @most moves, with spaces between. */
char *sk_line_text (const SkLine *line, const SkPosition *position, int most);

/* Reads what sk_line_text () wrote into @line's moves, if they are all legal. It may be empty. */
gboolean sk_line_parse (const char *text, const SkPosition *position, SkSteps steps,
                        SkLine *line) G_GNUC_WARN_UNUSED_RESULT;

/* The position after the first @plies moves. */
SkPosition sk_line_position (const SkLine *line, const SkPosition *position, int plies);

/* The index of the capture that puts the side to move ahead of @lead for the rest of the line, or
 * -1 if none does. */
int sk_line_find_gain (const SkLine *line, const SkPosition *position, int lead);

/* The best line once legal @move is played, for the other side, from a search of @nodes. It is
 * empty, with the final score, if the move ends the game. */
SkLine sk_line_after (const SkPosition *position, const SkRules *rules, SkMove move, guint64 nodes,
                      GCancellable *cancellable);

/* Whether the side to move at @ply lost one to the last move, unless that move only took back. */
gboolean sk_has_just_lost_a_piece (const SkGame *game, int ply);
