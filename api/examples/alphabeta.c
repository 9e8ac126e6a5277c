/* A bot that looks ahead with alpha-beta search, and speaks UGI.
 *
 *   cc -O2 alphabeta.c -o alphabeta $(pkg-config --cflags --libs surakarta)
 *   surakarta-cli rate ./alphabeta */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <surakarta.h>
#include <time.h>

#define WIN 1000
#define UNBOUNDED 1000000

static double deadline;
static bool out_of_time;
static unsigned long nodes;

static double
now_ms (void)
{
  struct timespec now;

  timespec_get (&now, TIME_UTC);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* How good the position is for the side to move. Start improving the bot here. */
static int
evaluate (const SurakartaBoard *board)
{
  return surakarta_board_lead (board);
}

static int
search (SurakartaBoard *board, int depth, int alpha, int beta)
{
  SurakartaMove moves[SURAKARTA_MAX_MOVES];
  int length;

  if (++nodes % 1024 == 0 && now_ms () > deadline)
    out_of_time = true;
  if (depth > 0) {
    length = surakarta_board_legal_moves (board, moves);
    if (length == 0) /* The game is over, and whoever has more pieces wins */
      return WIN * surakarta_board_lead (board);
  } else { /* Only captures from here on, so as not to stop halfway through an exchange */
    int standing = evaluate (board);

    alpha = standing > alpha ? standing : alpha;
    length = surakarta_board_captures (board, moves);
  }
  for (int i = 0; i < length && alpha < beta && !out_of_time; i++) {
    int score;

    surakarta_board_push (board, moves[i]);
    score = -search (board, depth - 1, -beta, -alpha);
    surakarta_board_pop (board);
    alpha = score > alpha ? score : alpha;
  }
  return alpha;
}

static SurakartaMove
choose (SurakartaBoard *board, double ms)
{
  SurakartaMove moves[SURAKARTA_MAX_MOVES] = { { 0xff, 0xff } }; /* No move, if the game is over */
  int length = surakarta_board_legal_moves (board, moves);

  deadline = now_ms () + ms;
  out_of_time = false;
  for (int depth = 1; depth < 50 && !out_of_time; depth++) {
    int best = -UNBOUNDED;

    for (int i = 0; i < length; i++) {
      SurakartaMove move = moves[i];
      int score;

      surakarta_board_push (board, move);
      score = -search (board, depth - 1, -UNBOUNDED, -best);
      surakarta_board_pop (board);
      if (score > best && !out_of_time) { /* The best so far goes first, also for the next depth */
        best = score;
        moves[i] = moves[0];
        moves[0] = move;
      }
    }
  }
  return moves[0];
}

/* The rest is UGI. */

static int
number_after (const char *line, const char *word, int otherwise)
{
  const char *found = strstr (line, word);

  return found ? (int) strtol (found + strlen (word), NULL, 10) : otherwise;
}

static SurakartaBoard *
read_position (char *line, int size, SurakartaSteps steps, int count_after)
{
  char *fen = strstr (line, " fen "), *moves = strstr (line, " moves ");
  char error[SURAKARTA_ERROR_SIZE];
  SurakartaBoard *board;
  SurakartaMove move;

  if (moves != NULL)
    *moves = '\0';
  board = surakarta_board_new (fen ? fen + 5 : NULL, size, steps, count_after, error);
  if (board == NULL) {
    printf ("info string %s\n", error);
    return NULL;
  }
  for (char *word = moves ? strtok (moves + 7, " ") : NULL; word; word = strtok (NULL, " ")) {
    if (!surakarta_move_parse (word, &move) || !surakarta_board_push (board, move)) {
      printf ("info string Illegal move %s\n", word);
      break;
    }
  }
  return board;
}

static void
go (SurakartaBoard *board, const char *line)
{
  bool white = surakarta_board_turn (board) == SURAKARTA_WHITE;
  int left = number_after (line, white ? "p1time" : "p2time", -1);
  int ms = number_after (line, "movetime", left < 0 ? 1000 : (left - 500) / 40);
  char name[SURAKARTA_MOVE_SIZE];

  printf ("bestmove %s\n", surakarta_board_move_name (board, choose (board, ms), name));
}

int
main (void)
{
  static char line[1 << 17]; /* Room for the longest game */
  int size = 6, count_after = 40;
  SurakartaSteps steps = SURAKARTA_STEPS_ANY;
  SurakartaBoard *board = surakarta_board_new (NULL, size, steps, count_after, NULL);

  while (fflush (stdout) == 0 && fgets (line, sizeof line, stdin)) {
    line[strcspn (line, "\r\n")] = '\0';
    if (strcmp (line, "ugi") == 0) {
      puts ("id name alphabeta\n"
            "option name Size type combo default 6 var 6 var 8\n"
            "option name Steps type combo default any var any var forward\n"
            "option name CountAfter type spin default 40 min 0 max 500\n"
            "ugiok");
    } else if (strcmp (line, "isready") == 0) {
      puts ("readyok");
    } else if (strncmp (line, "setoption ", 10) == 0) {
      size = number_after (line, "Size value", size);
      count_after = number_after (line, "CountAfter value", count_after);
      if (strstr (line, "Steps value"))
        steps = strstr (line, "forward") ? SURAKARTA_STEPS_FORWARD : SURAKARTA_STEPS_ANY;
    } else if (strncmp (line, "position ", 9) == 0) {
      surakarta_board_free (board);
      board = read_position (line, size, steps, count_after);
    } else if (strncmp (line, "go", 2) == 0 && board != NULL) {
      go (board, line);
    } else if (strcmp (line, "quit") == 0) {
      break;
    }
  }
  surakarta_board_free (board);
  return 0;
}
