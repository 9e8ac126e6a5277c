/* libsurakarta: the rules of Surakarta, as the game itself plays them.
 *
 *   cc bot.c $(pkg-config --cflags --libs surakarta)
 *
 * Boards share nothing, so each thread may use its own, and many may read one. No pointer may be
 * NULL unless its function says so. Running out of memory ends the program. */
#ifndef SURAKARTA_H
#define SURAKARTA_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The lengths of the arrays that callers provide. Those of texts include the final NUL. */
#define SURAKARTA_MAX_MOVES 216
#define SURAKARTA_MOVE_SIZE 6
#define SURAKARTA_POSITION_SIZE 88
#define SURAKARTA_ERROR_SIZE 256

/* A game: its rules, its position, and the moves that led there. */
typedef struct SurakartaBoard SurakartaBoard;

/* A point is row * 8 + column on both sizes of board: a1 is 0, b1 is 1 and a2 is 8. Several routes
 * to one target are one move, so a move is just its two ends. */
typedef struct {
  uint8_t from, to;
} SurakartaMove;

typedef enum {
  SURAKARTA_WHITE, /* Starts on the low rows, and moves first */
  SURAKARTA_BLACK,
  SURAKARTA_NOBODY,
} SurakartaSide;

typedef enum {
  SURAKARTA_STEPS_ANY,
  SURAKARTA_STEPS_FORWARD, /* The house rule: steps go only towards the opponent's side */
} SurakartaSteps;

typedef struct {
  /* NULL in play; else "all-captured", "no-moves", "no-capture-limit" or "length-limit". Static. */
  const char *reason;
  /* The side with more pieces at the end; SURAKARTA_NOBODY in play and for a draw. */
  SurakartaSide winner;
} SurakartaResult;

/* The usual game is surakarta_board_new (NULL, 6, SURAKARTA_STEPS_ANY, 40, NULL).
 *
 * @position is as surakarta_board_position () writes it, and has a size of its own; NULL is the
 * start on a board of @size, 6 or 8. The pieces are counted after @count_after moves a side with no
 * capture: at most 500, or 0 for never.
 *
 * Returns NULL if any of these is wrong, and says why in @error unless that is NULL. */
SurakartaBoard *surakarta_board_new (const char *position, int size, SurakartaSteps steps,
                                     int count_after, char error[SURAKARTA_ERROR_SIZE]);

/* Returns an independent copy, which can take back the same moves. */
SurakartaBoard *surakarta_board_copy (const SurakartaBoard *board);

/* Frees a new board or a copy. @board may be NULL. */
void surakarta_board_free (SurakartaBoard *board);

/* Fills @moves, captures first, and returns how many there are: 0 once the game is over. */
int surakarta_board_legal_moves (const SurakartaBoard *board,
                                 SurakartaMove moves[SURAKARTA_MAX_MOVES]);

/* Fills @moves with only the legal captures, and returns how many there are. */
int surakarta_board_captures (const SurakartaBoard *board,
                              SurakartaMove moves[SURAKARTA_MAX_MOVES]);

/* Returns the number of legal moves. It is quicker than listing them. */
int surakarta_board_count_moves (const SurakartaBoard *board);

/* Plays @move. If it is not legal, returns false and changes nothing. */
bool surakarta_board_push (SurakartaBoard *board, SurakartaMove move);

/* Takes the last move back. Returns false if there is none. */
bool surakarta_board_pop (SurakartaBoard *board);

SurakartaResult surakarta_board_result (const SurakartaBoard *board);

/* Returns 6 or 8. */
int surakarta_board_size (const SurakartaBoard *board);

/* Returns the side to move. */
SurakartaSide surakarta_board_turn (const SurakartaBoard *board);

/* The points that hold a piece of @side, a bit for each; for SURAKARTA_NOBODY, the empty ones. */
uint64_t surakarta_board_pieces (const SurakartaBoard *board, SurakartaSide side);

/* Returns the number of pieces of the side to move, less the other side's. */
int surakarta_board_lead (const SurakartaBoard *board);

/* Writes the rows from the top, the side to move and the plies since a capture, and returns @text:
 * "bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0". */
char *surakarta_board_position (const SurakartaBoard *board, char text[SURAKARTA_POSITION_SIZE]);

/* Writes "b2-c3" or "e2xe4" for a move that is about to be played, and returns @text. A move with
 * an end off the board is "0000". */
char *surakarta_board_move_name (const SurakartaBoard *board, SurakartaMove move,
                                 char text[SURAKARTA_MOVE_SIZE]);

/* Reads "b2-c3", "E2xE4", "b2c3" and the like, whether or not the move is legal. Returns false, and
 * leaves @move alone, if @text is not a move. */
bool surakarta_move_parse (const char *text, SurakartaMove *move);

#ifdef __cplusplus
}
#endif

#endif
