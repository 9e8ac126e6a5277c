/* Prints, parses and examines lines of moves. Each line starts from @position. */
#pragma once

#include "core/engine/search.h"

/* The first @most moves, with spaces between. */
char *sk_line_text (const SkLine *line, const SkPosition *position, int most);

/* Parses the output of sk_line_text (), which may be empty. It fails on an illegal move. */
gboolean sk_line_parse (const char *text, const SkPosition *position, SkSteps steps,
                        SkLine *line) G_GNUC_WARN_UNUSED_RESULT;

/* The position after the first @plies moves. */
SkPosition sk_line_position (const SkLine *line, const SkPosition *position, int plies);

/* The index of the capture that puts the side to move ahead of @lead for the rest of the line, or
 * -1 if none does. */
int sk_line_find_gain (const SkLine *line, const SkPosition *position, int lead);

/* The other side's best line after the legal @move, from a search of @nodes. If the move ends the
 * game, the line is empty and has the final score. */
SkLine sk_line_after (const SkPosition *position, const SkRules *rules, SkMove move, guint64 nodes,
                      GCancellable *cancellable);

/* Whether the move before @ply captured a piece, other than as a recapture. */
gboolean sk_has_just_lost_a_piece (const SkGame *game, int ply);
