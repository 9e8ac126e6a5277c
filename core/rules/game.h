/* A game's history: its rules, its start, the moves played and how it ended. */
#pragma once

#include "core/rules/ending.h"
#include "core/rules/move-legality.h"
#include "core/rules/moves.h"

typedef struct SkGame SkGame;

/* @start is NULL for the usual start; otherwise its size must be that of @rules. */
SkGame *sk_game_new (const SkRules *rules, const SkPosition *start);
SkGame *sk_game_copy (const SkGame *game);
void sk_game_free (SkGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkGame, sk_game_free)

const SkRules *sk_game_rules (const SkGame *game);
gboolean sk_game_has_usual_start (const SkGame *game);

/* The number of plies played. */
int sk_game_ply (const SkGame *game);

/* Positions belong to the game and last until it next changes. Ply 0 is the start. */
const SkPosition *sk_game_position (const SkGame *game);
const SkPosition *sk_game_position_at (const SkGame *game, int ply);

/* The move played from the position at @ply. */
SkMove sk_game_move_at (const SkGame *game, int ply);

SkResult sk_game_result (const SkGame *game);
gboolean sk_game_is_over (const SkGame *game);

/* Fills @list, captures first. It is empty once the game is over. */
void sk_game_legal_moves (const SkGame *game, SkMoveList *list);

/* Judges @move in the last position, whether or not the game is over. */
SkVerdict sk_game_judge (const SkGame *game, SkMove move);

/* The game must be in play and @move legal. Ends the game if the board says so. */
void sk_game_play (SkGame *game, SkMove move);

/* Removes the moves after @ply, and any ending that the board did not decide. */
void sk_game_truncate (SkGame *game, int ply);

/* Ends a game in play, as sk_position_ended () says. */
void sk_game_end (SkGame *game, SkEnding reason, SkSide loser);

/* Replaces the game's result, or returns FALSE if @result does not fit its moves. Only a referee's
 * ruling can override an ending on the board. */
gboolean sk_game_set_result (SkGame *game, SkResult result);
