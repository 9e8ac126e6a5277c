#include "api/c/surakarta.h"

#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

G_STATIC_ASSERT (SURAKARTA_MAX_MOVES == SK_MAX_MOVES && sizeof (SurakartaMove) == sizeof (SkMove));
G_STATIC_ASSERT (SURAKARTA_MOVE_SIZE == sizeof (SkMoveName));
G_STATIC_ASSERT (SURAKARTA_POSITION_SIZE == sizeof (SkPositionText));
G_STATIC_ASSERT ((int) SURAKARTA_BLACK == SK_BLACK && (int) SURAKARTA_NOBODY == SK_NOBODY);
G_STATIC_ASSERT ((int) SURAKARTA_STEPS_FORWARD == SK_STEPS_FORWARD);

#define FIRST_CAPACITY 64

/* This does not use SkGame, which works out the result after every move. A search seldom needs it.
 */
struct SurakartaBoard {
  SkPosition *now; /* positions + ply */
  SkPosition *positions;
  int ply, capacity;
  int quiet_limit;
  gboolean fast;
  SkRules rules;
};

static const char *
check_rules (const SkRules *rules)
{
  if (!sk_size_is_valid (rules->size))
    return "The size is 6 or 8";
  if (rules->steps != SK_STEPS_ANY && rules->steps != SK_STEPS_FORWARD)
    return "Steps are SURAKARTA_STEPS_ANY or SURAKARTA_STEPS_FORWARD";
  if (rules->count_after < 0 || rules->count_after > SK_MAX_COUNT_AFTER)
    return "The count comes after 0 to " G_STRINGIFY (SK_MAX_COUNT_AFTER) " moves";
  return NULL;
}

static SurakartaBoard *
refuse (char *error, const char *why)
{
  if (error != NULL)
    g_strlcpy (error, why, SURAKARTA_ERROR_SIZE);
  return NULL;
}

SurakartaBoard *
surakarta_board_new (const char *position, int size, SurakartaSteps steps, int count_after,
                     char error[SURAKARTA_ERROR_SIZE])
{
  SkRules rules = { size, (SkSteps) steps, count_after };
  g_autoptr (GError) malformed = NULL;
  SkPosition start;

  if (position != NULL) {
    if (!sk_position_parse (position, &start, SK_ENGLISH, &malformed))
      return refuse (error, malformed->message);
    rules.size = start.board->size;
  }
  if (check_rules (&rules) != NULL)
    return refuse (error, check_rules (&rules));
  if (position == NULL)
    start = sk_position_start (size);
  return surakarta_board_copy (&(SurakartaBoard){
      .positions = &start,
      .capacity = FIRST_CAPACITY,
      .quiet_limit = count_after > 0 ? 2 * count_after : G_MAXINT,
      .fast = sk_cpu_is_fast (),
      .rules = rules,
  });
}

SurakartaBoard *
surakarta_board_copy (const SurakartaBoard *board)
{
  SurakartaBoard *copy = g_memdup2 (board, sizeof *board);

  copy->positions = g_new (SkPosition, board->capacity);
  memcpy (copy->positions, board->positions, (gsize) (board->ply + 1) * sizeof (SkPosition));
  copy->now = copy->positions + board->ply;
  return copy;
}

void
surakarta_board_free (SurakartaBoard *board)
{
  if (board != NULL)
    g_free (board->positions);
  g_free (board);
}

/* Whether the game has ended although the side to move could move. */
SK_INLINE gboolean
is_cut_short (const SurakartaBoard *board)
{
  return board->now->quiet_plies >= board->quiet_limit || board->ply >= SK_MAX_PLIES ||
         !board->now->pieces[sk_side_other (board->now->turn)];
}

SK_INLINE int
list_moves (const SurakartaBoard *board, gboolean with_steps, SurakartaMove *moves)
{
  SkMoveList list;

  if (is_cut_short (board))
    return 0;
  sk_list_captures (board->now, board->now->turn, &list);
  if (with_steps)
    sk_add_steps (board->now, board->rules.steps, &list);
  memcpy (moves, list.moves, (gsize) list.length * sizeof *moves);
  return list.length;
}

static int
list_moves_plain (const SurakartaBoard *board, gboolean with_steps, SurakartaMove *moves)
{
  return list_moves (board, with_steps, moves);
}

SK_FAST_TARGET static int
list_moves_fast (const SurakartaBoard *board, gboolean with_steps, SurakartaMove *moves)
{
  return list_moves (board, with_steps, moves);
}

int
surakarta_board_legal_moves (const SurakartaBoard *board, SurakartaMove moves[SURAKARTA_MAX_MOVES])
{
  return (board->fast ? list_moves_fast : list_moves_plain) (board, TRUE, moves);
}

int
surakarta_board_captures (const SurakartaBoard *board, SurakartaMove moves[SURAKARTA_MAX_MOVES])
{
  return (board->fast ? list_moves_fast : list_moves_plain) (board, FALSE, moves);
}

static int
count_moves_plain (const SurakartaBoard *board)
{
  return sk_count_moves (board->now, board->rules.steps);
}

SK_FAST_TARGET static int
count_moves_fast (const SurakartaBoard *board)
{
  return sk_count_moves (board->now, board->rules.steps);
}

int
surakarta_board_count_moves (const SurakartaBoard *board)
{
  if (is_cut_short (board))
    return 0;
  return (board->fast ? count_moves_fast : count_moves_plain) (board);
}

/* This is not inlined, so that it does not slow down the check of a step. */
G_GNUC_NO_INLINE static gboolean
can_capture (const SkPosition *position, SkMove move)
{
  SkMoveList captures;

  sk_list_captures (position, position->turn, &captures);
  return sk_move_list_has (&captures, move);
}

SK_INLINE gboolean
is_legal (const SurakartaBoard *board, SkMove move)
{
  const SkPosition *now = board->now;

  if (is_cut_short (board) || (move.from | move.to) >= SK_MAX_POINTS ||
      !(now->pieces[now->turn] & sk_point_bit (move.from)))
    return FALSE;
  return (sk_step_targets (now, board->rules.steps, move.from) & sk_point_bit (move.to)) ||
         can_capture (now, move);
}

bool
surakarta_board_push (SurakartaBoard *board, SurakartaMove move)
{
  SkMove played = { move.from, move.to };
  SkPosition *next;

  if (!is_legal (board, played))
    return false;
  if (G_UNLIKELY (++board->ply == board->capacity)) {
    board->capacity *= 2;
    board->positions = g_renew (SkPosition, board->positions, board->capacity);
  }
  next = board->now = board->positions + board->ply;
  *next = next[-1];
  sk_position_play (next, played);
  return true;
}

bool
surakarta_board_pop (SurakartaBoard *board)
{
  if (board->ply == 0)
    return false;
  board->ply--;
  board->now--;
  return true;
}

SurakartaResult
surakarta_board_result (const SurakartaBoard *board)
{
  SkResult result = sk_position_result (board->now, &board->rules, board->ply);

  return (SurakartaResult){ sk_ending_code (result.reason), (SurakartaSide) result.winner };
}

int
surakarta_board_size (const SurakartaBoard *board)
{
  return board->rules.size;
}

SurakartaSide
surakarta_board_turn (const SurakartaBoard *board)
{
  return (SurakartaSide) board->now->turn;
}

uint64_t
surakarta_board_pieces (const SurakartaBoard *board, SurakartaSide side)
{
  if (side == SURAKARTA_WHITE || side == SURAKARTA_BLACK)
    return board->now->pieces[side];
  return board->now->board->points & ~sk_position_occupied (board->now);
}

int
surakarta_board_lead (const SurakartaBoard *board)
{
  const SkPosition *now = board->now;

  return sk_position_count (now, now->turn) - sk_position_count (now, sk_side_other (now->turn));
}

char *
surakarta_board_position (const SurakartaBoard *board, char text[SURAKARTA_POSITION_SIZE])
{
  g_strlcpy (text, sk_position_text (board->now).text, SURAKARTA_POSITION_SIZE);
  return text;
}

char *
surakarta_board_move_name (const SurakartaBoard *board, SurakartaMove move,
                           char text[SURAKARTA_MOVE_SIZE])
{
  const SkBoard *shape = board->now->board;
  SkMoveName name = { "0000" };

  if (sk_board_has_point (shape, move.from) && sk_board_has_point (shape, move.to))
    name = sk_move_name (board->now, (SkMove){ move.from, move.to });
  g_strlcpy (text, name.text, SURAKARTA_MOVE_SIZE);
  return text;
}

bool
surakarta_move_parse (const char *text, SurakartaMove *move)
{
  SkMove parsed;

  if (!sk_move_parse (text, &parsed))
    return false;
  *move = (SurakartaMove){ parsed.from, parsed.to };
  return true;
}
